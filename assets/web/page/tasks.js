// Long work, each piece in a worker. Workers run the toolkit, a second program that is fetched once play has begun.

import { fetchPacked } from "./download.js";
import { host as files } from "./files.js";
import { fetchFiles } from "./late-files.js";

/** @typedef {{ worker: Promise<Worker>, share?: number, output?: string }} Task */

/** @type {Map<number, Task>} */
const tasks = new Map();
let lastId = 0;
/** @type {Promise<[script: string, program: WebAssembly.Module]> | undefined} */
let code;
/** @type {Promise<Worker> | undefined} */
let ready;
/** The workers that have been sent the fonts and the translations. @type {WeakSet<Worker>} */
const equipped = new WeakSet();

/** @param {string} name */
async function fetchText(name) {
  const response = await fetch(new URL(name, import.meta.url));
  if (!response.ok) throw new Error(`${name} is missing (${response.status})`);
  return response.text();
}

async function fetchScript() {
  const keep = (/** @type {string} */ text) => URL.createObjectURL(new Blob([text], { type: "text/javascript" }));
  const [worker, bindings] = await Promise.all(["worker.js", "toolkit.js"].map(fetchText));
  return keep(worker.replace("./toolkit.js", keep(bindings)));
}

async function startWorker() {
  // The code is kept in memory, since a new release removes it from the site while this tab may still be open.
  code ??= Promise.all([fetchScript(), WebAssembly.compileStreaming(fetchPacked("toolkit"))]);
  const [script, program] = await code;
  const worker = new Worker(script, { type: "module" });
  worker.postMessage(/** @satisfies {ToWorker} */ ({ program }));
  return worker;
}

export function keepWorkerReady() {
  ready ??= startWorker();
  // The next task tries the network again.
  ready.catch(() => (ready = code = undefined));
  return ready;
}

/** @param {Task} task @param {string} name @param {string} input @param {boolean} writesPages */
async function run(task, name, input, writesPages) {
  const file = files.chosenFile();
  const worker = await task.worker;
  const lateFiles = writesPages && !equipped.has(worker) ? await fetchFiles() : [];
  if (writesPages) equipped.add(worker);
  worker.onmessage = (/** @type {MessageEvent<FromWorker>} */ { data }) => {
    if ("share" in data) task.share = data.share;
    else if ("bytes" in data) files.download(data.name, data.bytes);
    else [task.share, task.output] = [undefined, data.output];
  };
  worker.onerror = () => (task.share = undefined);
  worker.postMessage(/** @satisfies {ToWorker} */ ({ name, input, file, lateFiles }));
}

/** @satisfies {Partial<PageHost>} */
export const host = {
  startTask(name, input, writesPages) {
    /** @type {Task} */
    const task = { worker: keepWorkerReady(), share: 0 };
    ready = undefined;
    run(task, name, input, writesPages).catch(() => (task.share = undefined));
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
