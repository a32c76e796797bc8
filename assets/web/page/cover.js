// What covers the game while it loads, or when it cannot run.

import { button, cover, progress, status } from "./elements.js";
import { words } from "./words.js";

let hasFailed = false;

/** @param {number} share */
export function showProgress(share) {
  if (hasFailed) return;
  progress.value = share;
  if (share === 0) status.textContent = words.loading;
}

export function lift() {
  cover.hidden = !hasFailed;
}

/** @param {"noWebGl" | "notLoaded" | "stopped"} why */
export function fail(why) {
  hasFailed = true;
  status.textContent = words[why];
  button.textContent = words.again;
  button.onclick = () => location.reload();
  [cover.hidden, button.hidden, progress.hidden] = [false, false, true];
}
