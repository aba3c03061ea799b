// A game on a map: what the raid and the heist share. Each adds its `meetsGoal`, its words and its figures.

import { say, written } from "./pack.js";
import { Bag, isDoor, isKey } from "./rules.js";
import { surelyStuck } from "./stuck.js";
import { wayTo } from "./way.js";

export class WalkGame {
  stepsName = say("steps");
  help = { keys: say("walkByKeys"), touch: say("walkByTouch") };

  constructor(level, board) {
    this.level = level;
    this.board = board;
    this.letters = [...new Set([...level.keys, ...new Set(board.tiles)])].filter(isKey).sort();
  }

  begin(start) {
    this.trail = [start];
    this.bag = new Bag(this.board, this.level.keys);
    /** The step after which the goal was known to be out of reach. */
    this.fatalStep = null;
    /** What the last action ran into: a `move` or a `cell`, and perhaps a `reason`. */
    this.refusal = null;
  }

  get cell() {
    return this.trail.at(-1);
  }

  get steps() {
    return this.trail.length - 1;
  }

  get position() {
    return this.board.place(this.cell).join();
  }

  get standing() {
    if (this.meetsGoal(this.cell, this.bag)) return "won";
    return this.fatalStep === null ? "playing" : "stuck";
  }

  /** The cells that a walk to a tapped cell may start on. */
  get starts() {
    return [this.cell];
  }

  move(move) {
    this.refusal = null;
    if (this.standing === "won") return;
    const next = this.board.beside(this.cell, move);
    const obstacle = this.board.obstacle(this.cell, move, this.bag);
    if (!obstacle) this.stepTo(next);
    else this.refusal = { move, reason: obstacle === "arrow" ? say("oneWay") : this.whyShut(next) };
  }

  stepTo(cell) {
    const final = this.board.isFinal(cell, this.bag);
    this.trail.push(cell);
    this.bag.enter(cell, this.steps);
    if (final && this.standing === "playing" && this.par !== null) {
      const meetsGoal = this.meetsGoal.bind(this);
      if (surelyStuck(this.board, this.bag, cell, meetsGoal)) this.fatalStep = this.steps;
    }
  }

  /** Walks to a row and column. */
  choose([row, column]) {
    this.refusal = null;
    if (this.standing === "won" || !this.board.contains(row, column, Number(this.board.openRing))) return;
    const cell = this.board.cell(row, column);
    const way = wayTo(this.board, this.bag, this.starts, cell);
    if (way) {
      this.trail[this.steps] = way.from;
      for (const move of way.moves) this.move(move);
    } else {
      const reason = this.board.tiles[cell] === "#" ? "" : this.whyShut(cell) || say("noWay");
      this.refusal = { cell, reason };
    }
  }

  /** What there is to say of a cell if it is a door that cannot be opened. */
  whyShut(cell) {
    const door = this.board.tiles[cell];
    const key = door.toLowerCase();
    if (!isDoor(door) || this.bag.taken.has(cell) || this.bag.inHand(key)) return "";
    return say(this.bag.count(door) ? "keysSpent" : "needsKey", { door, key });
  }

  goBackTo(steps) {
    this.refusal = null;
    while (this.steps > Math.max(0, steps)) {
      this.bag.withdraw(this.cell, this.steps);
      this.trail.pop();
    }
    if (this.fatalStep > this.steps) this.fatalStep = null;
  }

  spriteOf(tile) {
    return this.board.isSingleUse(tile) ? `${tile}1` : tile;
  }

  /** The cells of one of the level's best walks, or null if the page holds none. */
  cellsOf(walk) {
    if (!walk) return null;
    const cells = [this.board.cell(...walk.from)];
    for (const move of walk.moves) cells.push(this.board.beside(cells.at(-1), move));
    return cells;
  }

  inventory() {
    return this.letters.map((letter) => {
      const count = this.bag.inHand(letter);
      const text = this.board.isSingleUse(letter) ? `×${written(count)}` : "";
      return { id: letter, sprite: this.spriteOf(letter), name: say("key", { letter }), count, text };
    });
  }

  remark() {
    if (this.standing !== "won") return this.refusal?.reason ?? "";
    if (this.par === null) return "";
    const count = this.steps - this.par;
    if (count > 0) return say(count === 1 ? "oneOverPar" : "overPar", { count });
    return say(count ? "underPar" : "atPar");
  }

  legend() {
    if (this.standing !== "won" || !this.bestWalk) return [];
    const best = say(this.parProven ? "bestWalk" : "bestFound");
    return [`${say("yourWalk")} ${written(this.steps)}`, `${best} ${written(this.par)}`];
  }
}
