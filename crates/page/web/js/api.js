/** Requests to the server, repeated while it is away wherever repeating is safe. */
/** @import { ErrorDetail } from "./types.js" */
import { request, standalone } from "./host.js";
import { t } from "./say.js";

const TIMEOUT_MS = 20_000;
const FIRST_PAUSE_MS = 250;
const LONGEST_PAUSE_MS = 4000;
/** No answer at all, too many requests, or a proxy or server that cannot serve just now. */
const PASSING_STATUSES = [0, 429, 502, 503, 504];

export class ApiError extends Error {
  /** @param {Omit<ErrorDetail, "code"> & {code: ErrorDetail["code"] | "away"}} error */
  constructor({ status, code, message, param, offers = [] }) {
    super(code === "away" ? message : t("refusal", { reason: message }));
    this.status = status;
    this.code = code;
    this.param = param;
    this.offers = offers;
  }
}

/** Fires `change` when `away` changes. */
export const connection = new (class extends EventTarget {
  /**
   * Whom the page is drawn for: an account's name, or "" for a guest. Requests say so, and the
   * server refuses them if the cookie has meanwhile become somebody else's.
   * @type {string | undefined}
   */
  player;
  /** Finds out who is playing after such a refusal. */
  onRefused = async () => {};
  /** @type {((path: string, reply: any) => void) | undefined} */
  onReply;
  /** Ends a login that the player has left while the server could not be told. */
  beforeSending = async () => {};
  /** @type {Set<symbol>} */
  #waiting = new Set();

  get away() {
    return this.#waiting.size > 0;
  }

  /** @param {symbol} request @param {boolean} waiting */
  mark(request, waiting) {
    const before = this.away;
    if (waiting) this.#waiting.add(request);
    else this.#waiting.delete(request);
    if (this.away !== before) this.dispatchEvent(new Event("change"));
  }
})();

/**
 * Sends a request once.
 * @param {string} method
 * @param {string} path
 * @param {object} [body]
 * @param {AbortSignal} [patience] When to give up on a reply.
 * @returns {Promise<any>}
 */
export async function send(method, path, body, patience = AbortSignal.timeout(TIMEOUT_MS)) {
  if (path !== "logout") await connection.beforeSending();
  let status = 0;
  let reply;
  const headers = new Headers(body && { "Content-Type": "application/json" });
  const player = path.startsWith("whoami") ? undefined : connection.player;
  if (player !== undefined) headers.set("Mastermind-Player", `${new URLSearchParams({ account: player })}`);
  const [route, search] = path.split("?");
  const query = new URLSearchParams(search);
  // A room's key stays out of the address, which proxies log.
  const key = query.get("key");
  if (key) headers.set("Mastermind-Key", key);
  query.delete("key");
  try {
    const response = await request(key ? `${route}?${query}` : path, {
      method,
      headers,
      body: body && JSON.stringify(body),
      signal: patience,
    });
    if (response.ok) {
      reply = await (route.endsWith(".csv") ? response.blob() : response.json());
      connection.onReply?.(path, reply);
      return reply;
    }
    status = response.status;
    reply = await response.json();
  } catch {
    // No reply, or one that is not the API's: the fallback below describes both.
  }
  if (status === 401 && player !== undefined) await connection.onRefused();
  const message = standalone ? t("away-loading") : t("away-server");
  throw new ApiError(reply?.error ?? { status, code: "away", message });
}

/**
 * Sends a request that does no harm twice, until the server answers or `signal` aborts.
 * @param {string} method
 * @param {string} path
 * @param {object} [body]
 * @param {AbortSignal} [signal]
 * @returns {Promise<any>}
 */
export async function insist(method, path, body, signal) {
  const waiter = Symbol(path);
  try {
    for (let pause = FIRST_PAUSE_MS; ; pause = Math.min(2 * pause, LONGEST_PAUSE_MS)) {
      signal?.throwIfAborted();
      try {
        return await send(method, path, body);
      } catch (error) {
        // A refusal that blames an argument is the player's to read.
        if (!failedWith(error, ...PASSING_STATUSES) || (error instanceof ApiError && error.param))
          throw error;
      }
      connection.mark(waiter, true);
      await new Promise((resume) => setTimeout(resume, pause));
    }
  } finally {
    connection.mark(waiter, false);
  }
}

/**
 * Reads from the API.
 * @param {string} path
 * @param {AbortSignal} [signal]
 * @param {Record<string, string>} [query]
 * @returns {Promise<any>}
 */
export function get(path, signal, query) {
  return insist("GET", query ? `${path}?${new URLSearchParams(query)}` : path, undefined, signal);
}

/** @param {unknown} error @param {...(number | ApiError["code"])} causes Statuses or error codes. */
export function failedWith(error, ...causes) {
  return error instanceof ApiError && (causes.includes(error.status) || causes.includes(error.code));
}

/**
 * For `catch`: what the server does not have becomes null.
 * @param {unknown} error
 */
export function nullIfMissing(error) {
  if (failedWith(error, 404)) return null;
  throw error;
}
