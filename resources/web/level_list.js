// The dialog that lists the levels, with what has been achieved in each.

import { byId, element, setText } from "./elements.js";
import { KINDS } from "./kinds.js";
import { pack, say } from "./pack.js";
import { recordOf } from "./storage.js";
import { theme } from "./theme.js";

const THUMBNAIL = { width: 64, height: 48 };
const thumbnails = {};

function thumbnailOf(level) {
  const { width, height } = THUMBNAIL;
  const canvas = element("canvas", { width: width * devicePixelRatio, height: height * devicePixelRatio });
  const context = canvas.getContext("2d");
  context.scale(devicePixelRatio, devicePixelRatio);
  KINDS[level.kind].View.thumbnail(context, level, width, height);
  return canvas;
}

function levelButton(level, index) {
  const record = recordOf(level);
  const par = record?.par ?? level.par ?? level.players?.[0].par ?? null;
  const facts = [level.kindTitle, par !== null && say("parIs", { par }), record && say("yourBest", record)];
  const title = element("b", {}, `${index + 1}. `, element("bdi", {}, level.title));
  const words = element("span", {}, title, element("small", {}, facts.filter(Boolean).join(" · ")));
  const thumbnail = thumbnails[`${theme.name} ${index}`] ??= thumbnailOf(level);
  const button = element("button", { value: index }, thumbnail, words);
  if (record) button.dataset.mark = record.steps <= record.par ? "par" : "finished";
  return button;
}

export function showLevelList(current) {
  const buttons = pack.levels.map(levelButton);
  setText("pack-title", pack.title);
  setText("finished", say("finished", { count: pack.levels.filter(recordOf).length, total: pack.levels.length }));
  byId("level-list").replaceChildren(...buttons.map((button) => element("li", {}, button)));
  buttons[current].setAttribute("aria-current", true);
  byId("levels").showModal();
  buttons[current].focus();
}

export function listenToLevelList(open) {
  const dialog = byId("levels");
  dialog.addEventListener("click", ({ target }) => {
    const chosen = target.closest("#level-list button");
    if (chosen || target === dialog || target.closest("#close-levels")) dialog.close();
    if (chosen) open(Number(chosen.value));
  });
  dialog.addEventListener("keydown", (event) => {
    const by = { ArrowUp: -1, ArrowLeft: -1, ArrowDown: 1, ArrowRight: 1 }[event.key];
    if (!by) return;
    event.preventDefault();
    dialog.querySelector(`button[value="${Number(event.target.value) + by}"]`)?.focus();
  });
}
