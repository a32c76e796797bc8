// Copy and paste. Where the browser refuses, as on a plain http site, the player does it in a box.

import { isHandheld } from "./device.js";
import { linesField, textField } from "./elements.js";
import { drop } from "./files.js";
import * as game from "./scurry.js";
import { say } from "./words.js";

/** Runs after the game's frame, which a box would hold up. */
const later = Promise.resolve();

/** @satisfies {Partial<PageHost>} */
export const host = {
  copy(text) {
    later.then(() => navigator.clipboard.writeText(text)).catch(() => prompt(say("copy"), text));
    // A link is for sending, so a phone also offers its share sheet. Closing that leaves the copy.
    if (isHandheld() && /^https?:/.test(text)) later.then(() => navigator.share?.({ url: text })).catch(() => {});
  },
  askForPaste() {
    later
      .then(() => navigator.clipboard.readText())
      .catch(() => prompt(say("paste")))
      .then((text) => text === null || game.pasted(text));
  },
};

export function listen() {
  addEventListener("paste", ({ target, clipboardData }) => {
    if (target === textField || target === linesField || !clipboardData) return;
    const [file] = clipboardData.files;
    if (file) drop(file);
    else game.pasted(clipboardData.getData("text"));
  });
}
