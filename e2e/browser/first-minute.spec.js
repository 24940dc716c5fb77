import { PHONE, expect, test } from "./support/fixtures.js";

const LEAST_TARGET = 44;

/** For each peg of the guess in the picture, the key peg that lies on it. */
const badges = (page) =>
  page
    .locator(".pairing .below > span")
    .evaluateAll((pegs) =>
      pegs.map((peg) => (peg.matches(".paired") ? peg.querySelector(".key").classList[1] : "")),
    );

test("the first minute by touch: the goal, each key peg in turn, and a win", async ({ elsewhere }) => {
  const player = await elsewhere(PHONE);
  const { page } = player;
  await player.open();
  await expect(player.message).toContainText("Find the hidden code.");
  await expect(page.locator(".swatch .letter").first()).toBeHidden();
  await player.color("R").tap();
  await player.link("Show me how").tap();

  for (const [caption, earned] of [
    ["earns little key pegs", ["", "", ""]],
    ["Right colour, right place.", ["", "black", ""]],
    ["Right colour, wrong place.", ["", "black", "white"]],
    ["Green is not in the code", ["", "black", "white"]],
    ["only one counts", ["", "black", ""]],
    ["not which peg earned each", ["", "black", "white"]],
  ]) {
    await expect(page.locator(".caption")).toContainText(caption);
    expect(await badges(page), caption).toEqual(earned);
    await player.button("Next").tap();
  }
  await expect(player.keys(1)).toHaveAccessibleName("0 black, 2 white");
  for (const letter of "RY") await player.color(letter).tap();
  await player.submit.tap();
  await expect(player.message).toContainText("Swap them");
  for (const letter of "YR") await player.color(letter).tap();
  await player.submit.tap();
  await expect(player.result).toContainText("You cracked it!");

  await player.link("A whole game").tap();
  await player.expectRow("R___");
  await expect(player.link("Show me how")).toHaveCount(0);
});

test("the first minute by keyboard", async ({ player, page }) => {
  await player.open();
  await player.tabTo(player.link("Show me how"));
  await expect(player.button("Next")).toBeFocused();
  while (await player.button("Next").isVisible()) await page.keyboard.press("Enter");
  await player.type("YR\n");
  await expect(page.locator(":focus")).toHaveText("You cracked it!");
  await player.tabTo(player.link("Easy puzzles"));
  await expect(player.heading).toHaveText("The path");
});

test("the first minute's examples are what the engine says", async ({ player, server, page }) => {
  await player.open("#/how");
  const beats = await page.evaluate(async () => {
    const script = new URL("learning/first-minute.js", document.querySelector("script[type=module]").src);
    return (await import(script)).BEATS;
  });
  for (const { secret, row, pairs } of new Map(
    beats.map(({ example }) => [example.row.turn, example]),
  ).values()) {
    const { id } = await server.gameAgainst(secret, { pegs: 3 });
    await server.play(id, [row.letters]);
    expect((await server.api(`games/${id}`)).pairs).toBeUndefined();
    const game = await server.api(`games/${id}/resign`, {});
    expect(game.history[0]).toMatchObject({ black: row.black, white: row.white });
    expect(game.pairs).toEqual([pairs]);
  }
});

test("after a game, a row shows which peg earned which key peg, repeats included", async ({
  player,
  server,
  page,
}) => {
  const { address } = await server.gameAgainst("RRBG");
  await player.open(address);
  await player.guess("GRRR");
  await expect(player.message).toContainText("1 in the right place 2 in the wrong place");
  await player.guess("RRBG");
  await page.getByRole("button", { name: "Explain row 1" }).click();
  await expect(
    page.getByRole("dialog", { name: "Row 1" }).getByRole("img", { name: "The code" }),
  ).toHaveAccessibleName(
    "The code: Red, Red, Blue, Green. Hole 1, Green: belongs in hole 4. Hole 2, Red: in the right place. " +
      "Hole 3, Red: belongs in hole 1. Hole 4, Red: no match.",
  );
  expect(await badges(page)).toEqual(["white", "black", "white", ""]);
  await page.keyboard.press("Escape");
  await expect(page.getByRole("button", { name: "Explain row 1" })).toBeFocused();
});

test("sound and vibration obey their switch, and neither they nor motion hold up a fast player", async ({
  player,
  server,
  page,
}) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await page.addInitScript(() => {
    window.felt = { notes: 0, pulses: 0 };
    navigator.vibrate = () => window.felt.pulses++;
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      window.felt.notes++;
      start.call(this, when);
    };
  });
  await player.open((await server.gameAgainst("RRBG")).address);
  await player.guess("GRRR");
  // Four pegs, and then three key pegs.
  expect(await page.evaluate(() => window.felt)).toEqual({ notes: 7, pulses: 5 });

  await player.button("Sound and vibration").click();
  await player.reload();
  await expect(page.getByRole("checkbox", { name: "Sound and vibration" })).not.toBeChecked();
  await player.type("YYYY\nRRBG\n");
  await expect(player.result).toContainText("Cracked in 3");
  await expect(page.locator(".confetti")).toHaveCSS("pointer-events", "none");
  expect(await page.evaluate(() => window.felt)).toEqual({ notes: 0, pulses: 0 });
  await expect(page.locator(".confetti")).toHaveCount(0);
});

test("in greyscale, a black key peg, a white one and none are far apart", async ({
  player,
  server,
  page,
}) => {
  await player.open((await server.gameAgainst("RRBG")).address);
  await player.guess("GRRR");
  const greys = [];
  for (const kind of ["black", "none", "white"]) {
    const picture = await player.keys(1).locator(`.${kind}`).first().screenshot();
    const mean = async (bytes) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
      pen.filter = "grayscale(1)";
      pen.drawImage(image, 0, 0);
      const { data } = pen.getImageData(image.width / 4, image.height / 4, image.width / 2, image.height / 2);
      return data.reduce((sum, level, at) => (at % 4 ? sum : sum + level), 0) / (data.length / 4);
    };
    greys.push(await page.evaluate(mean, [...picture]));
  }
  expect(greys[1] - greys[0]).toBeGreaterThan(100);
  expect(greys[2] - greys[1]).toBeGreaterThan(30);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("targets are 44 px and key pegs are large and beside their row", async ({ player, server }) => {
    const { id, address } = await server.gameAgainst("RRBG");
    await server.play(id, ["GRRR"]);
    for (const place of [
      "#/today",
      "#/path",
      "#/path/nothing",
      "#/path/nothing?puzzle=1",
      "#/friends",
      "#/you",
      "#/how",
      address,
    ]) {
      await player.open(place);
      const small = await player.page
        .locator("a:not(h1 a), button, label:has(input)")
        .evaluateAll(
          (all, least) =>
            all
              .filter((it) => it.offsetWidth && Math.min(it.offsetWidth, it.offsetHeight) < least)
              .map((it) => `${it.ariaLabel ?? it.textContent}: ${it.offsetWidth} × ${it.offsetHeight}`),
          LEAST_TARGET,
        );
      expect.soft(small, place).toEqual([]);
    }
    const peg = await player.played.locator(".peg").last().boundingBox();
    const key = await player.keys(1).locator(".key").first().boundingBox();
    expect(key.width).toBeGreaterThan(20);
    expect(key.x - peg.x - peg.width).toBeLessThan(peg.width);
  });
});
