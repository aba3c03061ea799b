// The canvas. It draws a frame when something has changed, and goes on only while the view is in motion.

import { Camera } from "./camera.js";
import { prefersStill } from "./device.js";

const FRAME_SECONDS = 1 / 60;

export class Stage {
  constructor(canvas, wholeMapButton) {
    this.canvas = canvas;
    this.wholeMapButton = wholeMapButton;
    this.context = canvas.getContext("2d");
    this.requested = false;
    this.lastFrame = null;
    new ResizeObserver(() => this.paint()).observe(canvas);
    wholeMapButton.addEventListener("click", () => this.showAll(!this.camera.showsAll));
  }

  show(view) {
    this.view = view;
    this.camera = new Camera(view.bounds, view.scales);
    document.body.style.setProperty("--tallness", view.bounds.height / view.bounds.width);
    this.paint();
  }

  showAll(all) {
    Object.assign(this.camera, { showsAll: all, follows: true });
    this.redraw();
  }

  redraw() {
    if (!this.requested) requestAnimationFrame((now) => this.nextFrame(now));
    this.requested = true;
  }

  nextFrame(now) {
    const seconds = this.lastFrame === null ? FRAME_SECONDS : (now - this.lastFrame) / 1000;
    const moving = this.view.advance(prefersStill.matches ? Infinity : Math.max(seconds, 0.001));
    this.requested = false;
    this.lastFrame = moving ? now : null;
    this.paint();
    if (moving) this.redraw();
  }

  paint() {
    const { canvas, context, camera, view } = this;
    const { width, height } = canvas.getBoundingClientRect();
    const pixels = [width, height].map((side) => Math.round(side * devicePixelRatio));
    if (canvas.width !== pixels[0] || canvas.height !== pixels[1]) [canvas.width, canvas.height] = pixels;
    camera.frame(width, height, view.focus);
    context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    context.clearRect(0, 0, width + 1, height + 1);
    context.lineCap = context.lineJoin = "round";
    view.paint(context, camera);
    canvas.dataset.view = [camera.x, camera.y, camera.scale].join();
    this.wholeMapButton.hidden = camera.closeScale <= camera.fit;
    this.wholeMapButton.setAttribute("aria-pressed", camera.showsAll);
  }
}
