/** For a page that can show without part of what the server keeps. */
import { connection } from "../api.js";
import { canOutlastServer } from "../host.js";
import { redraw } from "../router.js";

/** A weak signal neither answers nor fails. */
const PATIENCE_MS = 4000;

/**
 * Resolves to undefined if the server is away, and then draws the page again once it has answered.
 * @template T
 * @param {Promise<T>} asking
 * @param {AbortSignal} signal
 * @returns {Promise<T | undefined>}
 */
export function unlessAway(asking, signal) {
  if (!canOutlastServer()) return asking;
  return new Promise((resolve, reject) => {
    const waiting = new AbortController();
    const timer = setTimeout(resolve, PATIENCE_MS);
    function check() {
      if (!connection.away) return;
      waiting.abort();
      resolve(undefined);
    }
    connection.addEventListener("change", check, { signal: waiting.signal });
    check();
    asking
      .then((answer) => void (waiting.signal.aborted && !signal.aborted ? redraw() : resolve(answer)), reject)
      .finally(() => (clearTimeout(timer), waiting.abort()));
  });
}
