import { violations } from "./support/axe.js";
import { PHONE, expect, test } from "./support/fixtures.js";
import { layoutFaults } from "./support/layout.js";
import { scriptsFolder } from "./support/player.js";
import { SCENES, addressOf } from "./support/scenes.js";
import { stage, sweep } from "./support/sweep.js";

const PROJECTOR = [1280, 720];
const SMALL_PHONE = [320, 454];

/** Each window, and the theme in which axe looks at it, if it does. */
const WINDOWS = [
  [...PROJECTOR, "dark"],
  [533, 320],
  [568, 320],
  [667, 331],
  [360, 740],
  [...SMALL_PHONE, "light"],
];

/** A small phone on its side, under its browser's bars. Here a hint or the coach competes with Submit. */
const SHORTEST = [
  [568, 300],
  [568, 260],
];

/** The board scrolls its rows once it has seen its new size. */
const painted = (page) =>
  page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));

/** `inspect` has a further look in each window that names a theme. */
async function expectToFit(scene, page, windows, inspect) {
  for (const [width, height, theme] of windows) {
    await page.setViewportSize({ width, height });
    await painted(page);
    expect.soft(await page.evaluate(layoutFaults, scene.whole), `${width} × ${height}`).toEqual([]);
    if (theme) await inspect?.(theme);
    if (process.env.SCREENSHOTS) {
      const folder = `${process.env.SCREENSHOTS}/${await page.locator("html").getAttribute("lang")}`;
      await page.screenshot({ path: `${folder}/${width}x${height}/${scene.name}.png` });
    }
  }
}

sweep("nothing is cut off or covered, and axe finds nothing", {}, async (scene, page) => {
  const advised = scene.whole && (await page.locator(".message[data-tone=advice]").count());
  await expectToFit(scene, page, advised ? [...WINDOWS, ...SHORTEST] : WINDOWS, async (theme) =>
    expect.soft(await violations(page, theme), theme).toEqual([]),
  );
});

async function expectToFitIn(locale, scene, page) {
  await expect(page.locator("html")).toHaveAttribute("lang", locale);
  await expectToFit(scene, page, [PROJECTOR, SMALL_PHONE]);
}

for (const locale of ["de", "ar"])
  sweep(`nothing is cut off or covered in ${locale}`, { locale, afresh: locale === "de" }, (...seen) =>
    expectToFitIn(locale, ...seen),
  );

test("a page that cannot be shown is no scene", async ({ player }) => {
  await expect(stage({ address: "#/nowhere" }, player)).rejects.toThrow("Nothing to show");
});

test("every route has a scene", async ({ player, page, server }) => {
  await player.open();
  const routes = await page.evaluate(
    async (scripts) => Object.keys((await import(`${scripts}routes.js`)).ROUTES),
    await page.evaluate(scriptsFolder),
  );
  const staged = new Set();
  for (const scene of SCENES) staged.add((await addressOf(scene, server)).match(/^#\/([\w-]*)/)[1]);
  expect(routes.filter((route) => !staged.has(route))).toEqual([]);
});

test("the check sees a control that is covered, cut off or out of the window", async ({ player, page }) => {
  await player.open();
  for (const [selector, style, fault] of [
    [".message", { position: "fixed", inset: "0", zIndex: "9" }, "is covered"],
    [".controls", { height: "1rem", overflow: "hidden" }, "is cut by"],
    [".submit", { flex: "none", width: "2rem" }, "is too small"],
    [".palette", { height: "100vh" }, "leaves the window"],
  ]) {
    await player.reload();
    await page.locator(selector).evaluate((element, style) => Object.assign(element.style, style), style);
    expect((await page.evaluate(layoutFaults, true)).join()).toContain(fault);
  }
});

test("axe sees a button that has no name", async ({ player, page }) => {
  await player.open("#/rules");
  await player.heading.evaluate((heading) => heading.after(document.createElement("button")));
  expect((await violations(page, "light")).join()).toContain("button-name");
});

test("text at twice its size leaves every control within reach at 320 px", async ({ player, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  for (const address of ["#/", "#/account"]) {
    await player.open(address);
    await page.evaluate(() => (document.documentElement.style.fontSize = "200%"));
    await painted(page);
    expect(await page.evaluate(layoutFaults, false), address).toEqual([]);
  }
});

test("a phone shows hard mode, no repeats and the rewards", async ({ elsewhere }) => {
  const player = await elsewhere(PHONE);
  const visible = (text) => player.page.getByText(text).filter({ visible: true }).first();
  await player.open("#/new?preset=unique&hard=true");
  await expect(visible(/no\srepeats\s·\shard\smode/)).toBeInViewport();
  await player.open("#/new?preset=codebreaker");
  await expect(visible(/Gold\sup\sto\s\d+/)).toBeInViewport();
  await expect(player.page.getByRole("list", { name: "Rewards" }).getByRole("listitem")).toHaveCount(4);
});
