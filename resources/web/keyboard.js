// The keys. WASD go by their place on the keyboard, so they work in any layout and with a Korean input method.

import { Repeater } from "./repeater.js";

const MOVE_BY_CODE = {
  ArrowUp: "U",
  ArrowLeft: "L",
  ArrowRight: "R",
  ArrowDown: "D",
  KeyW: "U",
  KeyA: "L",
  KeyD: "R",
  KeyS: "D",
};
const KEY_HOLD_MS = 220;

/** The letter on the key, or in a layout without Latin letters the one that an English keyboard has there. */
function letterOf({ key, code }) {
  return /^[a-z]$/i.test(key) ? key.toLowerCase() : code.replace("Key", "").toLowerCase();
}

export function listenToKeys(controls, isPaused) {
  const repeater = new Repeater();
  /** The moves of the keys that are down, in the order pressed. The last one repeats. */
  const held = new Map();
  const repeatLast = () => {
    const move = [...held.values()].at(-1);
    if (move) repeater.start(KEY_HOLD_MS, () => !isPaused() && controls.move(move));
    else repeater.stop();
  };

  const act = (event) => {
    const { key, code, repeat } = event;
    const move = MOVE_BY_CODE[code] ?? MOVE_BY_CODE[key];
    if (event.ctrlKey || event.metaKey) {
      if (letterOf(event) !== "z" || event.shiftKey) return false;
      controls.undo();
    } else if (move) {
      if (repeat) return true;
      held.delete(code);
      held.set(code, move);
      controls.move(move);
      repeatLast();
    } else if (letterOf(event) === "z" || key === "Backspace") {
      controls.undo();
    } else if (letterOf(event) === "r") {
      controls.restart();
    } else if (key === "PageUp" || key === "PageDown") {
      return controls.cycle(key === "PageUp" ? -1 : 1);
    } else if ((key === "Enter" || key === " ") && !event.target.closest("button, summary")) {
      if (!repeat) controls.confirm();
    } else {
      return false;
    }
    return true;
  };

  document.addEventListener("keydown", (event) => {
    if (!event.altKey && !isPaused() && act(event)) event.preventDefault();
  });
  document.addEventListener("keyup", ({ code, key }) => {
    const wasLast = [...held.keys()].at(-1) === code;
    // macOS sends no release for a key that goes up while Command is down.
    if (key === "Meta") held.clear();
    held.delete(code);
    if (wasLast || !held.size) repeatLast();
  });
  addEventListener("blur", () => {
    held.clear();
    repeater.stop();
  });
}
