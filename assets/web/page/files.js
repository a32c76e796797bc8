// Files that are chosen, dropped or pasted, and downloads.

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

/** @satisfies {Partial<PageHost>} */
export const host = {
  chooseFile() {
    fileField.value = "";
    fileField.click();
  },
  chosenFile: () => chosen,
  download(name, bytes) {
    const file = new Blob([bytes.slice()]);
    downloads = downloads.then(() => {
      const href = URL.createObjectURL(file);
      Object.assign(document.createElement("a"), { href, download: name }).click();
      setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_LIFETIME);
      return new Promise((done) => setTimeout(done, BETWEEN_DOWNLOADS));
    });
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
