/** The workers that run the engine. There is one, and more only while long work keeps a request waiting. */
/** @import { Reply, Request } from "./call.js" */
import { t } from "../say.js";

const MOST_WORKERS = 3;
const PATIENCE_MS = 300;

/** @type {Worker[]} */
const idle = [];
/** @type {{request: Request, resolve: (reply: Reply) => void, reject: (error: Error) => void}[]} */
const waiting = [];
let running = 0;
/** @type {Promise<void> | undefined} */
let starting;

export const hasArrived = () => running > 0;

/** Rejects if the engine could not be fetched. The next call tries again. */
export const start = () => (running ? Promise.resolve() : hire());

function hire() {
  return (starting ??= new Promise((resolve, reject) => {
    const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
    /** @param {boolean} isReady */
    function settle(isReady) {
      starting = undefined;
      if (!isReady) return (worker.terminate(), reject(new Error(t("away-loading"))));
      running++;
      employ(worker);
      resolve();
    }
    worker.onmessage = ({ data }) => settle(data);
    worker.onerror = () => settle(false);
  }));
}

/** @param {Worker} worker */
function employ(worker) {
  const job = waiting.shift();
  if (!job) return void idle.push(worker);
  worker.onmessage = ({ data }) => {
    job.resolve(data);
    employ(worker);
  };
  worker.onerror = (event) => {
    event.preventDefault();
    worker.terminate();
    running--;
    const error = { status: 500, code: "internal", message: t("engine-failed") };
    job.resolve({ status: 500, type: "application/json", body: JSON.stringify({ error }), save: [] });
    if (waiting.length) start().catch((cause) => waiting.splice(0).forEach(({ reject }) => reject(cause)));
  };
  worker.postMessage(job.request);
}

/** @param {Request} request @returns {Promise<Reply>} */
export async function answer(request) {
  await start();
  return new Promise((resolve, reject) => {
    const job = { request, resolve, reject };
    waiting.push(job);
    const worker = idle.pop();
    if (worker) return employ(worker);
    // If no other starts, the busy one comes to it in the end.
    setTimeout(() => waiting.includes(job) && running < MOST_WORKERS && hire().catch(() => {}), PATIENCE_MS);
  });
}
