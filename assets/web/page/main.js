// Loads the game, and gives it the page.

import * as clipboard from "./clipboard.js";
import * as cover from "./cover.js";
import { canvas } from "./elements.js";
import * as field from "./field.js";
import * as files from "./files.js";
import "./keys.js";
import * as links from "./links.js";
import * as saves from "./saves.js";
import init, * as game from "./scurry.js";
import * as sound from "./sound.js";
import * as tasks from "./tasks.js";

/** The fonts, the interface and the view each take a frame to arrive. */
const FRAMES_TO_SHOW = 4;
/** A context that is lost sooner after the last, in milliseconds, would only be lost again. */
const SOON = 20_000;
/** The longest delay that a timer takes. */
const LONGEST_DELAY = 2 ** 31 - 1;

let frames = 0;
let alarm = 0;

/** @type {PageHost} */
const pageHost = {
  ...clipboard.host,
  ...field.host,
  ...files.host,
  ...links.host,
  ...saves.host,
  ...sound.host,
  ...tasks.host,
  width: () => innerWidth,
  height: () => innerHeight,
  startsWithTouch: () => matchMedia("(pointer: coarse)").matches,
  printLine: (line) => console.log(line),
  frameDrawn() {
    if (++frames !== FRAMES_TO_SHOW) return;
    cover.lift();
    canvas.focus();
    // Neither may slow the start.
    tasks.keepWorkerReady();
    navigator.serviceWorker?.register("service-worker.js").catch(console.warn);
  },
  wakeAfter(millis) {
    clearTimeout(alarm);
    alarm = window.setTimeout(game.wake, Math.min(Math.ceil(millis), LONGEST_DELAY));
  },
};

function hasWebGl2() {
  const context = document.createElement("canvas").getContext("webgl2");
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return Boolean(context);
}

/** The program is packed here, so that the download is small whatever the host does. */
async function compile() {
  const response = await fetch(new URL("scurry.wasm.gzip", import.meta.url));
  if (!response.ok || !response.body) throw new Error(`the program is missing (${response.status})`);
  let received = 0;
  const counter = new TransformStream({
    transform(chunk, out) {
      cover.showProgress((received += chunk.length) / Number("BYTES"));
      out.enqueue(chunk);
    },
  });
  const program = response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compileStreaming(new Response(program, { headers: { "Content-Type": "application/wasm" } }));
}

/** The run is saved at each move, so loading the page again brings everything back. */
function recover() {
  if (document.hidden) return document.addEventListener("visibilitychange", recover, { once: true });
  if (Date.now() - (history.state?.lostAt ?? 0) < SOON) return cover.fail("stopped");
  history.replaceState({ lostAt: Date.now() }, "");
  location.reload();
}

async function start() {
  cover.showProgress(0);
  const compiled = compile();
  if (!hasWebGl2()) return cover.fail("noWebGl");
  const program = await compiled;
  globalThis.host = pageHost;
  await init({ module_or_path: program });
  tasks.useProgram(program);
  [clipboard, files, links].forEach((part) => part.listen());
  canvas.addEventListener("webglcontextlost", recover);
  addEventListener("gamepadconnected", () => game.wake());
  addEventListener("error", () => cover.fail("stopped"));
  addEventListener("unhandledrejection", () => cover.fail("stopped"));
  game.play();
}

start().catch((error) => {
  console.error(error);
  cover.fail("notLoaded");
});
