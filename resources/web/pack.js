// What Lootpath wrote into the page: its levels, words, sprites and themes.

export const pack = JSON.parse(document.getElementById("pack").textContent);

/** A sentence in the page's language. Values are never parsed, so a name may hold anything. */
export function say(name, values = {}) {
  return pack.words[name].replace(/\{(\w+)\}/g, (_, field) => written(values[field]));
}

export function written(value) {
  return value.toLocaleString("en");
}
