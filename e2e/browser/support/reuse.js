/**
 * A new browser costs more than most tests, since it must fetch and compile the whole page. So one is
 * wiped and used again, with nothing left but its cache.
 */

/** Playwright's methods whose effect would outlast a wipe, so a browser in which one was called is closed. */
const LASTING = /^(add(?!Cookies)|emulate|expose|grant|install|newCDP|route|set)/;

/** Removes what a test has listened to. */
export function stopListening(page) {
  for (const event of ["pageerror", "console", "request", "response"]) page.removeAllListeners(event);
}

/** Runs in a document of the host's that has no script. */
async function forgetAll() {
  localStorage.clear();
  for (const { name } of await indexedDB.databases())
    await new Promise((onsuccess, onerror) =>
      Object.assign(indexedDB.deleteDatabase(name), { onsuccess, onerror }),
    );
}

class Reusable {
  #isSpent = false;

  constructor(context, page, host) {
    Object.assign(this, { context, page, host });
    for (const object of [context, page, context.clock]) this.#spendOnLasting(object);
    // Another host has storage of its own.
    const watch = (tab) =>
      tab.on("framenavigated", (frame) => {
        this.#isSpent ||= frame.url().startsWith("http") && !frame.url().startsWith(host.url);
      });
    watch(page);
    context.on("page", watch);
  }

  #spendOnLasting(object) {
    const methods = Object.getOwnPropertyNames(Object.getPrototypeOf(object));
    for (const name of methods.filter((it) => LASTING.test(it))) {
      const method = object[name].bind(object);
      object[name] = (...given) => ((this.#isSpent = true), method(...given));
    }
  }

  /** Whether it can serve again. */
  async wipe() {
    const { context, page, host } = this;
    if (this.#isSpent || page.isClosed()) return false;
    stopListening(page);
    for (const other of context.pages().slice(1)) await other.close();
    await page.goto(`${host.url}manifest.json`);
    await page.evaluate(forgetAll);
    await context.clearCookies();
    return true;
  }
}

/** One worker's browsers for one host. */
export class Browsers {
  #idle = new Map();

  constructor(browser, host) {
    Object.assign(this, { browser, host });
  }

  /** Lends `use` a context with a page. Those with other `options` are never mixed. */
  async lend(options, use) {
    const kind = JSON.stringify(options);
    const lent = this.#idle.get(kind) ?? (await this.#open());
    this.#idle.delete(kind);
    await use(lent.context);
    if (await lent.wipe()) this.#idle.set(kind, lent);
    else await lent.context.close();
  }

  async #open() {
    const context = await this.browser.newContext();
    return new Reusable(context, await context.newPage(), this.host);
  }
}
