// The page's address, whose `#` part names a maze, and the browser's history.
//
// Each dialog or sheet that is open has an entry in the history, so that Back closes it and stays on the
// page. The entry's state holds its `depth`, which is how many were open.

import { isFramed } from "./device.js";
import * as game from "./scurry.js";

/** @returns {number} */
const depth = () => history.state?.depth ?? 0;

let layers = 0;
let lastDepth = depth();
/** Set while the address has a link that the game has left. @type {{ staysInHistory: boolean } | undefined} */
let leaving;
/** Whether the history is moving because this file asked it to. */
let isMoving = false;

/** @param {number} steps */
function goBack(steps) {
  isMoving = true;
  history.go(-steps);
}

/** Brings the history into line with the game. Going back takes a moment, and this is called again after it. */
function follow() {
  if (isMoving) return;
  if (leaving && depth() > 0) return goBack(depth());
  if (leaving) {
    const change = leaving.staysInHistory ? "pushState" : "replaceState";
    leaving = undefined;
    history[change](history.state, "", location.pathname + location.search);
  }
  if (depth() > layers) return goBack(depth() - layers);
  for (let next = depth() + 1; next <= layers; next++) history.pushState({ depth: next }, "");
  lastDepth = depth();
}

/** @satisfies {Partial<PageHost>} */
export const host = {
  address: () => (isFramed ? undefined : location.origin + location.pathname),
  link() {
    // Chat programs escape a challenge's plus sign, and this undoes that without ever throwing.
    const escaped = location.hash.slice(1).replaceAll("+", "%2B").replaceAll("&", "%26");
    return new URLSearchParams(`text=${escaped}`).get("text") || undefined;
  },
  leaveLink(staysInHistory) {
    if (!location.hash) return;
    leaving ??= { staysInHistory };
    // A browser may refuse to change the history, and that must not throw into the game's frame.
    queueMicrotask(follow);
  },
  showLayers(count) {
    layers = count;
    if (depth() !== count) queueMicrotask(follow);
  },
};

export function listen() {
  addEventListener("popstate", () => {
    const closed = isMoving ? 0 : Math.max(lastDepth - depth(), 0);
    for (let count = 0; count < closed; count++) game.backPressed();
    layers = Math.max(layers - closed, 0);
    lastDepth = depth();
    isMoving = false;
    follow();
  });
  addEventListener("hashchange", () => {
    const text = host.link();
    if (text) game.linkOpened(text);
    else game.linkLeft();
  });
}
