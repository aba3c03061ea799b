// Small things that both views draw: lines, discs, text on a patch, and the burst of a win.

import { theme } from "./theme.js";

export function strokePath(context, path, colour, width, dashes = []) {
  context.strokeStyle = colour;
  context.lineWidth = width;
  context.setLineDash(dashes);
  context.stroke(path);
  context.setLineDash([]);
}

export function drawDisc(context, [x, y], radius, fill, rim = null, width = 2) {
  const outline = new Path2D();
  outline.arc(x, y, radius, 0, 2 * Math.PI);
  if (fill) {
    context.fillStyle = fill;
    context.fill(outline);
  }
  if (rim) strokePath(context, outline, rim, width);
}

export function setFont(context, pixels, bold = false) {
  context.font = `${bold ? "bold " : ""}${pixels}px system-ui, sans-serif`;
  context.textAlign = "center";
  context.textBaseline = "middle";
}

export function shortened(text, most) {
  const characters = [...text];
  return characters.length > most ? `${characters.slice(0, most - 1).join("")}…` : text;
}

/** Places texts on patches for one frame, and leaves out those that would cover an earlier one. */
export class Tags {
  constructor(context) {
    this.context = context;
    this.boxes = [];
  }

  keepClear([x, y], width, height) {
    this.boxes.push({ x, y, width, height });
  }

  isFree([x, y], width, height) {
    return this.boxes.every((box) =>
      2 * Math.abs(box.x - x) >= box.width + width || 2 * Math.abs(box.y - y) >= box.height + height
    );
  }

  /** Draws the text at the first of `spots` that is free. */
  add(text, spots, { pixels, bold, ink, patch, rim }) {
    const { context } = this;
    setFont(context, pixels, bold);
    const [width, height] = [context.measureText(text).width + 8, pixels + 4];
    const spot = spots.find((each) => this.isFree(each, width, height));
    if (!spot) return;
    this.keepClear(spot, width, height);
    const outline = new Path2D();
    outline.roundRect(spot[0] - width / 2, spot[1] - height / 2, width, height, 4);
    context.fillStyle = patch;
    context.fill(outline);
    if (rim) strokePath(context, outline, rim, 1);
    context.fillStyle = ink;
    context.fillText(text, spot[0], spot[1] + 0.5);
  }
}

export const BURST_SECONDS = 0.7;

/** Sparks that fly out from a point. `age` runs from 0 to 1. */
export function drawBurst(context, [x, y], size, age) {
  if (age <= 0 || age >= 1) return;
  const { gold, accent, good } = theme.colours;
  for (let spark = 0; spark < 18; spark++) {
    const angle = spark * Math.PI / 9;
    const reach = size * (0.5 + (1 - (1 - age) ** 3) * (spark % 2 ? 1.2 : 1.9));
    const spot = [x + Math.cos(angle) * reach, y + Math.sin(angle) * reach];
    drawDisc(context, spot, size * 0.14 * (1 - age), [gold, accent, good][spark % 3]);
  }
}
