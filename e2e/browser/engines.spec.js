import { Firefox } from "./support/firefox.js";
import { test as base, expect } from "./support/fixtures.js";
import { layoutFaults } from "./support/layout.js";
import { goWithin } from "./support/player.js";
import { SCENES, addressOf } from "./support/scenes.js";
import { PALETTE, PASSWORD } from "./support/server.js";
import { FileServer, Site, build } from "./support/site.js";
import { FRAGILE_STYLES, fragileStyles } from "./support/styles.js";
import { memberOf } from "./support/sweep.js";
import { WebKit } from "./support/webkit.js";

const text = (engine, selector) => engine.evaluate((it) => document.querySelector(it)?.textContent, selector);

async function open(engine, url) {
  await engine.goto("about:blank");
  await engine.goto(url);
  await expect.poll(() => text(engine, "h1"), { intervals: [50] }).toBeTruthy();
}

async function playWholeGame(engine, server) {
  const played = () => engine.evaluate(() => document.querySelectorAll(".row.played").length);
  await open(engine, server.url);
  await engine.resize(1280, 720);
  expect(await engine.evaluate(fragileStyles)).toEqual(FRAGILE_STYLES);
  for (const [hole, letter] of [..."RRBB"].entries())
    await engine.drag(`[data-swatch="${PALETTE.indexOf(letter) + 1}"]`, `[data-hole="${hole}"]`);
  await engine.drag(".submit");
  await expect.poll(played).toBe(1);
  const id = await engine.evaluate(() => location.hash.split("/").at(-1));
  for (let guess, turn = 2; (guess = await server.advise(id)); turn++) {
    await engine.type(`${guess.toLowerCase()}\n`);
    await expect.poll(played).toBe(turn);
  }
  expect(await text(engine, ".result")).toContain("Cracked in");
}

for (const Engine of [Firefox, WebKit]) {
  const test = base.extend({
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from its pattern.
    engine: async ({}, use) => {
      const engine = await new Engine().start();
      await use(engine);
      await engine.stop();
    },
  });

  test(`${Engine.name} plays a whole game on each host, by dragging and typing`, async ({
    engine,
    server,
  }) => {
    await playWholeGame(engine, server);
    const files = await new FileServer(await build()).start();
    await playWholeGame(engine, new Site(files, (...call) => engine.evaluate(...call)));
    const isStored = () => engine.evaluate(() => Boolean(navigator.serviceWorker.controller));
    await expect.poll(isStored).toBe(true);
    const address = await engine.evaluate(() => location.href);
    await files.stop();
    await open(engine, address);
    expect(await text(engine, ".result")).toContain("Cracked in");
  });

  test(`${Engine.name} shows every page with nothing cut off or covered`, async ({ engine, server }) => {
    test.slow();
    // Each scene begins in the window in which the last one ended.
    const windows = [
      [1280, 720],
      [568, 320],
    ];
    async function look(scene) {
      await engine.evaluate(goWithin, await addressOf(scene, server));
      expect(await text(engine, ".failure"), scene.name).toBeFalsy();
      for (const [width, height] of windows.reverse()) {
        await engine.resize(width, height);
        const faults = () => engine.evaluate(layoutFaults, scene.whole ?? false);
        await expect.soft.poll(faults, { message: `${scene.name} at ${width}`, timeout: 3000 }).toEqual([]);
      }
    }
    await open(engine, server.url);
    for (const scene of SCENES.filter(({ account }) => !account)) await look(scene);

    const name = await memberOf(server);
    await open(engine, `${server.url}#/account`);
    await engine.drag("[name=name]");
    await engine.type(name);
    await engine.drag("[name=password]");
    await engine.type(`${PASSWORD}\n`);
    await expect.poll(() => text(engine, "h1")).toBe(name);
    for (const scene of SCENES.filter(({ account }) => account)) await look(scene);
  });
}
