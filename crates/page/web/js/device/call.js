/** The engine's calling convention, for the worker and for `scripts/site`. */

/** @typedef {{memory: WebAssembly.Memory, reserve: (length: number) => number, answer: () => number}} Engine */

/**
 * @typedef {object} Request
 * @property {string} method
 * @property {string} url
 * @property {string} [body]
 * @property {number} [now]
 * @property {string[]} [disabled]
 * @property {string} [site]
 * @property {string[]} [games] The lines that a reply has asked for.
 * @property {string} [words] The `engine.ftl` of its language. The engine keeps it.
 */

/** @typedef {"games" | {game: string}} Need */
/** @typedef {{id: string, line: string}} Stored */
/** @typedef {{need: Need} | {status: number, type: string, body: string, save: Stored[]}} Reply */

/**
 * @param {Engine} engine
 * @param {Request} request
 * @returns {Reply | {need: {words: string}}} The latter names a language whose `words` it lacks.
 */
export function call({ memory, reserve, answer }, request) {
  const random = [...crypto.getRandomValues(new Uint8Array(32))];
  const entropy = random.map((byte) => byte.toString(16).padStart(2, "0")).join("");
  const bytes = new TextEncoder().encode(JSON.stringify({ now: Date.now(), ...request, entropy }));
  // Either call may grow the memory, which leaves its earlier buffer empty.
  const room = reserve(bytes.length);
  new Uint8Array(memory.buffer, room).set(bytes);
  const reply = answer();
  const length = new DataView(memory.buffer).getUint32(reply, true);
  return JSON.parse(new TextDecoder().decode(new Uint8Array(memory.buffer, reply + 4, length)));
}
