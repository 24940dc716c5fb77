import { PHONE, expect, test } from "./support/fixtures.js";
import { FRAGILE_STYLES, fragileStyles } from "./support/styles.js";
import { LARGEST } from "./support/scenes.js";

for (const viewport of [
  { width: 320, height: 568 },
  { width: 740, height: 360 },
  { width: 1280, height: 720 },
]) {
  test(`guess 30 of the largest board is in view at ${viewport.width} × ${viewport.height}`, async ({
    player,
    server,
    page,
  }) => {
    const { id, address } = await server.knownGame(LARGEST);
    await server.play(id, Array(28).fill("ROYG.CNK"));
    await page.setViewportSize(viewport);
    await player.open(address);
    await player.guess("ROYG.CNK");
    const parts = [...(await page.locator(".hole, .swatch").all()), player.submit, player.keys(29)];
    expect(parts).toHaveLength(8 + 11 + 2);
    for (const part of parts) await expect(part).toBeInViewport({ ratio: 0.95 });
  });
}

test("every peg and mark has a shape of its own, so colour is never needed", async ({ player, page }) => {
  await player.open(`#/new?${new URLSearchParams(LARGEST)}`);
  const symbols = await page
    .locator(".swatch .peg")
    .evaluateAll((all) => all.map((peg) => getComputedStyle(peg, "::after").clipPath));
  await player.open("#/new?preset=codebreaker");
  const marks = await page
    .locator(".legend .key")
    .evaluateAll((all) => all.map((key) => getComputedStyle(key).backgroundImage));
  const outlines = marks.map((image) => image.match(/ d='[^']+'/)[0]);
  expect(new Set([...symbols, "none"]).size).toBe(11 + 1);
  expect(new Set(outlines).size).toBe(4);
});

test("motion stops when the player asks for less", async ({ player, page }) => {
  await player.open();
  await player.type("R");
  const peg = player.hole(1).locator(".peg");
  await expect(peg).toHaveCSS("animation-name", "none");
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await expect(peg).toHaveCSS("animation-name", "drop-in");
});

test("the styles that some engines lack hold", async ({ player, page }) => {
  await player.open();
  expect(await page.evaluate(fragileStyles)).toEqual(FRAGILE_STYLES);
});

test("the chosen theme is set before there is anything to paint", async ({ player, page }) => {
  await player.open();
  await player.button("Dark theme").click();
  await page.addInitScript(() => {
    new MutationObserver(() => {
      if (document.body) window.firstTheme ??= document.documentElement.dataset.theme ?? "none";
    }).observe(document, { childList: true, subtree: true });
  });
  await player.reload();
  expect(await page.evaluate(() => window.firstTheme)).toBe("dark");
});

test("the theme follows the system until the player chooses, and the phone's menu works", async ({
  elsewhere,
}) => {
  const player = await elsewhere({ ...PHONE, colorScheme: "dark" });
  const root = player.page.locator("html");
  await player.open();
  await expect(root).toHaveCSS("color-scheme", "dark");
  await player.visit("You");
  await player.page.getByRole("checkbox", { name: "Dark theme" }).tap();
  await player.reload();
  await expect(root).toHaveCSS("color-scheme", "light");

  await player.visit("Rules");
  const { y, height } = await player.place("You").boundingBox();
  expect(y + height).toBe(PHONE.viewport.height);
  await expect(player.page).toHaveTitle("Rules · Mastermind");
});
