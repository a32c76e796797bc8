// Loads the game, and gives it the page.

import { PROGRAM_BYTES } from "./built.js";
import * as clipboard from "./clipboard.js";
import * as cover from "./cover.js";
import * as device from "./device.js";
import { fetchPacked } from "./download.js";
import { canvas } from "./elements.js";
import * as field from "./field.js";
import * as files from "./files.js";
import * as graphics from "./graphics.js";
import "./keys.js";
import { allMessages, fetchFiles, filesOf, giveToGame } from "./late-files.js";
import * as links from "./links.js";
import * as outline from "./outline.js";
import * as saves from "./saves.js";
import init, * as game from "./scurry.js";
import * as sound from "./sound.js";
import * as tasks from "./tasks.js";
import { useLanguage } from "./words.js";

/** The fonts, the interface and the view each take a frame to arrive. */
const FRAMES_TO_SHOW = 4;
/** The longest delay that a timer takes. */
const LONGEST_DELAY = 2 ** 31 - 1;

let frames = 0;
let alarm = 0;
/** The game is not shown without the fonts and the messages of its language. @type {Promise<unknown>} */
let ownFiles = Promise.resolve();

/** @type {PageHost} */
const pageHost = {
  ...clipboard.host,
  ...device.host,
  ...field.host,
  ...files.host,
  ...graphics.host,
  ...links.host,
  ...outline.host,
  ...saves.host,
  ...sound.host,
  ...tasks.host,
  printLine: (line) => console.log(line),
  showLanguage(tag) {
    useLanguage(tag);
    ownFiles = fetchFiles(filesOf(tag)).then(giveToGame);
  },
  frameDrawn() {
    frames++;
    if (frames === 1) graphics.preferFirstVertex();
    if (frames === FRAMES_TO_SHOW) ownFiles.then(show, giveUp);
  },
  wakeAfter(millis) {
    clearTimeout(alarm);
    alarm = window.setTimeout(game.wake, Math.min(Math.ceil(millis), LONGEST_DELAY));
  },
};

function show() {
  cover.lift();
  canvas.focus();
  // None of these may slow the start.
  tasks.keepWorkerReady();
  fetchFiles()
    .then(giveToGame)
    .catch(console.warn)
    .then(() => navigator.serviceWorker?.register("service-worker.js"))
    .catch(console.warn);
}

/** @param {unknown} error */
function giveUp(error) {
  console.error(error);
  cover.fail("not-loaded");
}

/**
 * Only an error that has passed through the program leaves it unable to go on. Others come from
 * extensions, or from the scripts that apps put into the pages that they show.
 * @param {unknown} error
 */
function stopIfFatal(error) {
  const isFatal = error instanceof WebAssembly.RuntimeError || (error instanceof Error && /wasm[-:]/.test(error.stack ?? ""));
  if (isFatal) cover.fail("stopped");
}

async function start() {
  cover.showProgress(0);
  const compiled = WebAssembly.compileStreaming(fetchPacked("scurry", (bytes) => cover.showProgress(bytes / PROGRAM_BYTES)));
  if (!graphics.hasWebGl2()) return cover.fail("no-graphics");
  // The game has things to say from its first frame, and a save may have chosen any language.
  const firstFiles = fetchFiles(saves.hasSaves() ? allMessages : filesOf(document.documentElement.lang));
  const [program, words] = await Promise.all([compiled, firstFiles]);
  globalThis.host = pageHost;
  await init({ module_or_path: program });
  giveToGame(words);
  [clipboard, files, graphics, links, outline].forEach((part) => part.listen());
  addEventListener("gamepadconnected", () => game.wake());
  addEventListener("error", ({ error }) => stopIfFatal(error));
  addEventListener("unhandledrejection", ({ reason }) => stopIfFatal(reason));
  game.play();
}

start().catch(giveUp);
