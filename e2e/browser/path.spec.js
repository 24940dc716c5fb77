import { PHONE, expect, test } from "./support/fixtures.js";
import { nearMiss } from "./support/player.js";
import { uniqueName } from "./support/server.js";

const answerTo = async (server, puzzle) =>
  (await server.api(`puzzle/solution?${new URLSearchParams(puzzle)}`)).answer.letters;
const stars = (player) => player.result.getByRole("img");

/** Solves the last puzzle of a stage at the first try. */
async function testOut(player, { id, puzzles }) {
  await player.open(`#/path/${id}`);
  await player.link("Test out").click();
  await expect(player.button("Check")).toBeVisible();
  await player.type(`${await answerTo(player.server, puzzles.at(-1))}\n`);
  await expect(player.result).toContainText("tested out");
}

test("the first stage by touch", async ({ elsewhere, server }) => {
  const player = await elsewhere(PHONE);
  const [first, second] = (await server.api("path")).stages;
  await player.open();
  await player.place("Path").tap();
  await player.link("Start here").tap();
  await expect(player.page.getByRole("heading", { name: first.idea.text })).toBeVisible();
  await player.link("Start").tap();
  for (const [index, puzzle] of first.puzzles.entries()) {
    await expect(player.page.getByText(`Puzzle ${index + 1} of`)).toBeVisible();
    await expect(player.page.locator("[data-peg=K], [data-peg=W]")).toHaveCount(0);
    for (const letter of await answerTo(server, puzzle)) await player.color(letter).tap();
    await player.button("Check").tap();
    await expect(stars(player)).toHaveAccessibleName("3 of 3 stars");
    await player.link("Next").tap();
  }
  await expect(player.heading).toHaveText(second.title);
  await player.link("Back to the map").tap();
  await expect(player.link(first.title)).toHaveAccessibleName(/finished 18 of 18 stars/);
  await expect(player.page.locator(".trail [aria-current]")).toContainText(second.title);
});

test("the first stage by keyboard, where a mistake or help costs stars that can be won back", async ({
  player,
  server,
  page,
}) => {
  const [first, second] = (await server.api("path")).stages;
  await player.open("#/path");
  await player.tabTo(player.link("Start here"));
  await expect(player.heading).toHaveText(first.title);
  await player.tabTo(player.link("Start"));
  for (const [index, puzzle] of first.puzzles.entries()) {
    const answer = await answerTo(server, puzzle);
    await expect(page.getByText(`Puzzle ${index + 1} of`)).toBeVisible();
    if (index === 0) {
      await player.type(`${nearMiss(answer)}\n`);
      await expect(page.locator(".flagged")).toBeVisible();
      await player.reload();
      for (const key of ["Backspace", "Backspace"]) await page.keyboard.press(key);
      await player.type(`${answer}\n`);
      await expect(stars(player)).toHaveAccessibleName("2 of 3 stars");
      await player.tabTo(player.button("Again"));
      await expect(player.result).toHaveCount(0);
    } else if (index === 1) {
      await player.tabTo(player.button("Help"));
      await expect(player.reason).toBeVisible();
      await page.keyboard.press("Escape");
    }
    await player.type(`${answer}\n`);
    await expect(stars(player)).toHaveAccessibleName(index === 1 ? "1 of 3 stars" : "3 of 3 stars");
    await player.tabTo(player.link("Next"));
  }
  await expect(player.heading).toHaveText(second.title);
});

test("testing out opens the way, and a whole game closes the part and marks its board", async ({
  player,
  server,
  page,
}) => {
  const { stages } = await server.api("path");
  const closing = stages.filter(({ game }) => game).find(({ game }) => game.preset === "classic");
  await player.open(`#/path/${closing.id}?puzzle=1`);
  await expect(player.link("Test out")).toBeVisible();
  await testOut(player, closing);
  await player.link("The game").click();
  await player.button("Play the game").click();
  await expect(player.heading).toHaveText("Classic");
  await player.win("RRBB");
  await player.link("Back to the path").click();
  await expect(page.getByRole("link", { name: "A whole game , finished" })).toHaveCount(1);
  await expect(page.locator(".trail [aria-current]")).toContainText(
    stages[stages.indexOf(closing) + 1].title,
  );
  await player.open("#/boards");
  await expect(page.locator(".presets a", { hasText: "Won" }).locator("h2")).toHaveText(["Classic"]);
});

test("a lesson's address leads to its stage, and a lesson that was finished stays so", async ({
  player,
  server,
  page,
}) => {
  const stage = (await server.api("path")).stages.find(({ lesson }) => lesson === "counting");
  const { needed } = (await server.api("progress", {})).lessons.find(({ lesson }) => lesson === "counting");
  for (let seed = 1; seed <= needed; seed++) {
    await player.open(`#/puzzle?lesson=counting&seed=${seed}`);
    await player.type(`${await player.puzzleAnswer()}\n`);
    await expect(player.result).toBeVisible();
  }
  await player.open("#/learn/counting");
  await expect(player.heading).toHaveText(stage.title);
  await player.open("#/learn");
  await expect(page.getByRole("link", { name: `${stage.title} , finished` })).toBeVisible();
});

test("a run ends at the third mistake, whatever is repeated or reloaded, and keeps its best", async ({
  player,
  server,
  page,
}) => {
  const puzzle = async () => {
    await expect(player.button("Check")).toBeVisible();
    const { seed, solved } = await page.evaluate(() =>
      JSON.parse(Object.entries(localStorage).find(([key]) => key.endsWith(":run"))[1]),
    );
    return answerTo(server, (await server.api(`run?seed=${seed}&solved=${solved}`)).puzzle);
  };
  const lives = page.locator(".lives");
  await player.open("#/run");
  await player.button("Start").click();
  for (const number of [1, 2, 3]) {
    await expect(player.heading).toHaveText(`Run: puzzle ${number}`);
    await expect(player.button("Help")).toHaveCount(0);
    const answer = await puzzle();
    await player.type(`${nearMiss(answer)}\n`);
    if (number === 3) break;
    await expect(lives).toHaveAccessibleName(new RegExp(`^${3 - number} `));
    await player.reload();
    await player.button("Check").click();
    await expect(page.locator(".flagged")).toBeVisible();
    await player.button("Clear all").click();
    await player.type(`${answer}\n`);
    await expect(player.result).toContainText(`${number} so far, your best yet!`);
    await player.link("Next puzzle").click();
  }
  await expect(page.locator(".tiles dd")).toHaveText(["2", "2"]);
  await player.visit("Path", "The path");
  await expect(player.link("Endless run")).toContainText("Your best is 2 puzzles.");
});

test("a guest's stars follow a new account to another device @server", async ({
  player,
  server,
  elsewhere,
}) => {
  const [first] = (await server.api("path")).stages;
  await testOut(player, first);
  const name = uniqueName();
  await player.open("#/signup");
  await player.enter("Sign up", name);
  const saved = player.page.waitForResponse("**/api/progress");
  await player.confirm("Bring them");
  await saved;
  const other = await elsewhere();
  await other.logIn(name);
  await other.visit("Path", "The path");
  await expect(other.link(first.title)).toHaveAccessibleName(/finished 3 of 18 stars/);
  await player.logOut(name);
  await player.visit("Path", "The path");
  await expect(player.link("Start here")).toBeVisible();
});
