// The parts of index.html.

/**
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} kind
 */
function find(selector, kind) {
  const element = document.querySelector(selector);
  if (element instanceof kind) return element;
  throw new Error(`index.html has no ${selector}`);
}

export const main = find("main", HTMLElement);
export const canvas = find("#game", HTMLCanvasElement);
export const controlList = find("#controls", HTMLElement);
export const speechLog = find("#speech", HTMLElement);
export const textField = find("#field", HTMLInputElement);
export const linesField = find("#lines", HTMLTextAreaElement);
export const fileField = find("#file", HTMLInputElement);
export const cover = find("#cover", HTMLElement);
export const progress = find("#cover progress", HTMLProgressElement);
export const status = find("#cover p", HTMLElement);
export const button = find("#cover button", HTMLButtonElement);
