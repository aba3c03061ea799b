// Draws the window's art from the shapes that Lootpath recorded of it.

import { element } from "./elements.js";
import { pack } from "./pack.js";
import { theme } from "./theme.js";

const SPRITE_UNITS = 1000;
const SPRITE_MARGIN = 0.05;
const MOST_PICTURES = 400;
const pictures = new Map();

function paintShapes(context, name) {
  for (const { path, fill, rule, stroke, pen, matrix } of pack.sprites[name]) {
    const outline = new Path2D(path);
    context.save();
    if (matrix) context.transform(...matrix);
    if (fill) {
      context.fillStyle = fill[theme.index];
      context.fill(outline, rule);
    }
    if (stroke) {
      context.strokeStyle = stroke[theme.index];
      [context.lineWidth, context.lineCap, context.lineJoin] = pen;
      context.stroke(outline);
    }
    context.restore();
  }
}

/** A new canvas with the sprite at `size` device pixels, and a margin for the rims that reach past its square. */
export function spritePicture(name, size = 26 * devicePixelRatio) {
  const margin = Math.ceil(size * SPRITE_MARGIN);
  const side = Math.round(size) + 2 * margin;
  const canvas = element("canvas", { width: side, height: side });
  const context = canvas.getContext("2d");
  context.setTransform(size / SPRITE_UNITS, 0, 0, size / SPRITE_UNITS, margin, margin);
  paintShapes(context, name);
  return canvas;
}

/** Draws a sprite centred on a point of the stage. */
export function drawSprite(context, name, x, y, size, opacity = 1) {
  const pixels = Math.max(1, Math.round(size * devicePixelRatio));
  const key = `${theme.name} ${name} ${pixels}`;
  if (!pictures.has(key)) {
    if (pictures.size >= MOST_PICTURES) pictures.clear();
    pictures.set(key, spritePicture(name, pixels));
  }
  const picture = pictures.get(key);
  const side = picture.width / devicePixelRatio;
  context.globalAlpha = opacity;
  context.drawImage(picture, x - side / 2, y - side / 2, side, side);
  context.globalAlpha = 1;
}

/** The colour that stands for a sprite where there is no room to draw it. */
export function spriteColour(name) {
  const shapes = pack.sprites[name];
  const { stroke, fill } = shapes[0].stroke?.[theme.index] === theme.colours.floor ? shapes[1] : shapes[0];
  return (stroke ?? fill)[theme.index];
}
