// Saves, in local storage, and for one tab in session storage. Even naming either throws where it is blocked.

import { isFramed, isInstalled, isIos, isSafari, isWebView } from "./device.js";

const FIRST_PREFIX = "scurry/";
/** Under this key is the folder of the site that has the first prefix, and whether it found saves there. */
const FIRST_SITE = "scurry first site";

/** Hosts such as itch.io put each upload in a newly numbered folder, and it is still the same site. */
const folder = new URL(".", location.href).pathname.replace(/\/\d{6}[\d-]*(?=\/)/g, "");

/** @param {string} prefix */
const savesUnder = (prefix) => Object.keys(localStorage).filter((key) => key.startsWith(prefix));

/**
 * All the sites of one origin share its storage. The first to be opened keeps the plain prefix, and each
 * other has its folder in its own. Saves from before any site was noted may be anyone's, so all get them.
 * With no room for a copy, a site goes on sharing them.
 */
function choosePrefix() {
  const first = JSON.parse(localStorage.getItem(FIRST_SITE) ?? "null");
  if (!first) localStorage.setItem(FIRST_SITE, JSON.stringify({ folder, inherited: savesUnder(FIRST_PREFIX).length > 0 }));
  if (!first || first.folder === folder) return FIRST_PREFIX;
  const prefix = `scurry ${folder} `;
  if (first.inherited && savesUnder(prefix).length === 0 && !copySaves(prefix)) return FIRST_PREFIX;
  return prefix;
}

/** Copies all the first site's saves, or none if there is no room for all. @param {string} prefix */
function copySaves(prefix) {
  try {
    for (const key of savesUnder(FIRST_PREFIX)) {
      localStorage.setItem(prefix + key.slice(FIRST_PREFIX.length), localStorage.getItem(key) ?? "");
    }
    return true;
  } catch {
    for (const key of savesUnder(prefix)) localStorage.removeItem(key);
    return false;
  }
}

let prefix = FIRST_PREFIX;
let hadSaves = false;
try {
  prefix = choosePrefix();
  hadSaves = savesUnder(prefix).length > 0;
} catch {
  // Storage is blocked or full. The game says so when it first saves.
}

export const hasSaves = () => hadSaves;

let hasAskedToKeep = false;
/** Until the browser has answered, there is no reason to worry the player. */
let isKept = true;

/** @satisfies {Partial<PageHost>} */
export const host = {
  readSave(name) {
    try {
      return localStorage.getItem(prefix + name) ?? undefined;
    } catch {
      return undefined;
    }
  },
  writeSave(name, text) {
    try {
      if (text === undefined) localStorage.removeItem(prefix + name);
      else localStorage.setItem(prefix + name, text);
      return true;
    } catch {
      return false;
    }
  },
  readTabSave(name) {
    try {
      return sessionStorage.getItem(prefix + name) ?? undefined;
    } catch {
      return undefined;
    }
  },
  writeTabSave(name, text) {
    try {
      // If there is no room for the new one, the old one must not come back at a reload.
      sessionStorage.removeItem(prefix + name);
      sessionStorage.setItem(prefix + name, text);
    } catch {
      // A reload then goes on with the run that any tab saved last.
    }
  },
  askToKeepSaves() {
    if (hasAskedToKeep) return;
    hasAskedToKeep = true;
    Promise.resolve(navigator.storage?.persist?.())
      .catch(() => false)
      .then((isGranted) => (isKept = Boolean(isGranted)));
  },
  // Other browsers clear a site's storage only when the disk is nearly full.
  mayForgetSaves: () => !isKept && !isInstalled && (isSafari || isWebView || isFramed),
  hasSeparateSaves: () => isIos && isInstalled,
};
