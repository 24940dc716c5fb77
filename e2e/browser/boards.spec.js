import { expect, test } from "./support/fixtures.js";
import { inWords } from "./support/player.js";

test("every preset lays out its own board", async ({ player, server, page }) => {
  const { levels, presets } = await server.api("rules");
  expect(levels.toSorted()).toEqual(Object.keys(presets).sort());
  await player.open("#/boards");
  for (const [level, name] of levels.entries()) {
    const { pegs, colors, allow_blanks, max_guesses } = presets[name];
    await player.link(new RegExp(`Level ${level + 1}(?!\\d)`)).click();
    await expect(page.locator(".hole")).toHaveCount(pegs);
    await expect(page.locator(".swatch")).toHaveCount(colors + Number(allow_blanks));
    await expect(page.locator(".row")).toHaveCount(max_guesses ?? 10);
    await page.goBack();
  }
});

test("the form counts the codes, explains a refusal and starts its board", async ({
  player,
  server,
  page,
}) => {
  await player.open("#/boards");
  const verdict = page.getByRole("status");
  await expect(verdict).toContainText("1,296 possible codes");
  await page.getByLabel("Pegs", { exact: true }).selectOption("8");
  await page.getByLabel("Repeats").uncheck();
  await expect(verdict.locator(".refusal")).toContainText("8");
  await page.getByLabel("Repeats").check();
  await page.getByLabel("Colours", { exact: true }).selectOption("10");
  await page.getByLabel("Blanks").check();
  await expect(verdict).toContainText("214,358,881 possible codes");
  await page.getByRole("checkbox", { name: "Orange" }).uncheck();
  await page.getByLabel("Guesses").selectOption("Unlimited");
  await page.getByLabel("Penalty limit").fill("500");
  await page.getByLabel("Hard mode").check();
  await player.button("Play this board").click();

  await expect(player.heading).toHaveText("Custom");
  await player.guess("N.CKWPBG");
  const { config, history, palette } = await server.api(`games/${player.gameId}`);
  expect(config).toMatchObject({ pegs: 8, colors: 9, allow_blanks: true, hard: true, penalty_limit: 500 });
  expect(palette.map((color) => color.letter).join("")).toBe(".RYGBPWKCN");
  expect(history[0].letters).toBe("N.CKWPBG");

  await player.button("New Game").click();
  await expect(player.played).toHaveCount(0);
  await player.guess("N.CKWPBG");
  expect((await server.api(`games/${player.gameId}`)).config).toEqual(config);
});

test("a win offers the next level", async ({ player, server }) => {
  const { levels } = await server.api("rules");
  const { address, secret } = await server.knownGame({ preset: levels[0] });
  await player.open(address);
  await player.guess(secret);
  await player.link("Next level").click();
  await expect(player.heading).toHaveText(new RegExp(levels[1], "i"));
});

test("the solver breaks the maker's code row by row", async ({ player, page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await page.clock.install();
  await player.open("#/make");
  await page.clock.pauseAt(Date.now() + 60_000);
  await player.type("YKYB\n");
  await expect(player.secret).toHaveAccessibleName(`Secret code: ${inWords("YKYB")}`);
  for (const shown of [0, 1, 2, 3, 4]) {
    await expect(player.played).toHaveCount(shown);
    await expect(player.result).toHaveCount(0);
    await page.clock.runFor(900);
  }
  await expect(player.result).toContainText("Solved in 5 guesses.The code maker earns 5 points.");
});

test("what the operator turned off is gone from the page @server", async ({ page, seat, ownServer }) => {
  const player = seat(page, await ownServer("--disable", "hint,solve,debug", "--no-signup"));
  await player.open("?debug=true");
  await expect(player.secret).toHaveAccessibleName("Secret code: hidden");
  await expect(player.button("Hint")).toHaveCount(0);
  await expect(page.getByRole("link", { name: "Assistant" })).toHaveCount(0);
  await player.visit("Log in");
  await expect(page.getByText("This server takes no new accounts.")).toBeVisible();
});
