// Long work, each piece in a worker with its own copy of the program.

import { host as files } from "./files.js";

/** @typedef {{ worker: Worker, share?: number, output?: string }} Task */

/** @type {Map<number, Task>} */
const tasks = new Map();
let lastId = 0;
/** @type {WebAssembly.Module} */
let program;
/** @type {Worker | undefined} */
let ready;

/** @param {WebAssembly.Module} compiled */
export function useProgram(compiled) {
  program = compiled;
}

export function keepWorkerReady() {
  if (!ready) {
    const worker = (ready = new Worker(new URL("worker.js", import.meta.url), { type: "module" }));
    // Its script has gone with this version of the site.
    worker.onerror = (event) => {
      event.preventDefault();
      if (ready === worker) ready = undefined;
    };
    worker.postMessage(/** @satisfies {ToWorker} */ ({ program }));
  }
  return ready;
}

/** @satisfies {Partial<PageHost>} */
export const host = {
  startTask(name, input) {
    const worker = keepWorkerReady();
    ready = undefined;
    /** @type {Task} */
    const task = { worker, share: 0 };
    worker.onmessage = (/** @type {MessageEvent<FromWorker>} */ { data }) => {
      if ("share" in data) task.share = data.share;
      else if ("bytes" in data) files.download(data.name, data.bytes);
      else [task.share, task.output] = [undefined, data.output];
    };
    worker.addEventListener("error", () => (task.share = undefined));
    worker.postMessage(/** @satisfies {ToWorker} */ ({ name, input, file: files.chosenFile() }));
    tasks.set(++lastId, task);
    return lastId;
  },
  taskShare: (id) => tasks.get(id)?.share,
  endTask(id) {
    const task = tasks.get(id);
    tasks.delete(id);
    // One that was stopped, or has crashed, cannot be used again.
    if (task?.output !== undefined && !ready) ready = task.worker;
    else task?.worker.terminate();
    keepWorkerReady();
    return task?.output;
  },
};
