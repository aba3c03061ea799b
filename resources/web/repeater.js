// Repeats a move while a key or a finger is held, at the page's own even pace and not the system's.

const REPEAT_MS = 100;

export class Repeater {
  /** `repeat` gives false when there is no use in going on. */
  start(delay, repeat) {
    this.stop();
    this.timer = setTimeout(() => repeat() && this.start(REPEAT_MS, repeat), delay);
  }

  stop() {
    clearTimeout(this.timer);
  }
}
