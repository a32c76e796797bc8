// The fonts and the translations, which the program starts without. See `src/late_files.rs`.

import { LATE_FILES } from "./built.js";
import { fetchPacked } from "./download.js";
import * as game from "./scurry.js";

/** @type {Map<string, Promise<LateFile>>} */
const requests = new Map();

/** @param {string} name @returns {Promise<LateFile>} */
async function fetchFile(name) {
  return { name, bytes: new Uint8Array(await (await fetchPacked(name)).arrayBuffer()) };
}

/** Each file is fetched once, or again if that failed. @param {string} name */
function fetchOnce(name) {
  const request = requests.get(name) ?? fetchFile(name);
  requests.set(name, request);
  request.catch(() => requests.delete(name));
  return request;
}

/** English stands in for any message that is missing. @param {string} language */
export function filesOf(language) {
  return LATE_FILES.filter((name) => name === "en.ftl" || [".", "-bold."].some((rest) => name.startsWith(language + rest)));
}

export const allMessages = LATE_FILES.filter((name) => name.endsWith(".ftl"));

export function fetchFiles(names = LATE_FILES) {
  return Promise.all(names.map(fetchOnce));
}

/** A file is asked for at the start, for its language, and with all the rest. @type {Set<string>} */
const given = new Set();

/** Each file is copied into the game's memory only once. @param {LateFile[]} files */
export function giveToGame(files) {
  for (const { name, bytes } of files) {
    if (!given.has(name)) game.fileArrived(name, bytes);
    given.add(name);
  }
  game.wake();
}
