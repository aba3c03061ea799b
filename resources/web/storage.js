// What is remembered between visits. Where the browser refuses storage, it lasts until the page is closed.

import { pack } from "./pack.js";

const unsaved = new Map();

export function recall(name) {
  if (unsaved.has(name)) return unsaved.get(name);
  try {
    return JSON.parse(localStorage.getItem(`lootpath:${name}`));
  } catch {
    return null;
  }
}

export function remember(name, value) {
  try {
    localStorage.setItem(`lootpath:${name}`, JSON.stringify(value));
  } catch {
    unsaved.set(name, value);
  }
}

function recordName(level) {
  return `${pack.title}:${level.id}`;
}

/** The win that came nearest to par, as `steps` and `par`, or null. */
export function recordOf(level) {
  const record = recall(recordName(level));
  return Number.isInteger(record?.steps) && Number.isInteger(record.par) ? record : null;
}

export function noteWin(level, steps, par) {
  const record = recordOf(level);
  if (!record || steps - par < record.steps - record.par) remember(recordName(level), { steps, par });
}
