// Whether a walker can still meet their goal.
//
// Whatever lies within steps that can be walked back is picked up at once, since that never does harm. The search
// then branches only on arrows and single-use doors. Past its budget it gives up, and never claims "stuck".

import { DIRECTIONS, isArrow } from "./rules.js";

/** Cells and items looked at. It bounds the pause at a door or an arrow, which only a large map comes near. */
const STUCK_BUDGET = 60000;

/** Fills the bag from all that is near. Gives those cells, and the ones beyond that take a final step. */
function roam(board, bag, from, budget) {
  const [near, exits] = [new Set([from]), new Set()];
  let [pending, atDoors, takenBefore] = [[from], [], bag.taken.size];
  while (pending.length && near.size <= budget) {
    const cell = pending.pop();
    for (const move of DIRECTIONS) {
      const [next, obstacle] = [board.beside(cell, move), board.obstacle(cell, move, bag)];
      if (obstacle === "door") atDoors.push(cell);
      if (obstacle || near.has(next)) continue;
      if (isArrow(board.tiles[cell]) || board.isFinal(next, bag)) {
        exits.add(next);
      } else {
        near.add(next);
        bag.enter(next, 0);
        pending.push(next);
      }
    }
    if (!pending.length && bag.taken.size > takenBefore) {
      [pending, atDoors, takenBefore] = [[...new Set(atDoors)], [], bag.taken.size];
    }
  }
  return { near, exits };
}

/** `meetsGoal` is given a cell and a bag. */
export function surelyStuck(board, bagNow, cellNow, meetsGoal) {
  const pending = [[cellNow, bagNow]];
  const seen = new Set();
  let budget = STUCK_BUDGET;
  while (pending.length) {
    const [cell, before] = pending.pop();
    const bag = before.copy();
    bag.enter(cell, 0);
    const { near, exits } = roam(board, bag, cell, budget);
    budget -= near.size + bag.taken.size;
    if (budget < 0 || meetsGoal(cell, bag) || exits.has(board.goal)) return false;
    const lowest = [...near].reduce((one, other) => Math.min(one, other));
    const situation = `${lowest} ${Int32Array.from(bag.taken.keys()).sort()}`;
    if (!seen.has(situation)) {
      seen.add(situation);
      for (const exit of exits) pending.push([exit, bag]);
    }
  }
  return true;
}
