// An unseen element for each of the game's controls, and a log of what the game says. A screen reader
// reads and presses these, and Tab goes through them. See `src/platform/browser/screen_reader.rs`.

import { canvas, controlList, linesField, speechLog, textField } from "./elements.js";
import * as game from "./scurry.js";

/** The elements, by their controls' ids. @type {Map<string, HTMLElement>} */
const elements = new Map();
/** The control that had the game's focus in the last outline. @type {string | null} */
let focus = null;
let lastSpoken = 0;
/** Whether the page's focus is following the game's, which then needs no telling. */
let isFollowing = false;

/** @param {Control} control @returns {HTMLElement} */
function create({ id, role }) {
  if (role === "Label" || role === "Image") return document.createElement("p");
  const element = document.createElement(role === "Slider" ? "input" : "button");
  if (element instanceof HTMLInputElement) {
    element.type = "range";
    element.addEventListener("input", () => game.controlSet(id, element.valueAsNumber));
  } else {
    element.addEventListener("click", () => game.controlPressed(id));
  }
  element.addEventListener("focus", () => isFollowing || game.controlFocused(id));
  return element;
}

/** @param {HTMLElement} element @param {string} name @param {unknown} value With `null`, it is removed. */
function set(element, name, value) {
  if (value === null) element.removeAttribute(name);
  else if (element.getAttribute(name) !== String(value)) element.setAttribute(name, String(value));
}

/** @param {HTMLElement} element @param {Control} control */
function update(element, { role, name, value, number, range, isOn, place: [left, top, width, height] }) {
  set(element, "style", `left: ${left}px; top: ${top}px; width: ${width}px; height: ${height}px`);
  if (element instanceof HTMLInputElement) {
    set(element, "aria-label", name);
    set(element, "min", range?.[0] ?? null);
    set(element, "max", range?.[1] ?? null);
    element.valueAsNumber = number ?? 0;
    return;
  }
  const shown = value || number;
  const words = shown === null ? name : `${name}: ${shown}`;
  if (element.textContent !== words) element.textContent = words;
  set(element, "role", role === "CheckBox" ? "checkbox" : null);
  set(element, role === "CheckBox" ? "aria-checked" : "aria-pressed", isOn);
  set(element, "aria-haspopup", role === "ComboBox" || null);
}

/** @param {Control[]} controls */
function showControls(controls) {
  const roles = new Map(controls.map((control) => [control.id, control.role]));
  for (const [id, element] of elements) {
    // egui numbers a control by its place, so on another page the same id may be another kind of thing.
    if (roles.get(id) === element.dataset.role) continue;
    if (element === document.activeElement) canvas.focus();
    element.remove();
    elements.delete(id);
  }
  controls.forEach((control, index) => {
    const element = elements.get(control.id) ?? create(control);
    element.dataset.role = control.role;
    elements.set(control.id, element);
    update(element, control);
    // Moving an element would take the focus from it.
    if (controlList.children[index] !== element) controlList.insertBefore(element, controlList.children[index] ?? null);
  });
}

/** @param {Outline} outline */
function followFocus(outline) {
  const fields = [textField, linesField];
  const name = outline.controls.find((control) => control.id === outline.focus)?.name;
  fields.forEach((field) => set(field, "aria-label", name ?? null));
  if (outline.focus === focus) return;
  focus = outline.focus;
  const target = focus === null ? canvas : elements.get(focus);
  const isInGame = document.activeElement === canvas || controlList.contains(document.activeElement);
  if (isInGame) target?.focus({ preventScroll: true });
}

/** A reader speaks only what is added to a log. @param {Outline["speech"]} lines */
function speak(lines) {
  for (const [number, words] of lines.filter(([number]) => number > lastSpoken)) {
    speechLog.append(Object.assign(document.createElement("p"), { textContent: words }));
    lastSpoken = number;
  }
  while (speechLog.children.length > lines.length) speechLog.firstElementChild?.remove();
}

/** Goes from the text field to the control before or after the one that it lies over. @param {1 | -1} way */
export function leaveField(way) {
  const stops = [canvas, ...controlList.querySelectorAll("button, input")];
  const next = stops[stops.indexOf(elements.get(focus ?? "") ?? canvas) + way] ?? canvas;
  if (next instanceof HTMLElement) next.focus({ preventScroll: true });
  if (next === canvas) game.controlFocused();
}

/** @satisfies {Partial<PageHost>} */
export const host = {
  showOutline(json) {
    /** @type {Outline} */
    const outline = JSON.parse(json);
    // Moving the focus calls into the game, which must first finish its frame.
    queueMicrotask(() => {
      isFollowing = true;
      set(canvas, "aria-label", outline.board);
      showControls(outline.controls);
      followFocus(outline);
      speak(outline.speech);
      isFollowing = false;
    });
  },
};

/** A control keeps the keys that work it. The game gets the others, as it does on the desktop. @param {KeyboardEvent} event */
function passKeyOn(event) {
  const own = event.target instanceof HTMLInputElement ? /^(Tab|Arrow.*|Home|End|Page.*)$/ : /^(Tab|Enter| )$/;
  if (!own.test(event.key) && !canvas.dispatchEvent(new KeyboardEvent(event.type, event))) event.preventDefault();
}

export function listen() {
  controlList.addEventListener("keydown", passKeyOn);
  controlList.addEventListener("keyup", passKeyOn);
  canvas.addEventListener("focus", ({ relatedTarget }) => {
    const isFromField = relatedTarget === textField || relatedTarget === linesField;
    if (!isFollowing && !isFromField && focus !== null) game.controlFocused();
  });
}
