// The heist: collect as many prizes as any walk can, without being told how many that is.

import { say } from "./pack.js";
import { Bag, Board } from "./rules.js";
import { WalkGame } from "./walk_game.js";

export class HeistGame extends WalkGame {
  constructor(level) {
    super(level, new Board(level, { openRing: !level.thief }));
    this.sprite = level.thief ? `player ${level.thief.id}` : "thief";
    this.par = level.par;
    this.parProven = level.proven;
    this.bestWalk = this.cellsOf(level.walk);
    this.forKeys = level.collect === "keys";
    this.newLetters = this.letters.filter((letter) => !level.keys.includes(letter));
    this.onTheMap = this.forKeys ? this.newLetters.length : this.board.tiles.split("$").length - 1;
    this.waysIn = level.thief ? [] : this.findWaysIn();
    this.restart();
  }

  /** Each is a `cell` of the ring and the `move` that goes in from it. Clockwise from the top left. */
  findWaysIn() {
    const { board } = this;
    const [rows, columns] = [board.height, board.width].map((count) => [...Array(count).keys()]);
    const ring = [
      ...columns.map((column) => ({ cell: board.cell(-1, column), move: "D" })),
      ...rows.map((row) => ({ cell: board.cell(row, board.width), move: "L" })),
      ...columns.map((column) => ({ cell: board.cell(board.height, column), move: "U" })).reverse(),
      ...rows.map((row) => ({ cell: board.cell(row, -1), move: "R" })).reverse(),
    ];
    const bag = new Bag(board, this.level.keys);
    return ring.filter(({ cell, move }) => !board.obstacle(cell, move, bag));
  }

  onRing(cell) {
    return !this.board.contains(...this.board.place(cell));
  }

  restart() {
    const { thief } = this.level;
    this.begin(thief ? this.board.cell(...thief.at) : this.waysIn[0]?.cell ?? this.board.cell(-1, 0));
  }

  /** Those still to choose from. */
  get entrances() {
    return this.steps ? [] : this.waysIn;
  }

  get starts() {
    return [this.cell, ...this.entrances.map(({ cell }) => cell)];
  }

  stepTo(cell) {
    if (!this.steps && this.onRing(cell)) this.trail[0] = cell;
    else super.stepTo(cell);
  }

  choose([row, column]) {
    const { board } = this;
    if (!this.steps && board.openRing && board.contains(row, column, 1) && !board.contains(row, column)) {
      this.begin(board.cell(row, column));
    } else {
      super.choose([row, column]);
    }
  }

  prizes(bag) {
    return this.forKeys ? this.newLetters.filter((letter) => bag.count(letter)).length : bag.count("$");
  }

  meetsGoal(_cell, bag) {
    return this.level.goal > 0 && this.prizes(bag) >= this.level.goal;
  }

  inventory() {
    if (!this.onTheMap) return super.inventory();
    const count = this.prizes(this.bag);
    const text = say("collected", { count, total: this.onTheMap });
    return [{ id: "prizes", sprite: this.forKeys ? null : "$", name: text, count, text }, ...super.inventory()];
  }

  goal() {
    if (this.standing === "won") return say(this.level.exact ? "allCollected" : "asManyAsFound");
    return say(this.forKeys ? "collectKeys" : "collectDocuments");
  }

  remark() {
    if (this.standing === "stuck") return say("haulLost");
    if (!this.level.goal) return super.remark() || say("nothingToCollect");
    return super.remark() || (this.entrances.length > 1 ? say("chooseEntrance") : "");
  }
}
