// What one step on a map does. The definition is `step` in core/model/map/rules.py, and tests hold this to it.

/** Rows down and columns across. */
export const MOVES = { U: [-1, 0], L: [0, -1], R: [0, 1], D: [1, 0] };
export const DIRECTIONS = Object.keys(MOVES);
const OPPOSITE = { U: "D", L: "R", R: "L", D: "U" };
const ARROWS = { "↑": "U", "←": "L", "→": "R", "↓": "D" };

export const isKey = (tile) => tile >= "a" && tile <= "z";
export const isDoor = (tile) => tile >= "A" && tile <= "Z";
export const isArrow = (tile) => tile in ARROWS;

/** A map inside a ring and a wall around that. A cell is an index into `tiles`. */
export class Board {
  constructor({ rows, singleUse }, { openRing = false, goal = null }) {
    this.height = rows.length;
    this.width = rows[0].length;
    this.stride = this.width + 4;
    this.singleUse = singleUse;
    this.openRing = openRing;
    this.goal = goal && this.cell(...goal);
    const ring = openRing ? "." : "#";
    const wall = "#".repeat(this.stride);
    const side = ring.repeat(this.width);
    this.tiles = wall + [side, ...rows, side].map((row) => `#${ring}${row}${ring}#`).join("") + wall;
  }

  cell(row, column) {
    return (row + 2) * this.stride + column + 2;
  }

  /** A cell's row and column. */
  place(cell) {
    return [Math.floor(cell / this.stride) - 2, cell % this.stride - 2];
  }

  contains(row, column, margin = 0) {
    return row >= -margin && row < this.height + margin && column >= -margin && column < this.width + margin;
  }

  beside(cell, move) {
    return cell + MOVES[move][0] * this.stride + MOVES[move][1];
  }

  isSingleUse(tile) {
    return this.singleUse.includes(tile.toLowerCase());
  }

  /** Why the move is not allowed to someone with this bag, or null if it is. */
  obstacle(from, move, bag) {
    const to = this.beside(from, move);
    const [left, tile] = [this.tiles[from], this.tiles[to]];
    if (from === this.goal || tile === "#") return "wall";
    if ((isArrow(left) && ARROWS[left] !== move) || ARROWS[tile] === OPPOSITE[move]) return "arrow";
    if (isDoor(tile) && !bag.taken.has(to) && !bag.inHand(tile.toLowerCase())) return "door";
    return null;
  }

  /** Whether a step onto the cell may be one that cannot be walked back. */
  isFinal(cell, bag) {
    const tile = this.tiles[cell];
    return cell === this.goal || isArrow(tile) || (isDoor(tile) && this.isSingleUse(tile) && !bag.taken.has(cell));
  }
}

/** One walker's own copy of the world. */
export class Bag {
  constructor(board, held) {
    this.board = board;
    this.held = held;
    /** The step at which each key and document was picked up, and each door first entered. */
    this.taken = new Map();
    /** How many cells of each tile are in `taken`. */
    this.counts = {};
  }

  copy() {
    return Object.assign(new Bag(this.board, this.held), { taken: new Map(this.taken), counts: { ...this.counts } });
  }

  count(tile) {
    return this.counts[tile] ?? 0;
  }

  inHand(letter) {
    const found = this.count(letter) + Number(this.held.includes(letter));
    return this.board.isSingleUse(letter) ? found - this.count(letter.toUpperCase()) : Math.min(found, 1);
  }

  enter(cell, step) {
    const tile = this.board.tiles[cell];
    if ((tile === "$" || isKey(tile) || isDoor(tile)) && !this.taken.has(cell)) {
      this.taken.set(cell, step);
      this.counts[tile] = this.count(tile) + 1;
    }
  }

  /** Undoes `enter`. */
  withdraw(cell, step) {
    if (this.taken.get(cell) === step) {
      this.taken.delete(cell);
      this.counts[this.board.tiles[cell]] -= 1;
    }
  }
}
