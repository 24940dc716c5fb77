/** Taking a player through the scenes. Loading the page costs five times as much as changing it, so one page serves for all. */
import { expect, test } from "./fixtures.js";
import { hurry } from "./pace.js";
import { stopListening } from "./reuse.js";
import { SCENES, addressOf } from "./scenes.js";
import { PASSWORD } from "./server.js";

const members = new WeakMap();

/** The name of an account that has enough games to be ranked. */
export function memberOf(server) {
  const join = async () => {
    const { name, token } = await server.signUp();
    for (let game = 0; game < 5; game++) await server.win({}, token);
    return name;
  };
  if (!members.has(server)) members.set(server, join());
  return members.get(server);
}

/** Runs in the page. It forgets all but the language, and returns the account that is playing. */
async function forget() {
  const main = document.querySelector("[src$='main.js']");
  if (!main) return undefined;
  for (const key of Object.keys(localStorage)) if (!key.endsWith(":language")) localStorage.removeItem(key);
  document.getElementById("notice")?.remove();
  return (await import(new URL("site.js", main.src))).site.account;
}

/** Takes a player to a scene, from wherever they are. With `afresh`, each address is loaded anew. */
export async function stage(scene, player, { afresh = false } = {}) {
  const { page, server } = player;
  const open = (address) => (afresh ? player.open(address) : player.go(address));
  const name = scene.account && server.signUp ? await memberOf(server) : null;
  const address = await addressOf(scene, server);
  if ((await page.evaluate(forget)) === name) await open(address);
  else {
    await page.context().clearCookies();
    if (name) await page.request.post(`${server.url}api/login`, { data: { name, password: PASSWORD } });
    await player.open(address);
    if (name) expect(await page.evaluate(forget), "who is playing").toBe(name);
  }
  expect(await page.locator(".failure").allTextContents()).toEqual([]);
  await scene.act?.(player, open);
  await page.evaluate(async () => {
    while (document.querySelector(".settling")) await new Promise((resume) => setTimeout(resume, 5));
  });
}

/** The tests of this group run in order, on one page. `prepare` is given its context first. */
export function keepOnePage(prepare) {
  let kept;
  test.describe.configure({ mode: "default" });
  test.use({
    async context({ browser }, use) {
      if (!kept) {
        kept = await browser.newContext();
        await kept.addInitScript(hurry);
        await prepare?.(kept);
      }
      await use(kept);
    },
    async page({ context }, use) {
      const page = context.pages()[0] ?? (await context.newPage());
      await use(page);
      stopListening(page);
    },
  });
  test.afterAll(async () => {
    await kept?.close();
    kept = undefined;
  });
}

/**
 * A test for each of the `scenes`, which calls `look(scene, page)`. The `options` are Playwright's, such as
 * `locale`. With `afresh` it takes twice as long, but no scene can lean on what an earlier one loaded.
 */
export function sweep(title, { afresh, scenes = SCENES, ...options }, look) {
  test.describe(title, () => {
    const viewport = { width: 1280, height: 720 };
    test.use(options);
    keepOnePage();
    for (const scene of scenes) {
      test(scene.name, async ({ player, page }) => {
        await page.setViewportSize(viewport);
        await stage(scene, player, { afresh });
        await look(scene, page);
      });
    }
  });
}
