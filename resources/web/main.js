// Starts the page, and joins the controls to the game that is open.
//
// The export joins these modules into one script by dropping their imports. So an import is always of the form below,
// with no `as`, and no two modules have a top-level name in common.

import { byId } from "./elements.js";
import { listenToGestures } from "./gestures.js";
import { listenToKeys } from "./keyboard.js";
import { KINDS } from "./kinds.js";
import { listenToLevelList, showLevelList } from "./level_list.js";
import { pack } from "./pack.js";
import { labelPage, showGame, showLevel } from "./panel.js";
import { Stage } from "./stage.js";
import { noteWin } from "./storage.js";
import { startTheme } from "./theme.js";

const stage = new Stage(byId("stage"), byId("whole-map"));
let levelIndex, game;

function openLevel(index) {
  const level = pack.levels[index];
  const { Game, View } = KINDS[level.kind];
  [levelIndex, game] = [index, new Game(level)];
  showLevel(level, game);
  stage.show(new View(game));
  play(() => {});
}

/** Makes a change to the game, and shows what came of it. */
function play(change) {
  const wasWon = game.standing === "won";
  change();
  const won = game.standing === "won";
  if (won) noteWin(game.level, game.steps, game.par ?? game.steps);
  if (won !== wasWon) stage.showAll(won && stage.view.hasWalker);
  stage.camera.follows = true;
  stage.view.gameChanged();
  stage.redraw();
  showGame(game);
  stage.canvas.focus();
}

function goOn() {
  if (levelIndex + 1 < pack.levels.length) openLevel(levelIndex + 1);
  else if (pack.levels.length > 1) showLevelList(levelIndex);
}

const controls = {
  /** Whether the move led anywhere. */
  move(move) {
    const before = game.position;
    play(() => game.move(move));
    return game.position !== before && game.standing !== "won";
  },
  choose(target) {
    play(() => game.choose(target));
    // A tapped region is in view already, and the next one to try should not slide away from under the finger.
    stage.camera.follows = stage.view.hasWalker;
  },
  /** Whether the game has anything to go through. */
  cycle(by) {
    if (game.cycle) play(() => game.cycle(by));
    return Boolean(game.cycle);
  },
  confirm: () => (game.standing === "won" ? goOn() : play(() => game.confirm?.())),
  undo: () => play(() => game.goBackTo(game.steps - 1)),
  restart: () => play(() => game.restart()),
};

labelPage();
startTheme(byId("switch-theme"), () => play(() => {}));
openLevel(0);
listenToKeys(controls, () => byId("levels").open);
listenToGestures(stage, controls);
listenToLevelList(openLevel);
byId("undo").addEventListener("click", controls.undo);
byId("restart").addEventListener("click", controls.restart);
byId("next").addEventListener("click", goOn);
byId("go-back").addEventListener("click", () => play(() => game.goBackTo(game.fatalStep - 1)));
byId("show-levels").addEventListener("click", () => showLevelList(levelIndex));
byId("players").addEventListener("click", ({ target }) => {
  const button = target.closest("button");
  if (button) play(() => game.playAs(Number(button.value)));
});
