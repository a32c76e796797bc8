// What covers the game while it loads, or when it cannot run.

import { button, cover, progress, status } from "./elements.js";
import { say } from "./words.js";

let hasFailed = false;

/** @param {number} share */
export function showProgress(share) {
  if (hasFailed) return;
  progress.value = share;
  if (share === 0) status.textContent = say("loading");
}

export function lift() {
  cover.hidden = !hasFailed;
}

/** @param {"no-graphics" | "not-loaded" | "stopped"} why */
export function fail(why) {
  hasFailed = true;
  status.textContent = say(why);
  button.textContent = say("again");
  button.onclick = () => location.reload();
  [cover.hidden, button.hidden, progress.hidden] = [false, false, true];
}
