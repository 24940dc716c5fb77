/** Runs the engine off the page's thread: one request in, one reply out. `crates/browser` defines both. */
/** @import { Engine, Request } from "./call.js" */
import { call } from "./call.js";

/** @returns {Promise<Engine>} */
async function load() {
  const response = await fetch(new URL("../../engine.wasm", import.meta.url));
  if (!response.ok) throw new Error(`The engine did not load: ${response.status}`);
  // Compiling while it arrives, and keeping the result for next time, needs a type that not every server sends.
  const { instance } = await (response.headers.get("Content-Type") === "application/wasm"
    ? WebAssembly.instantiateStreaming(response)
    : WebAssembly.instantiate(await response.arrayBuffer()));
  return /** @type {Engine} */ (instance.exports);
}

/** Without them the engine answers in English, and asks again next time. @param {string} tag */
const wordsOf = (tag) =>
  fetch(new URL(`../../words/${tag}/engine.ftl`, import.meta.url))
    .then((response) => (response.ok ? response.text() : ""))
    .catch(() => "");

/** @param {Engine} engine @param {Request} request */
async function answer(engine, request) {
  const reply = call(engine, request);
  const need = "need" in reply && reply.need;
  if (typeof need !== "object" || !("words" in need)) return reply;
  return call(engine, { ...request, words: await wordsOf(need.words) });
}

load().then(
  (engine) => {
    // A trap counts as uncaught, and the page then replaces this worker.
    onmessage = ({ data }) => answer(engine, data).then((reply) => postMessage(reply), reportError);
    postMessage(true);
  },
  () => postMessage(false),
);
