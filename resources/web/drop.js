// The drop: try landings, whose yields are hidden until then, to find a best one.

import { isTouchScreen } from "./device.js";
import { landIn, writtenLength } from "./landing.js";
import { say } from "./pack.js";
import { MOVES } from "./rules.js";

export class DropGame {
  stepsName = say("tries");
  help = { keys: say("landByKeys"), touch: say("landByTouch") };
  parProven = true;

  constructor(level) {
    this.level = level;
    this.par = level.par;
    this.restart();
  }

  restart() {
    this.landings = [];
    this.cursor = 0;
    /** Whether the cursor shows. It hides under a landing, and on a touch screen until a key moves it. */
    this.aiming = !isTouchScreen.matches;
  }

  get landing() {
    return this.landings.at(-1);
  }

  get steps() {
    return this.landings.length;
  }

  get position() {
    return String(this.cursor);
  }

  get standing() {
    return this.landing?.total === this.level.goal ? "won" : "playing";
  }

  aimAt(region) {
    if (this.standing !== "won") [this.cursor, this.aiming] = [region, true];
  }

  /** Moves the cursor to the nearest region that way. Being off to the side counts for more than being far. */
  move(move) {
    const [down, across] = MOVES[move];
    const [fromX, fromY] = this.level.regions[this.cursor].xy;
    const costs = this.level.regions.map(({ xy: [x, y] }) => {
      const ahead = (x - fromX) * across + (y - fromY) * down;
      const aside = Math.abs((x - fromX) * down + (y - fromY) * across);
      return ahead > 0 ? ahead + 2 * aside + aside ** 2 / ahead : Infinity;
    });
    const least = Math.min(...costs);
    this.aimAt(least < Infinity ? costs.indexOf(least) : this.cursor);
  }

  /** Moves the cursor through the regions in their order, which also reaches those that the arrows pass over. */
  cycle(by) {
    const count = this.level.regions.length;
    this.aimAt((this.cursor + by + count) % count);
  }

  confirm() {
    this.choose(this.cursor);
  }

  choose(region) {
    if (this.standing === "won" || region === null) return;
    [this.cursor, this.aiming] = [region, false];
    if (region !== this.landing?.region) this.landings.push(landIn(this.level, region));
  }

  goBackTo(steps) {
    this.landings.length = Math.max(0, steps);
    this.cursor = this.landing?.region ?? this.cursor;
    this.aiming = !this.landing && !isTouchScreen.matches;
  }

  goal() {
    return this.standing === "won" ? say("bestLanding") : say("landBest", { range: writtenLength(this.level.range) });
  }

  remark() {
    const { regions } = this.level;
    if (this.aiming) return say("landingChosen", { name: regions[this.cursor].name });
    if (!this.landing) return "";
    const { region, total: count } = this.landing;
    const yields = say(count === 1 ? "yieldsOne" : "yields", { name: regions[region].name, count });
    if (this.standing !== "won") return `${yields} ${say("landBetter")}`;
    return this.steps === 1 ? `${yields} ${say("firstTry")}` : yields;
  }
}
