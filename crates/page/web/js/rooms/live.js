/** Getting into a room, and keeping a page in step with it. */
/** @import { Room, Visit } from "../types.js" */
import { failedWith, get, insist, send } from "../api.js";
import { readdress, redraw } from "../router.js";
import { t } from "../say.js";
import { site } from "../site.js";
import { forget, keep, keysOf, plainCode, randomKey } from "./keys.js";
import { termsOf } from "./words.js";

/** Longer than the server lets a request wait. */
const PATIENCE_MS = 35_000;
const PAUSE_MS = 1000;

/** @typedef {{code: string, key?: string, limit?: number}} Access */

/** @param {Access} access */
const queryOf = ({ key, limit }) => ({ ...(key && { key }), ...(limit && { limit: `${limit}` }) });

/**
 * The room, or null if the key no longer opens it.
 * @param {Access} access
 * @param {AbortSignal} signal
 * @returns {Promise<Room | null>}
 */
export async function look(access, signal) {
  try {
    return await get(`rooms/${access.code}`, signal, queryOf(access));
  } catch (error) {
    if (failedWith(error, 403) && access.key) return null;
    if (!failedWith(error, 404)) throw error;
    forget(access.code);
    const reason = access.key ? t("room-closed") : t("room-unknown", { code: access.code });
    throw new Error(reason, { cause: error });
  }
}

/**
 * The keys to the room that an address names. One that is in the address is kept, and taken out of
 * it: the address bar may be on a projector.
 * @param {"room" | "screen" | "report"} page
 * @param {Visit} visit
 */
export async function arrive(page, { id, query, signal }) {
  const code = plainCode(id);
  if (!code) throw new Error(t("no-such-page"));
  if (query.key) {
    readdress(`#/${page}/${code}`);
    const opened = await look({ code, key: query.key }, signal);
    if (opened) keep(code, opened.player ? { seat: query.key } : { host: query.key });
  }
  return keysOf(code);
}

/**
 * Takes a seat. A guest who gives no name is numbered.
 * @param {Room} room
 * @param {string | undefined} name
 * @param {AbortSignal} signal
 */
export async function join(room, name, signal) {
  const { code, seats } = room;
  // With the same key, asking again after a lost reply finds the same seat, even after a reload.
  const seat_key = keysOf(code).offered ?? randomKey();
  keep(code, { offered: seat_key });
  for (let number = seats + 1; ; number++) {
    try {
      await insist(
        "POST",
        `rooms/${code}/join`,
        { player: name || t("name-numbered", { number }), seat_key },
        signal,
      );
      return keep(code, { seat: seat_key, offered: undefined, terms: termsOf(room) });
    } catch (error) {
      if (name || site.account || !failedWith(error, "name_taken")) throw error;
    }
  }
}

/** @param {Room} room */
const phase = ({ match, round, status }) => [match, round, status].join();

/**
 * Reports each change until the player leaves. When the room moves on to another phase, or is
 * closed to this key, the page is drawn anew.
 * @param {Access} access
 * @param {Room} first
 * @param {AbortSignal} signal
 * @param {(room: Room) => void} onChange
 */
export async function follow(access, first, signal, onChange) {
  for (let room = first; ;) {
    const next = await changed(access, room, signal).catch(() => null);
    if (signal.aborted) return;
    if (!next || phase(next) !== phase(first)) return void redraw();
    onChange((room = next));
  }
}

/** @param {Access} access @param {Room} seen @param {AbortSignal} signal @returns {Promise<Room>} */
async function changed(access, seen, signal) {
  // A phone that wakes has a dead connection, and a hidden tab should hold none: a browser has few.
  const wait = new AbortController();
  const stop = () => wait.abort();
  const timer = setTimeout(stop, PATIENCE_MS);
  signal.addEventListener("abort", stop, { signal: wait.signal });
  document.addEventListener("visibilitychange", stop, { signal: wait.signal });
  addEventListener("online", stop, { signal: wait.signal });
  const query = new URLSearchParams({ ...queryOf(access), after: `${seen.version}` });
  /** @type {Room | null} */
  const room = document.hidden
    ? null
    : await send("GET", `rooms/${access.code}?${query}`, undefined, wait.signal).catch(() => null);
  clearTimeout(timer);
  // Where a proxy refuses every wait, this still asks no more than once a second.
  if (!room && !document.hidden && !wait.signal.aborted)
    await new Promise((resume) => setTimeout(resume, PAUSE_MS));
  stop();
  if (room) return room;
  if (document.hidden) {
    await new Promise((shown) =>
      document.addEventListener("visibilitychange", shown, { once: true, signal }),
    );
  }
  // Without `after` the answer comes at once, so the notice that the server is away ends with it.
  return get(`rooms/${access.code}`, signal, queryOf(access));
}
