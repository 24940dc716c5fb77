import { expect, test } from "./support/fixtures.js";
import { centre } from "./support/player.js";
import { SCENES } from "./support/scenes.js";
import { stage } from "./support/sweep.js";

async function mirrored(name, player) {
  await stage(
    SCENES.find((scene) => scene.name === name),
    player,
  );
  await player.page.evaluate(() => (document.dir = "rtl"));
}

/** The middle of each, in pixels from the left. */
const places = (locator) =>
  locator.evaluateAll((all) =>
    all.map((it) => it.getBoundingClientRect()).map(({ x, width }) => Math.round(x + width / 2)),
  );

async function expectRightwards(locator) {
  const found = await places(locator);
  expect(found.length, `${locator}`).toBeGreaterThan(3);
  expect(found, `${locator}`).toEqual([...new Set(found)].sort((a, b) => a - b));
}

test("from right to left, a board keeps hole 1 at the left, and numbers its holes", async ({
  player,
  page,
}) => {
  const numbers = page.locator(".hole-numbers b");
  await player.open();
  await expect(numbers.first()).toBeHidden();
  for (const scene of ["make", "coach"]) {
    await mirrored(scene, player);
    await expect(numbers).toHaveText(["1", "2", "3", "4"]);
    expect(await places(numbers)).toEqual(await places(page.locator(".hole")));
    for (const parts of [".hole", ".swatch"]) await expectRightwards(page.locator(parts));
  }
  expect((await centre(player.heading)).x).toBeGreaterThan((await centre(player.submit)).x);

  await player.type("R");
  await page.keyboard.press("ArrowRight");
  await player.type("B");
  await player.dragByMouse(player.color("G"), player.hole(4));
  await player.expectRow("R_BG");
});

test("from right to left, codes, grids and charts do not turn, and a proof's arrows do", async ({
  player,
  page,
}) => {
  await mirrored("review", player);
  for (const parts of [".tiles .peg", ".known > :first-child .cell", ".field-chart circle"])
    await expectRightwards(page.locator(parts));
  const step = page.locator(".step .kind");
  await page.keyboard.press("Home");
  await page.keyboard.press("ArrowLeft");
  await expect(step).toContainText("Step 2 of");
  await page.keyboard.press("ArrowRight");
  await expect(step).toContainText("Step 1 of");
});
