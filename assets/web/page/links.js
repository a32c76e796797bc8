// The page's address, whose `#` part names a maze.

import * as game from "./scurry.js";

/** @satisfies {Partial<PageHost>} */
export const host = {
  address: () => location.origin + location.pathname,
  link() {
    // Chat programs escape a challenge's plus sign, and this undoes that without ever throwing.
    const escaped = location.hash.slice(1).replaceAll("+", "%2B").replaceAll("&", "%26");
    return new URLSearchParams(`text=${escaped}`).get("text") || undefined;
  },
  leaveLink() {
    if (location.hash) history.replaceState(history.state, "", location.pathname + location.search);
  },
};

export function listen() {
  addEventListener("hashchange", () => {
    const text = host.link();
    if (text) game.linkOpened(text);
  });
}
