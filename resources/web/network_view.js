// A drop's network, drawn as the window draws it, with the last landing's reach and the yields found so far.

import { writtenLength } from "./landing.js";
import { BURST_SECONDS, drawBurst, drawDisc, setFont, shortened, strokePath, Tags } from "./marks.js";
import { written } from "./pack.js";
import { theme } from "./theme.js";

const REGION_RADIUS = 20;
const FINGER_RADIUS = 24;
const MOST_TAGGED = 200;

function networkBounds({ regions }, padding) {
  const [xs, ys] = [0, 1].map((axis) => regions.map(({ xy }) => xy[axis]));
  const [x, y] = [Math.min(...xs) - padding, Math.min(...ys) - padding];
  return { x, y, width: Math.max(...xs) + padding - x, height: Math.max(...ys) + padding - y };
}

/** Regions shrink and grow more slowly than the drawing, so they stay visible and zooming parts them. */
function regionRadius(scale) {
  return Math.max(1.5, REGION_RADIUS * scale ** (scale < 1 ? 0.75 : 0.4));
}

/** Adds a road to a path, and gives its middle. Parallel roads bow apart, and a loop stands on its region's rim. */
function traceRoad(path, { ends, lane }, spots, radius) {
  const [[x, y], [endX, endY]] = ends.map((end) => spots[end]);
  if (ends[0] === ends[1]) {
    const [angle, size] = [-2.36 - lane % 2 * 1.5, radius * (0.75 + Math.floor(lane / 2) * 0.6)];
    const out = (distance) => [x + Math.cos(angle) * distance, y + Math.sin(angle) * distance];
    const far = out(radius * 0.6 + 2 * size);
    path.moveTo(...far);
    path.arc(...out(radius * 0.6 + size), size, angle, angle + 2 * Math.PI);
    return far;
  }
  const bow = lane * 1.4 * radius / (Math.hypot(endX - x, endY - y) || 1);
  const aside = (times) => [(x + endX) / 2 - (endY - y) * bow * times, (y + endY) / 2 + (endX - x) * bow * times];
  path.moveTo(x, y);
  if (lane) path.quadraticCurveTo(...aside(2), endX, endY);
  else path.lineTo(endX, endY);
  return aside(1);
}

export class NetworkView {
  scales = { least: 0.4, usual: 0.8, most: 1.5, snap: false };
  hasWalker = false;

  static thumbnail(context, level, width, height) {
    const bounds = networkBounds(level, 2 * REGION_RADIUS);
    const scale = Math.min(width / bounds.width, height / bounds.height);
    const spots = level.regions.map(({ xy: [x, y] }) => [
      width / 2 + (x - bounds.x - bounds.width / 2) * scale,
      height / 2 + (y - bounds.y - bounds.height / 2) * scale,
    ]);
    const roads = new Path2D();
    for (const road of level.roads) traceRoad(roads, road, spots, 2);
    strokePath(context, roads, theme.colours.road, 1);
    for (const spot of spots) drawDisc(context, spot, spots.length > 50 ? 1 : 2.5, theme.colours.accent);
  }

  constructor(game) {
    this.game = game;
    this.bounds = networkBounds(game.level, 2.4 * REGION_RADIUS);
    this.focus = game.level.regions[game.cursor].xy;
    this.landingAge = Infinity;
  }

  /** The region under a point of the level, or null. */
  targetAt([x, y], camera) {
    const distances = this.game.level.regions.map(({ xy }) => Math.hypot(xy[0] - x, xy[1] - y) * camera.scale);
    const least = Math.min(...distances);
    return least <= Math.max(regionRadius(camera.scale), FINGER_RADIUS) ? distances.indexOf(least) : null;
  }

  gameChanged() {
    if (this.landing !== this.game.landing) [this.landing, this.landingAge] = [this.game.landing, 0];
  }

  /** Whether anything is still moving afterwards. */
  advance(seconds) {
    const { xy } = this.game.level.regions[this.game.cursor];
    const away = this.focus.map((value, axis) => (value - xy[axis]) * Math.exp(-14 * seconds));
    this.focus = xy.map((value, axis) => value + away[axis]);
    this.landingAge += seconds;
    return Math.hypot(...away) > 0.5 || this.landingAge < BURST_SECONDS;
  }

  paint(context, camera) {
    const { game, landing } = this;
    const { colours } = theme;
    const radius = regionRadius(camera.scale);
    const spots = game.level.regions.map(({ xy }) => camera.toStage(xy));
    const inView = ([x, y]) => x > -radius && y > -radius && x < camera.width + radius && y < camera.height + radius;
    const shown = [...spots.keys()].filter((region) => inView(spots[region]));

    const [roads, ways] = [new Path2D(), new Path2D()];
    const middles = game.level.roads.map((road) =>
      traceRoad(landing?.roads.has(road) ? ways : roads, road, spots, radius)
    );
    strokePath(context, roads, colours.road, Math.min(2.4, Math.max(1, Math.sqrt(radius) / 2)));
    strokePath(context, ways, colours.accent, 2.2 + radius / 9);
    for (const region of shown) this.paintRegion(context, region, spots[region], radius);
    if (game.aiming) drawDisc(context, spots[game.cursor], radius + 5, null, colours.accent, 3);

    const tags = new Tags(context);
    const pixels = radius >= 18 ? 13 : radius >= 13 ? 12 : 11;
    this.addYields(tags, spots, radius, pixels);
    if (radius >= 5 && shown.length <= MOST_TAGGED) {
      for (const region of shown) tags.keepClear(spots[region], 1.3 * radius, 1.3 * radius);
      this.addLengths(tags, middles.map((middle) => inView(middle) && middle), pixels);
      for (const region of shown) this.addName(tags, region, spots[region], radius, pixels);
    }
    if (landing) this.paintTouchdown(context, spots[landing.region], radius);
  }

  paintRegion(context, region, spot, radius) {
    const { game, landing } = this;
    let look = landing?.regions.has(region) ? "accented" : "plain";
    if (region === landing?.region) look = game.standing === "won" ? "gold" : "solid";
    const [fill, rim, ink] = ["fill", "rim", "ink"].map((part) => theme.colours[`${look}_${part}`]);
    drawDisc(context, spot, radius, radius < 4.5 ? rim : fill, rim, Math.min(2, 0.8 + radius / 18));
    if (radius < 9) return;
    const { items } = game.level.regions[region];
    const text = items < 10000 ? String(items) : items.toLocaleString("en", { notation: "compact" });
    setFont(context, Math.round(3 + radius * 0.6), true);
    context.fillStyle = ink;
    context.fillText(text, spot[0], spot[1] + 1, 1.7 * radius);
  }

  addYields(tags, spots, radius, pixels) {
    const { colours } = theme;
    for (const [region, total] of new Map(this.game.landings.map(({ region, total }) => [region, total]))) {
      const look = total === this.game.level.goal ? "gold" : "solid";
      const [x, y] = spots[region];
      const corners = [[1, -1], [-1, -1], [1, 1]].map((
        [across, down],
      ) => [x + across * (radius + 4), y + down * (0.7 * radius + 9)]);
      const style = {
        pixels,
        bold: true,
        ink: colours[`${look}_ink`],
        patch: colours[`${look}_fill`],
        rim: colours.backdrop,
      };
      tags.add(written(total), corners, style);
    }
  }

  addLengths(tags, middles, pixels) {
    const { colours } = theme;
    this.game.level.roads.forEach((road, index) => {
      if (!middles[index] || tags.boxes.length > 3 * MOST_TAGGED) return;
      const [x, y] = middles[index];
      const bold = this.landing?.roads.has(road);
      const style = { pixels, bold, ink: bold ? colours.accent : colours.muted, patch: colours.backdrop };
      tags.add(writtenLength(road.length), [[x, y], [x, y - pixels], [x, y + pixels]], style);
    });
  }

  addName(tags, region, [x, y], radius, pixels) {
    const away = radius + pixels / 2 + 5;
    const style = { pixels, ink: theme.colours.text, patch: `${theme.colours.backdrop}cc` };
    tags.add(shortened(this.game.level.regions[region].name, 24), [[x, y + away], [x, y - away]], style);
  }

  paintTouchdown(context, spot, radius) {
    const age = this.landingAge / BURST_SECONDS;
    if (this.game.standing === "won") {
      drawBurst(context, spot, 2 * radius, age);
    } else if (age < 1) {
      drawDisc(context, spot, radius * (1 + 2 * Math.sqrt(age)), null, theme.colours.accent, 4 * (1 - age));
    }
  }
}
