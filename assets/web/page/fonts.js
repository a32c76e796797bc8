// The Chinese and Japanese fonts, which the game starts without. See `src/fonts.rs`.

import { FONTS } from "./built.js";
import { fetchPacked } from "./download.js";
import * as game from "./scurry.js";

/** @type {Map<string, Promise<Font>>} */
const requests = new Map();

/** @param {string} name @returns {Promise<Font>} */
async function fetchFont(name) {
  const bytes = new Uint8Array(await (await fetchPacked(name)).arrayBuffer());
  game.fontArrived(name, bytes);
  game.wake();
  return { name, bytes };
}

/** Each font is fetched once, or again if that failed. @param {string} name */
function load(name) {
  const request = requests.get(name) ?? fetchFont(name);
  requests.set(name, request);
  request.catch(() => requests.delete(name));
  return request;
}

/** @param {string} language */
export function loadFontsOf(language) {
  return Promise.all(FONTS.filter((name) => [language, `${language}-bold`].includes(name)).map(load));
}

export function loadAllFonts() {
  return Promise.all(FONTS.map(load));
}
