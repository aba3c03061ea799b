// Light or dark. The page follows the system until the player chooses the other one.

import { systemIsDark } from "./device.js";
import { pack } from "./pack.js";
import { recall, remember } from "./storage.js";

/** `index` picks a sprite's colours. */
export const theme = { name: "", index: 0, colours: {} };

function systemTheme() {
  return systemIsDark.matches ? "dark" : "light";
}

function applyTheme() {
  const names = Object.keys(pack.themes);
  theme.name = names.includes(recall("theme")) ? recall("theme") : systemTheme();
  theme.index = names.indexOf(theme.name);
  theme.colours = pack.themes[theme.name];
  const root = document.documentElement;
  root.dataset.theme = root.style.colorScheme = theme.name;
  for (const [role, colour] of Object.entries(theme.colours)) root.style.setProperty(`--${role}`, colour);
}

export function startTheme(switchButton, changed) {
  const update = () => {
    applyTheme();
    changed();
  };
  systemIsDark.addEventListener("change", update);
  switchButton.addEventListener("click", () => {
    const other = theme.name === "dark" ? "light" : "dark";
    remember("theme", other === systemTheme() ? null : other);
    update();
  });
  applyTheme();
}
