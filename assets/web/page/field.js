// The text field that lies over the game's own. See `src/platform/browser/typing.rs`.

import { canvas, linesField, textField } from "./elements.js";
import { leaveField } from "./outline.js";
import * as game from "./scurry.js";

/** Where it was last put. The game has gone to another of its fields if this changes with new text. */
let place = "";

/** @satisfies {Partial<PageHost>} */
export const host = {
  showField(text, left, top, width, height, hasLines) {
    const [field, other] = hasLines ? [linesField, textField] : [textField, linesField];
    const before = place;
    place = `${left} ${top}`;
    const { x, y } = canvas.getBoundingClientRect();
    Object.assign(field.style, { left: `${x + left}px`, top: `${y + top}px`, width: `${width}px`, height: `${height}px` });
    if (!field.hidden && (place === before || text === undefined || text === field.value)) return;
    field.value = text ?? "";
    field.hidden = false;
    field.focus();
    other.hidden = true;
    // One line is usually typed over, and a list is added to.
    if (field === textField) field.select();
  },
  hideField() {
    if (textField.hidden && linesField.hidden) return;
    if (document.activeElement === textField || document.activeElement === linesField) canvas.focus();
    textField.hidden = linesField.hidden = true;
  },
};

/** Safari ends a composition before it reports the Enter that did so. Only this key code gives that away. */
const isComposing = (/** @type {KeyboardEvent} */ event) => event.isComposing || event.keyCode === 229;

/**
 * @param {HTMLInputElement | HTMLTextAreaElement} field
 * @param {string[]} endings The keys that end the typing.
 */
function passOn(field, endings) {
  field.addEventListener("input", () => game.typed(field.value));
  field.addEventListener("keydown", (event) => {
    if (!(event instanceof KeyboardEvent) || isComposing(event) || !endings.includes(event.key)) return;
    event.preventDefault();
    if (event.key === "Tab") leaveField(event.shiftKey ? -1 : 1);
    else game.typingEnded(event.key);
  });
}

passOn(textField, ["Enter", "Escape", "Tab"]);
passOn(linesField, ["Escape", "Tab"]);
