// The way to a tapped cell.

import { DIRECTIONS } from "./rules.js";

/**
 * A shortest walk from any of `starts` that spends no key, and meets no arrow and no boss, before its last step.
 * It is given as `from` and `moves`, or null if there is none. An earlier start wins a tie.
 */
export function wayTo(board, bag, starts, target) {
  const reachedBy = new Array(board.tiles.length);
  const queue = [...starts];
  for (const start of starts) reachedBy[start] = "";
  for (const cell of queue) {
    if (reachedBy[target] !== undefined) break;
    for (const move of DIRECTIONS) {
      const next = board.beside(cell, move);
      if (reachedBy[next] !== undefined || board.obstacle(cell, move, bag)) continue;
      reachedBy[next] = move;
      if (!board.isFinal(next, bag)) queue.push(next);
    }
  }
  if (reachedBy[target] === undefined) return null;
  const moves = [];
  let from = target;
  while (reachedBy[from]) {
    moves.push(reachedBy[from]);
    from -= board.beside(0, reachedBy[from]);
  }
  return { from, moves: moves.reverse() };
}
