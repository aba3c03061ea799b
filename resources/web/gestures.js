// The pointer on the stage. A tap chooses, a swipe moves, a drag looks around, and a pinch or the wheel zooms.

import { Repeater } from "./repeater.js";

const TAP_SLOP = 10;
const SWIPE_LENGTH = 24;
/** A finger that rests for so long at the end of a swipe keeps walking. */
const FINGER_HOLD_MS = 350;

function swipeMove(across, down) {
  if (Math.abs(across) > Math.abs(down)) return across > 0 ? "R" : "L";
  return down > 0 ? "D" : "U";
}

/** The middle of some points, and how far the first is from it. */
function spread(points) {
  const middle = [0, 1].map((axis) => points.reduce((sum, point) => sum + point[axis], 0) / points.length);
  return { middle, reach: Math.hypot(points[0][0] - middle[0], points[0][1] - middle[1]) };
}

export function listenToGestures(stage, controls) {
  const { canvas } = stage;
  const repeater = new Repeater();
  const pointers = new Map();
  /** Its `kind` is "tap" until it turns out to be a "swipe" or a "drag". */
  let gesture = null;

  const pointOf = ({ clientX, clientY }) => {
    const { left, top } = canvas.getBoundingClientRect();
    return [clientX - left, clientY - top];
  };

  const look = (before, after) => {
    stage.camera.pan(after.middle[0] - before.middle[0], after.middle[1] - before.middle[1]);
    if (before.reach && after.reach) stage.camera.zoomBy(after.reach / before.reach, after.middle);
    stage.redraw();
  };

  canvas.addEventListener("pointerdown", (event) => {
    if (event.button > 0) return;
    canvas.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, pointOf(event));
    repeater.stop();
    const swipes = event.pointerType !== "mouse" && stage.view.hasWalker;
    gesture = pointers.size > 1 ? { kind: "drag" } : { kind: "tap", from: pointOf(event), swipes };
  });

  canvas.addEventListener("pointermove", (event) => {
    if (!pointers.has(event.pointerId)) return;
    const [before, point] = [spread([...pointers.values()]), pointOf(event)];
    pointers.set(event.pointerId, point);
    if (gesture.kind === "drag") return look(before, spread([...pointers.values()]));
    const [across, down] = point.map((value, axis) => value - gesture.from[axis]);
    if (Math.hypot(across, down) < (gesture.kind === "tap" && gesture.swipes ? SWIPE_LENGTH : TAP_SLOP)) return;
    if (!gesture.swipes) {
      gesture.kind = "drag";
      return;
    }
    const move = gesture.move ?? swipeMove(across, down);
    if (gesture.kind === "tap") controls.move(move);
    Object.assign(gesture, { kind: "swipe", from: point, move });
    repeater.start(FINGER_HOLD_MS, () => controls.move(move));
  });

  for (const type of ["pointerup", "pointercancel"]) {
    canvas.addEventListener(type, (event) => {
      if (!pointers.delete(event.pointerId)) return;
      repeater.stop();
      if (type === "pointerup" && gesture.kind === "tap") {
        controls.choose(stage.view.targetAt(stage.camera.toLevel(gesture.from), stage.camera));
      }
    });
  }

  canvas.addEventListener("wheel", (event) => {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode ? 30 : 1);
    // A trackpad's pinch arrives as the wheel with Ctrl, in far smaller amounts.
    stage.camera.zoomBy(Math.exp(-pixels / (event.ctrlKey ? 150 : 500)), pointOf(event));
    stage.redraw();
  }, { passive: false });
}
