// The map itself: floor, walls, what lies on them, and the author's labels.

import { element } from "./elements.js";
import { shortened, Tags } from "./marks.js";
import { isDoor } from "./rules.js";
import { drawSprite, spriteColour } from "./sprites.js";
import { theme } from "./theme.js";

/** From this many pixels a cell, tiles are pictures. Below it they are flat colour. */
const DETAIL_SCALE = 9;
const USED_OPACITY = 0.2;
const LIFT_SECONDS = 0.3;

/** A map with one pixel a cell. */
export function flatMap({ rows, singleUse }) {
  const image = new ImageData(rows[0].length, rows.length);
  const pixels = new DataView(image.data.buffer);
  const known = {};
  const ground = { ".": theme.colours.floor, "#": theme.colours.wall };
  const colourOf = (tile) => ground[tile] ?? spriteColour(singleUse.includes(tile.toLowerCase()) ? `${tile}1` : tile);
  let offset = 0;
  for (const tile of rows.join("")) {
    pixels.setUint32(offset, known[tile] ??= parseInt(`${colourOf(tile).slice(1)}ff`, 16));
    offset += 4;
  }
  const canvas = element("canvas", { width: image.width, height: image.height });
  canvas.getContext("2d").putImageData(image, 0, 0);
  return canvas;
}

export class MapTiles {
  constructor(game) {
    this.game = game;
    this.flat = {};
  }

  /** The rows and columns in view, as the first and one past the last of each. */
  inView(camera) {
    const { board } = this.game;
    const [left, top] = camera.toLevel([0, 0]).map((edge) => Math.max(0, Math.floor(edge)));
    const [right, bottom] = camera.toLevel([camera.width, camera.height]).map(Math.ceil);
    return { top, left, bottom: Math.min(bottom, board.height), right: Math.min(right, board.width) };
  }

  eachInView(camera, visit) {
    const { board } = this.game;
    const { top, left, bottom, right } = this.inView(camera);
    for (let row = top; row < bottom; row++) {
      for (let column = left; column < right; column++) {
        const cell = board.cell(row, column);
        if (board.tiles[cell] !== ".") visit(board.tiles[cell], cell, ...camera.toStage([column, row]));
      }
    }
  }

  paintGround(context, camera) {
    const { board, level } = this.game;
    const { scale } = camera;
    const whole = [camera.x, camera.y, board.width * scale, board.height * scale];
    if (scale < DETAIL_SCALE) {
      context.imageSmoothingEnabled = scale * devicePixelRatio < 2;
      context.drawImage(this.flat[theme.name] ??= flatMap(level), ...whole);
      context.imageSmoothingEnabled = true;
    } else {
      const { top, left, bottom, right } = this.inView(camera);
      const [x, y] = camera.toStage([left, top]);
      const [width, height] = [(right - left) * scale, (bottom - top) * scale];
      context.fillStyle = theme.colours.floor;
      context.fillRect(x, y, width, height);
      context.fillStyle = theme.colours.grid;
      for (let row = 1; row <= bottom - top; row++) context.fillRect(x, y + row * scale - 1, width, 1);
      for (let column = 1; column <= right - left; column++) context.fillRect(x + column * scale - 1, y, 1, height);
      context.fillStyle = theme.colours.wall;
      this.eachInView(camera, (tile, _cell, x, y) => tile === "#" && context.fillRect(x, y, scale, scale));
    }
    context.strokeStyle = theme.colours.faint;
    context.lineWidth = 1;
    context.strokeRect(whole[0] - 0.5, whole[1] - 0.5, whole[2] + 1, whole[3] + 1);
  }

  /** As they were after `time` steps. `ages` has the seconds since each cell that was taken just now. */
  paintItems(context, camera, time, ages) {
    if (camera.scale < DETAIL_SCALE) return;
    const { game } = this;
    const { scale } = camera;
    const taken = (cell) => game.bag.taken.get(cell) <= time + 0.5;
    const held = new Set([
      ...game.level.keys,
      ...[...game.bag.taken.keys()].filter(taken).map((c) => game.board.tiles[c]),
    ]);
    this.eachInView(camera, (tile, cell, left, top) => {
      if (tile === "#") return;
      const [sprite, x, y] = [game.spriteOf(tile), left + scale / 2, top + scale / 2];
      const unlocked = isDoor(tile) && !game.board.isSingleUse(tile) && held.has(tile.toLowerCase());
      const used = unlocked || taken(cell);
      drawSprite(context, sprite, x, y, scale, used ? USED_OPACITY * (1 + isDoor(tile) / 2) : 1);
      if (used && isDoor(tile)) drawSprite(context, "open", x + 0.32 * scale, y - 0.32 * scale, 0.42 * scale);
      const lift = ages.get(cell) / LIFT_SECONDS;
      if (lift < 1 && !unlocked) drawSprite(context, sprite, x, y - lift * scale, scale, 1 - lift ** 2);
    });
  }

  paintLabels(context, camera) {
    if (camera.scale < DETAIL_SCALE) return;
    const { board, level } = this.game;
    const { top, left, bottom, right } = this.inView(camera);
    const { text: ink, gold_soft: patch, gold: rim } = theme.colours;
    const style = { pixels: Math.round(Math.min(14, Math.max(10, 7 + camera.scale / 8))), ink, patch, rim };
    const aside = Math.max(camera.scale * 0.45, 10) + style.pixels / 2;
    const tags = new Tags(context);
    const occupied = [this.game.trail[0], board.goal];
    for (const { at: [row, column], text } of level.labels) {
      if (row < top || row >= bottom || column < left || column >= right) continue;
      const cell = board.cell(row, column);
      const bare = ".#".includes(board.tiles[cell]) && !occupied.includes(cell);
      const [x, y] = camera.toStage([column + 0.5, row + 0.5]);
      const spots = [0, aside, -aside].slice(bare ? 0 : 1).map((down) => [x, y + down]);
      tags.add(shortened(text, 60), spots, style);
    }
  }
}
