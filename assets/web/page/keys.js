// Which keys and gestures are the game's, and which the browser keeps.

import { canvas } from "./elements.js";

/** The game never sees these. A paste reaches it as an event, which needs no permission. */
const isBrowsers = (/** @type {KeyboardEvent} */ event) =>
  ["Tab", "F5", "F6", "F11", "F12"].includes(event.key) || (isCommand(event) && event.code === "KeyV");

const isCommand = (/** @type {KeyboardEvent} */ event) => event.ctrlKey || event.metaKey;

addEventListener(
  "keydown",
  (event) => {
    if (event.target !== canvas) return;
    if (isBrowsers(event)) return event.stopPropagation();
    if (isCommand(event) ? /^[yz]$/i.test(event.key) : !event.altKey) event.preventDefault();
  },
  { capture: true },
);

// The right button rubs out and the wheel zooms. A touch must not be followed by a made-up click.
for (const kind of ["contextmenu", "wheel", "touchend"]) {
  canvas.addEventListener(kind, (event) => event.cancelable && event.preventDefault(), { passive: false });
}
