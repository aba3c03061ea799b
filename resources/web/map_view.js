// A game on a map, in motion. The game moves at once, and the view's `time`, in steps, hurries after it.

import { flatMap, MapTiles } from "./map_tiles.js";
import { BURST_SECONDS, drawBurst, drawDisc, strokePath } from "./marks.js";
import { MOVES } from "./rules.js";
import { drawSprite, spriteColour } from "./sprites.js";
import { theme } from "./theme.js";

const STEPS_A_SECOND = 11;
/** However far behind the view is, it catches up in about so many seconds. */
const LONGEST_WALK = 0.8;
const BUMP_SECONDS = 0.16;
const MARK_SECONDS = 0.5;
const SMALLEST_FIGURE = 16;

export class MapView {
  scales = { least: 15, usual: 30, most: 64, snap: true };
  /** With one, a swipe moves them, and a win shows their whole walk. */
  hasWalker = true;

  static thumbnail(context, level, width, height) {
    const picture = flatMap(level);
    const scale = Math.min(width / picture.width, height / picture.height);
    context.translate((width - picture.width * scale) / 2, (height - picture.height * scale) / 2);
    context.imageSmoothingEnabled = scale < 1;
    context.drawImage(picture, 0, 0, picture.width * scale, picture.height * scale);
    for (const { id, at: [row, column] } of [level.boss, level.thief, ...level.players ?? []].filter(Boolean)) {
      const colour = id ? spriteColour(`player ${id}`) : theme.colours.boss;
      drawDisc(context, [(column + 0.5) * scale, (row + 0.5) * scale], Math.max(2, scale / 2), colour);
    }
  }

  constructor(game) {
    const { board } = game;
    const ring = Number(board.openRing);
    this.game = game;
    this.tiles = new MapTiles(game);
    this.bounds = { x: -ring, y: -ring, width: board.width + 2 * ring, height: board.height + 2 * ring };
    this.time = 0;
    this.speed = STEPS_A_SECOND;
    /** Where the walker is drawn, and how far that is from their walk after a jump such as an undo. */
    this.focus = this.middle(game.cell);
    this.offset = [0, 0];
    /** Seconds since things happened. */
    this.takenAges = new Map();
    this.refusalAge = Infinity;
    this.winAge = 0;
  }

  middle(cell) {
    const [row, column] = this.game.board.place(cell);
    return [column + 0.5, row + 0.5];
  }

  /** The point that is as far from one cell to another as `time` is past a whole step. */
  between(from, to) {
    const [start, end] = [this.middle(from), this.middle(to)];
    if (Math.abs(end[0] - start[0]) + Math.abs(end[1] - start[1]) > 1) return start;
    return start.map((value, axis) => value + (end[axis] - value) * (this.time % 1));
  }

  onWalk() {
    return this.between(this.game.trail[Math.floor(this.time)], this.game.trail[Math.ceil(this.time)]);
  }

  /** What a tap on a point of the level means to the game. */
  targetAt([x, y]) {
    return [Math.floor(y), Math.floor(x)];
  }

  gameChanged() {
    const { game } = this;
    if (game.steps < this.time) this.takenAges.clear();
    this.time = Math.min(this.time, game.steps);
    this.offset = this.onWalk().map((value, axis) => this.focus[axis] - value);
    this.speed = Math.max(
      STEPS_A_SECOND,
      (game.steps - this.time) / LONGEST_WALK,
      Math.min(30, 8 * (game.steps - this.time)),
    );
    if (game.refusal !== this.refusal) [this.refusal, this.refusalAge] = [game.refusal, game.refusal ? 0 : Infinity];
    if (game.standing !== "won") this.winAge = 0;
  }

  /** Whether anything is still moving afterwards. */
  advance(seconds) {
    const { game } = this;
    const before = Math.round(this.time);
    this.time = Math.min(game.steps, this.time + this.speed * seconds);
    for (let step = before + 1; step <= Math.round(this.time); step++) {
      if (game.bag.taken.get(game.trail[step]) === step) this.takenAges.set(game.trail[step], 0);
    }
    for (const [cell, age] of this.takenAges) {
      if (age + seconds > MARK_SECONDS) this.takenAges.delete(cell);
      else this.takenAges.set(cell, age + seconds);
    }
    this.offset = this.offset.map((value) => (Math.abs(value) < 0.01 ? 0 : value * Math.exp(-25 * seconds)));
    this.focus = this.onWalk().map((value, axis) => value + this.offset[axis]);
    this.refusalAge += seconds;
    if (this.hasArrived) this.winAge += seconds;
    const fading = this.takenAges.size > 0 || this.refusalAge < MARK_SECONDS;
    const cheering = this.hasArrived && this.winAge < BURST_SECONDS;
    return this.time < game.steps || this.offset.some(Boolean) || fading || cheering;
  }

  get hasArrived() {
    return this.game.standing === "won" && this.time === this.game.steps;
  }

  paint(context, camera) {
    const size = Math.max(camera.scale, SMALLEST_FIGURE);
    this.tiles.paintGround(context, camera);
    this.paintEntrances(context, camera);
    if (this.hasArrived) this.paintWalks(context, camera);
    this.tiles.paintItems(context, camera, this.time, this.takenAges);
    this.tiles.paintLabels(context, camera);
    this.paintFigures(context, camera, size);
    this.paintWalker(context, camera, size);
    if (this.refusal?.cell && this.refusalAge < MARK_SECONDS) {
      const [x, y] = camera.toStage(this.middle(this.refusal.cell));
      const arm = size / 4;
      const cross = new Path2D(`M${x - arm} ${y - arm}l${2 * arm} ${2 * arm}m0 ${-2 * arm}l${-2 * arm} ${2 * arm}`);
      strokePath(context, cross, theme.colours.bad, size / 8);
    }
    drawBurst(context, camera.toStage(this.focus), size, this.winAge / BURST_SECONDS);
  }

  paintEntrances(context, camera) {
    const chevrons = new Path2D();
    for (const { cell, move } of this.game.entrances ?? []) {
      const [x, y] = camera.toStage(this.middle(cell));
      const [down, across] = MOVES[move].map((part) => part * camera.scale * 0.2);
      chevrons.moveTo(x - down, y - across);
      chevrons.lineTo(x + across, y + down);
      chevrons.lineTo(x + down, y + across);
    }
    strokePath(context, chevrons, theme.colours.accent, Math.max(1.5, camera.scale / 10));
  }

  /** The player's walk and the best one, in lanes side by side. */
  paintWalks(context, camera) {
    const { trail, bestWalk } = this.game;
    const width = Math.max(2, camera.scale / 8);
    const line = (cells, lane) => {
      const path = new Path2D();
      cells.forEach((cell, step) => {
        const goesStraightOn = cell - cells[step - 1] === cells[step + 1] - cell;
        if (!goesStraightOn) path.lineTo(...camera.toStage(this.middle(cell)).map((value) => value + lane * width));
      });
      return path;
    };
    if (bestWalk) {
      strokePath(context, line(bestWalk, 0.9), theme.colours.gold, width * 1.15, [0, Math.max(4, camera.scale / 4)]);
    }
    strokePath(context, line(trail, bestWalk ? -0.9 : 0), theme.colours.accent, width);
  }

  paintFigures(context, camera, size) {
    const [now, next] = [Math.floor, Math.ceil].map((round) => this.game.figuresAt?.(round(this.time)) ?? []);
    now.forEach(({ sprite, cell, aside, health }, index) => {
      const [x, y] = camera.toStage(this.between(cell, next[index].cell));
      if (aside === null) {
        drawSprite(context, sprite, x, y, size, health === undefined ? 0.75 : 1);
      } else {
        const angle = Math.PI * (0.1 + aside);
        drawSprite(context, sprite, x + Math.cos(angle) * size * 0.55, y + Math.sin(angle) * size * 0.55, size * 0.55);
      }
      if (typeof health !== "number") return;
      for (const [part, colour] of [[1, theme.colours.veil], [health, theme.colours.boss]]) {
        context.fillStyle = colour;
        context.fillRect(x - size * 0.45, y - size * 0.62, size * 0.9 * part, Math.max(3, size * 0.1));
      }
    });
  }

  paintWalker(context, camera, size) {
    const { game, refusal } = this;
    const bumping = refusal?.move && this.refusalAge < BUMP_SECONDS;
    const push = bumping ? 0.2 * Math.sin(Math.PI * this.refusalAge / BUMP_SECONDS) : 0;
    const [down, across] = MOVES[refusal?.move ?? "U"];
    const [x, y] = camera.toStage([this.focus[0] + across * push, this.focus[1] + down * push]);
    if (this.hasArrived && game.cell === game.board.goal) {
      drawSprite(context, game.sprite, x - size * 0.45, y - size * 0.1, size * 0.75);
      return;
    }
    const halo = game.standing === "stuck" ? theme.colours.bad : theme.colours.accent;
    drawDisc(context, [x, y], size * 0.6, `${halo}30`);
    drawSprite(context, game.sprite, x, y, size);
  }
}
