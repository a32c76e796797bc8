// Runs the tasks that `tasks.js` sends.

import init, { fileArrived, runTask } from "./toolkit.js";

/** The least change in progress that is worth a message. */
const STEP = 0.01;

/** @type {Promise<unknown>} */
let started;
const tell = (/** @type {FromWorker} */ message) => postMessage(message);

onmessage = async (/** @type {MessageEvent<ToWorker>} */ { data }) => {
  if ("program" in data) return void (started = init({ module_or_path: data.program }));
  let reported = 0;
  globalThis.host = {
    chosenFile: () => data.file,
    download: (name, bytes) => tell({ name, bytes: bytes.slice() }),
    reportShare(share) {
      if (Math.abs(share - reported) >= STEP) tell({ share: (reported = share) });
    },
  };
  try {
    await started;
    for (const { name, bytes } of data.lateFiles) fileArrived(name, bytes);
    tell({ output: runTask(data.name, data.input) });
  } catch (error) {
    console.error(error);
    tell({ output: undefined });
  }
};
