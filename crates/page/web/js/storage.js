/** What this browser remembers. Where storage is blocked or full, it lasts until the tab closes. */
import { besideServer, embedded } from "./host.js";

// Two servers may share an origin under different base paths.
const FOLDER = `mastermind:${new URL(".", location.href).pathname}`;
// Each embedded board has things of its own, and so have the games that are played beside a server.
const SITE = `${FOLDER}${embedded ? `?frame${location.search}` : besideServer ? "?device" : ""}:`;
/** Those games share these with the server's page. */
const SHARED = besideServer ? ["dark", "sound", "language", "identity"] : [];

/** @type {Map<string, unknown>} */
const unsaved = new Map();

/** Whether a reload would lose something. */
export const hasUnsaved = () => unsaved.size > 0;

/** The things of one owner. */
export class Kept {
  #prefix;

  /** @param {string | null} account Null for the guest. */
  constructor(account) {
    this.#prefix = account === null ? SITE : `${SITE}@${encodeURIComponent(account)}:`;
  }

  /** @template T @param {string} key @param {T} fallback @returns {T} */
  load(key, fallback) {
    const name = this.#nameOf(key);
    if (unsaved.has(name)) return /** @type {T} */ (unsaved.get(name) ?? fallback);
    try {
      return JSON.parse(localStorage.getItem(name) ?? "null") ?? fallback;
    } catch {
      return fallback;
    }
  }

  /** @param {string} key @param {unknown} value Null forgets the key. */
  save(key, value) {
    const name = this.#nameOf(key);
    try {
      if (value === null) localStorage.removeItem(name);
      else localStorage.setItem(name, JSON.stringify(value));
      unsaved.delete(name);
    } catch {
      unsaved.set(name, value);
      dispatchEvent(new Event("unsaved"));
    }
  }

  /** @param {string} key @param {Kept} heir */
  move(key, heir) {
    const value = this.load(key, null);
    if (value !== null) heir.save(key, value);
    this.save(key, null);
  }

  clear() {
    for (const key of this.keys()) this.save(key, null);
  }

  keys() {
    let names = [...unsaved.keys()];
    try {
      names = [...names, ...Object.keys(localStorage)];
    } catch {
      // Blocked storage holds nothing.
    }
    return names.flatMap((name) => this.#keyOf(name) ?? []);
  }

  /**
   * Reports the keys that other tabs change.
   * @param {(key: string) => void} listener
   * @param {AbortSignal} [signal]
   */
  watch(listener, signal) {
    /** @param {StorageEvent} event */
    const report = (event) => {
      const key = this.#keyOf(event.key ?? "");
      if (key) listener(key);
    };
    addEventListener("storage", report, { signal });
  }

  /** @param {string} key */
  #nameOf(key) {
    return SHARED.includes(key) ? `${FOLDER}:${key}` : this.#prefix + key;
  }

  /** @param {string} name */
  #keyOf(name) {
    const key = name.startsWith(this.#prefix) ? name.slice(this.#prefix.length) : "";
    return key && !key.startsWith("@") ? key : null;
  }
}

/** The guest's things, and those that are the browser's own: `dark`, `sound`, `language`, and who the `player` is. */
export const guest = new Kept(null);

// Version 1.0.0 named the player under `account`, and kept that account's things among the guest's.
const earlier = guest.load("account", /** @type {string | null} */ (null));
if (earlier) {
  const games = guest.load("games", /** @type {{game_id: string}[]} */ ([]));
  const guests = new Set(games.map((game) => `draft:${game.game_id}`));
  for (const key of guest.keys()) {
    if (/^(current|coach|assistant|rows:|draft:)/.test(key) && !guests.has(key))
      guest.move(key, new Kept(earlier));
  }
  guest.save("account", null);
}
