// Files that are chosen, dropped or pasted, and downloads.

import { isIos, isWebView } from "./device.js";
import { fileField } from "./elements.js";
import * as game from "./scurry.js";

/** As in `src/platform/browser/files.rs`, which tells the player. */
const MOST_BYTES = 100_000_000;
/** In milliseconds. Browsers drop downloads that come faster. */
const BETWEEN_DOWNLOADS = 200;
const DOWNLOAD_LIFETIME = 60_000;

/** @type {Uint8Array | undefined} */
let chosen;
let downloads = Promise.resolve();

/** A file that cannot be read, such as a folder, counts as empty. @param {File} file */
async function keep(file) {
  const read = () => file.arrayBuffer().catch(() => new ArrayBuffer(0));
  chosen = file.size > MOST_BYTES ? undefined : new Uint8Array(await read());
  return file.name;
}

/** @param {File} file */
export function drop(file) {
  keep(file).then(game.fileDropped);
}

/** @param {File} file */
async function handOver(file) {
  // Browsers inside apps drop downloads. The share sheet works there, and can also save or print.
  if ((isIos || isWebView) && navigator.canShare?.({ files: [file] })) {
    const refusal = await navigator.share({ files: [file] }).catch((error) => error);
    if (!refusal || refusal.name === "AbortError") return;
  }
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_LIFETIME);
  await new Promise((done) => setTimeout(done, BETWEEN_DOWNLOADS));
}

/** @satisfies {Partial<PageHost>} */
export const host = {
  chooseFile() {
    fileField.value = "";
    fileField.click();
  },
  chosenFile: () => chosen,
  download(name, bytes) {
    const file = new File([bytes.slice()], name);
    downloads = downloads.then(() => handOver(file));
  },
};

export function listen() {
  fileField.addEventListener("cancel", () => game.fileChosen());
  fileField.addEventListener("change", async () => {
    const file = fileField.files?.[0];
    game.fileChosen(file && (await keep(file)));
  });
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    const file = event.dataTransfer?.files[0];
    if (file) drop(file);
  });
}
