// Which part of a level the stage shows. A level that fits is shown whole, and otherwise the camera follows.

const STAGE_MARGIN = 8;
/** How far from the middle the followed point may stray, as a part of the stage's size. */
const SLACK = 0.14;

function clamp(value, least, most) {
  return Math.min(Math.max(value, least), most);
}

export class Camera {
  /**
   * `bounds` has the level's `x`, `y`, `width` and `height`. `scales` are in pixels a unit: a level is shown whole
   * down to `least` and up to `most`, or else followed at `usual`. With `snap` a unit is whole device pixels.
   */
  constructor(bounds, scales) {
    this.bounds = bounds;
    this.scales = scales;
    this.centre = null;
    this.zoom = null;
    this.showsAll = false;
    this.follows = true;
  }

  get fit() {
    const room = (side) => Math.max(1, side - 2 * STAGE_MARGIN);
    return Math.min(room(this.width) / this.bounds.width, room(this.height) / this.bounds.height, this.scales.most);
  }

  /** The scale, unless the whole level has been asked for. */
  get closeScale() {
    return Math.max(this.fit, this.zoom ?? (this.fit < this.scales.least ? this.scales.usual : 0));
  }

  /** Settles `scale` and the stage position `x`, `y` of the level's origin for one frame. */
  frame(width, height, focus) {
    Object.assign(this, { width, height });
    const wanted = this.showsAll ? this.fit : this.closeScale;
    const pixels = wanted * devicePixelRatio;
    this.scale = this.scales.snap && pixels >= 4 ? Math.floor(pixels) / devicePixelRatio : wanted;
    const { bounds } = this;
    const axes = [[width, bounds.x, bounds.width], [height, bounds.y, bounds.height]];
    this.centre = axes.map(([side, start, length], axis) => {
      const half = (side / 2 - STAGE_MARGIN) / this.scale;
      if (length <= 2 * half) return start + length / 2;
      const slack = this.follows ? SLACK * side / this.scale : Infinity;
      const near = clamp(this.centre?.[axis] ?? focus[axis], focus[axis] - slack, focus[axis] + slack);
      return clamp(near, start + half, start + length - half);
    });
    [this.x, this.y] = [width, height].map((side, axis) =>
      Math.round((side / 2 - this.centre[axis] * this.scale) * devicePixelRatio) / devicePixelRatio
    );
  }

  toStage([x, y]) {
    return [this.x + x * this.scale, this.y + y * this.scale];
  }

  toLevel([x, y]) {
    return [(x - this.x) / this.scale, (y - this.y) / this.scale];
  }

  pan(across, down) {
    this.follows = false;
    this.centre = [this.centre[0] - across / this.scale, this.centre[1] - down / this.scale];
  }

  /** Zooms, and keeps what is under a point of the stage there. */
  zoomBy(factor, [x, y]) {
    const before = this.showsAll ? this.fit : this.closeScale;
    this.zoom = clamp(before * factor, this.fit, 2 * this.scales.most);
    const shift = 1 - before / this.zoom;
    this.pan((this.width / 2 - x) * shift, (this.height / 2 - y) * shift);
    this.showsAll = false;
  }
}
