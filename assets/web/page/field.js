// The text field that lies over the game's own. See `src/platform/browser/typing.rs`.

import { canvas, textField } from "./elements.js";
import * as game from "./scurry.js";

/** Where it was last put. The game has gone to another of its fields if this changes with new text. */
let place = "";

/** @satisfies {Partial<PageHost>} */
export const host = {
  showField(text, left, top, width, height) {
    const before = place;
    place = `${left} ${top}`;
    Object.assign(textField.style, { left: `${left}px`, top: `${top}px`, width: `${width}px`, height: `${height}px` });
    if (!textField.hidden && (place === before || text === undefined)) return;
    textField.value = text ?? "";
    textField.hidden = false;
    textField.focus();
    textField.select();
  },
  hideField() {
    if (textField.hidden) return;
    canvas.focus();
    textField.hidden = true;
  },
};

textField.addEventListener("input", () => game.typed(textField.value));
textField.addEventListener("keydown", (event) => {
  if (event.isComposing || !["Enter", "Escape", "Tab"].includes(event.key)) return;
  event.preventDefault();
  game.typingEnded(event.key);
});
