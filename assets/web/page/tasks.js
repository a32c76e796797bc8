// Long work, each piece in a worker with its own copy of the program.

import { host as files } from "./files.js";
import { loadAllFonts } from "./fonts.js";

/** @typedef {{ worker: Promise<Worker>, share?: number, output?: string }} Task */

/** @type {Map<number, Task>} */
const tasks = new Map();
let lastId = 0;
/** @type {WebAssembly.Module} */
let program;
/** @type {Promise<string> | undefined} */
let script;
/** @type {Promise<Worker> | undefined} */
let ready;

/** @param {WebAssembly.Module} compiled */
export function useProgram(compiled) {
  program = compiled;
}

/** @param {string} name */
async function fetchText(name) {
  const response = await fetch(new URL(name, import.meta.url));
  if (!response.ok) throw new Error(`${name} is missing (${response.status})`);
  return response.text();
}

/** Keeps the worker's code in memory. A new release removes it from the site while this tab may still be open. */
async function keepScript() {
  const keep = (/** @type {string} */ text) => URL.createObjectURL(new Blob([text], { type: "text/javascript" }));
  const [worker, bindings] = await Promise.all(["worker.js", "scurry.js"].map(fetchText));
  return keep(worker.replace("./scurry.js", keep(bindings)));
}

async function startWorker() {
  const worker = new Worker(await (script ??= keepScript()), { type: "module" });
  worker.postMessage(/** @satisfies {ToWorker} */ ({ program }));
  return worker;
}

export function keepWorkerReady() {
  ready ??= startWorker();
  // The next task tries the network again.
  ready.catch(() => (ready = script = undefined));
  return ready;
}

/** @param {Task} task @param {string} name @param {string} input @param {boolean} needsFonts */
async function run(task, name, input, needsFonts) {
  const file = files.chosenFile();
  const [worker, fonts] = await Promise.all([task.worker, needsFonts ? loadAllFonts() : []]);
  worker.onmessage = (/** @type {MessageEvent<FromWorker>} */ { data }) => {
    if ("share" in data) task.share = data.share;
    else if ("bytes" in data) files.download(data.name, data.bytes);
    else [task.share, task.output] = [undefined, data.output];
  };
  worker.onerror = () => (task.share = undefined);
  worker.postMessage(/** @satisfies {ToWorker} */ ({ name, input, file, fonts }));
}

/** @satisfies {Partial<PageHost>} */
export const host = {
  startTask(name, input, needsFonts) {
    /** @type {Task} */
    const task = { worker: keepWorkerReady(), share: 0 };
    ready = undefined;
    run(task, name, input, needsFonts).catch(() => (task.share = undefined));
    tasks.set(++lastId, task);
    return lastId;
  },
  taskShare: (id) => tasks.get(id)?.share,
  endTask(id) {
    const task = tasks.get(id);
    tasks.delete(id);
    // One that was stopped, or has crashed, cannot be used again.
    if (task?.output !== undefined && !ready) ready = task.worker;
    else task?.worker.then((worker) => worker.terminate(), console.warn);
    keepWorkerReady();
    return task?.output;
  },
};
