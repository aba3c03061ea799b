// The words and figures beside the stage.

import { hasRoomForRules, isTouchScreen } from "./device.js";
import { byId, element, setText } from "./elements.js";
import { pack, say, written } from "./pack.js";
import { spritePicture } from "./sprites.js";
import { theme } from "./theme.js";

/** What each list was last made from. */
const listed = {};

export function labelPage() {
  for (const each of document.querySelectorAll("[data-text]")) each.textContent = say(each.dataset.text);
  for (const each of document.querySelectorAll("[data-name]")) {
    each.title = say(each.dataset.name);
    each.setAttribute("aria-label", each.title);
  }
  byId("about").open = hasRoomForRules.matches;
  byId("show-levels").hidden = pack.levels.length === 1;
}

export function showLevel(level, game) {
  const index = pack.levels.indexOf(level);
  setText("place", `${index + 1}/${pack.levels.length}`);
  setText("title", level.title);
  byId("title").title = level.title;
  setText("steps-name", game.stepsName);
  setText("notes", level.notes);
  setText("how", isTouchScreen.matches ? game.help.touch : game.help.keys);
  byId("rules").replaceChildren(...[level.question, ...level.rules].map((rule) => element("li", {}, rule)));
  setText("next", say(index + 1 < pack.levels.length ? "next" : "levels"));
  byId("words").scrollTop = 0;
}

/** Makes a list anew only if it has changed. `make` is also given what was in that place before. */
function fillList(id, entries, make) {
  const before = listed[id] ?? { entries: [] };
  listed[id] = { entries, key: theme.name + JSON.stringify(entries) };
  if (listed[id].key === before.key) return;
  byId(id).replaceChildren(...entries.map((entry, index) => make(entry, index, before.entries[index])));
}

function inventoryItem({ id, sprite, name, count, text }, _index, before) {
  const item = element("li", { title: name }, sprite ? spritePicture(sprite) : "", text);
  item.setAttribute("aria-label", name === text ? name : `${name}: ${count}`);
  item.classList.toggle("changed", before?.id === id && before.count < count);
  Object.assign(item.dataset, { id, count });
  return item;
}

function playerButton({ sprite, name, chosen }, index) {
  const button = element("button", { title: name, value: index }, spritePicture(sprite));
  button.setAttribute("aria-label", name);
  button.setAttribute("aria-pressed", chosen);
  return button;
}

export function showGame(game) {
  const { standing, steps, par } = game;
  const { dataset } = byId("status");
  if (standing !== dataset.state) byId("words").scrollTop = 0;
  Object.assign(dataset, { state: standing, steps, at: game.position });
  setText("steps", written(steps));
  setText("par", par === null ? "–" : `${game.parProven ? "" : "≤"}${written(par)}`);
  byId("par-score").title = game.parProven ? "" : say("parUnproven");
  setText("goal", game.goal());
  setText("remark", game.remark());
  fillList("inventory", game.inventory?.() ?? [], inventoryItem);
  fillList("players", game.players?.() ?? [], playerButton);
  fillList("legend", game.legend?.() ?? [], (text) => element("li", {}, text));
  byId("go-back").hidden = !game.fatalStep;
  byId("undo").disabled = !steps;
  byId("next").hidden = standing !== "won" || pack.levels.length === 1;
}
