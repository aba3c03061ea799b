// The raid: walk one player to the boss, while the others take their best walks.

import { dealtBy, fight } from "./fight.js";
import { say } from "./pack.js";
import { Board } from "./rules.js";
import { WalkGame } from "./walk_game.js";

export class RaidGame extends WalkGame {
  constructor(level) {
    super(level, new Board(level, { goal: level.boss.at }));
    this.walks = level.players.map((_, index) => this.cellsOf(level.walks?.[index]));
    this.playAs(0);
  }

  playAs(index) {
    this.you = this.level.players[index];
    this.sprite = `player ${this.you.id}`;
    this.par = this.you.par;
    this.parProven = this.you.proven;
    this.bestWalk = this.walks[index];
    this.restart();
  }

  restart() {
    this.begin(this.board.cell(...this.you.at));
    if (this.par === null && this.parProven) this.fatalStep = 0;
  }

  meetsGoal(cell) {
    return cell === this.board.goal;
  }

  players() {
    if (this.level.players.length === 1) return [];
    return this.level.players.map(({ id }) => ({
      sprite: `player ${id}`,
      name: say("playAs", { id }),
      chosen: id === this.you.id,
    }));
  }

  fighters() {
    const yours = this.standing === "won" ? this.steps : null;
    return this.level.players.map((player) => ({ dps: player.dps, arrival: player === this.you ? yours : player.par }));
  }

  /** The boss and the other players after so many steps. With no walk to follow, a player waits and then appears. */
  figuresAt(step) {
    const { boss, players } = this.level;
    const health = Math.max(0, 1 - Number(dealtBy(step, this.fighters())) / boss.hp);
    const others = players.flatMap((player, index) => {
      if (player === this.you) return [];
      const arrived = player.par !== null && step >= player.par;
      const cell = arrived ? this.board.goal : this.walks[index]?.[step] ?? this.board.cell(...player.at);
      return { sprite: `player ${player.id}`, cell, aside: arrived ? index / players.length : null };
    });
    return [{ sprite: "boss", cell: this.board.goal, aside: null, health: others.length ? health : null }, ...others];
  }

  goal() {
    if (this.standing === "won") return say("bossReached");
    return this.level.players.length === 1 ? say("reachBoss") : say("reachBossAs", { id: this.you.id });
  }

  remark() {
    const { boss, players } = this.level;
    if (this.standing === "stuck") return say(this.fatalStep ? "bossLost" : "noWayToBoss");
    if (players.length === 1) return super.remark();
    const fighters = this.fighters();
    const you = { arrival: this.steps, dps: this.you.dps };
    const { second, share } = fight(boss.hp, this.standing === "won" ? fighters : [...fighters, you], you);
    if (this.standing === "playing") return super.remark() || (share ? "" : say("bossFell", { second }));
    const percent = share.toLocaleString("en", { style: "percent", maximumSignificantDigits: 3 });
    return `${share ? say("share", { share: percent }) : say("tooLate", { second })} ${super.remark()}`;
  }
}
