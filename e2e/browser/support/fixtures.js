import { rmSync } from "node:fs";
import { test as base, expect } from "@playwright/test";
import { Player } from "./player.js";
import { pseudoLanguages } from "./pseudo.js";
import { Browsers } from "./reuse.js";
import { Server } from "./server.js";
import { FileServer, Site, build } from "./site.js";

export { expect };

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

const flagsFor = (basePath) => (basePath ? ["--base-path", basePath] : []);

export const test = base.extend({
  basePath: ["", { option: true, scope: "worker" }],

  isStatic: [false, { option: true, scope: "worker" }],

  /** The hosts have only English and the pseudo-language. */
  isPseudo: [false, { option: true, scope: "worker" }],

  /** Shared by one worker's tests. */
  shared: [
    async ({ basePath, isStatic, isPseudo }, use) => {
      const languages = isPseudo && (process.env.MASTERMIND_LANGUAGES = pseudoLanguages());
      const host = isStatic
        ? Object.assign(new FileServer(await build(), basePath), { allowsCaching: true })
        : new Server(flagsFor(basePath));
      await use(await host.start());
      await (isStatic ? host.stop() : host.remove());
      if (languages) rmSync(languages, { recursive: true });
    },
    { scope: "worker" },
  ],

  browsers: [({ browser, shared }, use) => use(new Browsers(browser, shared)), { scope: "worker" }],

  /** The test's browser has never seen the page, and is not used again. No wipe would remove a service worker. */
  isFirstVisit: [({ serviceWorkers }, use) => use(serviceWorkers === "allow"), { option: true }],

  context: async ({ browser, browsers, isFirstVisit, viewport, isMobile, locale, timezoneId }, use) => {
    if (!isFirstVisit) return browsers.lend({ viewport, isMobile, locale, timezoneId }, use);
    const context = await browser.newContext();
    await use(context);
    await context.close();
  },

  page: async ({ context }, use) => use(context.pages()[0] ?? (await context.newPage())),

  /** The host: a server, or the static site with the games of this test's browser. */
  server: async ({ shared, isStatic, context }, use) => {
    async function evaluate(...call) {
      const page = context.pages()[0] ?? (await context.newPage());
      if (!page.url().startsWith(shared.url)) await page.goto(`${shared.url}LICENSE-MIT`);
      return page.evaluate(...call);
    }
    await use(isStatic ? new Site(shared, evaluate) : shared);
  },

  /** Starts a server for this test alone. */
  ownServer: async ({ basePath }, use) => {
    let server;
    await use((...flags) => (server = new Server([...flagsFor(basePath), ...flags])).start());
    await server?.remove();
  },

  /** Seats a player at a page. The test fails on an uncaught error or a breach of the page's policy. */
  seat: async ({ server: shared, basePath }, use) => {
    const faults = [];
    await use((page, server = shared) => {
      page.on("pageerror", (error) => faults.push(error.stack));
      page.on("console", (line) => /Content Security Policy/i.test(line.text()) && faults.push(line.text()));
      // The server answers bare paths too, which would hide a link that forgot the prefix.
      if (basePath)
        page.on("request", (request) => {
          const { protocol, pathname } = new URL(request.url());
          if (protocol === "http:" && !pathname.startsWith(basePath))
            faults.push(`Outside the base path: ${pathname}`);
        });
      return new Player(page, server);
    });
    expect(faults).toEqual([]);
  },

  player: ({ page, seat }, use) => use(seat(page)),

  /** Seats a player at another browser, with its own cookies and storage. */
  elsewhere: async ({ browser, seat }, use) => {
    const contexts = [];
    await use(async (options, server) => {
      contexts.push(await browser.newContext(options));
      return seat(await contexts.at(-1).newPage(), server);
    });
    for (const context of contexts) await context.close();
  },
});
