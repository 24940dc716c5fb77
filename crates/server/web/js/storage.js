/** What this browser remembers. Where storage is blocked or full, it lasts until the tab closes. */

// Two servers may share an origin under different base paths.
const PREFIX = `mastermind:${new URL(".", location.href).pathname}:`;

/** @type {Map<string, unknown>} */
const unsaved = new Map();

/** @template T @param {string} key @param {T} fallback @returns {T} */
export function load(key, fallback) {
  if (unsaved.has(key)) return /** @type {T} */ (unsaved.get(key) ?? fallback);
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? "null") ?? fallback;
  } catch {
    return fallback;
  }
}

/** @param {string} key @param {unknown} value Null forgets the key. */
export function save(key, value) {
  try {
    if (value === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, JSON.stringify(value));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
}

/**
 * Reports the keys that other tabs change.
 * @param {(key: string) => void} listener
 * @param {AbortSignal} [signal]
 */
export function watch(listener, signal) {
  addEventListener("storage", ({ key }) => key?.startsWith(PREFIX) && listener(key.slice(PREFIX.length)), {
    signal,
  });
}
