import { expect, test } from "./support/fixtures.js";
import { PSEUDO, textsOnPage } from "./support/pseudo.js";
import { NAMES } from "./support/rooms.js";
import { SCENES } from "./support/scenes.js";
import { sweep } from "./support/sweep.js";

test.use({ isPseudo: true, locale: PSEUDO });

/** What is the same in every language. */
const VERBATIM = [
  /http:\/\/\S+|127\.0\.0\.1\S+/g,
  /Mastermind|mastermind serve --share|Authorization: Bearer/g,
  // Players, as the tests name them, word by word.
  new RegExp(`Player [0-9a-f]{8}|\\b(${NAMES.join(" ").replaceAll(" ", "|")})(?![a-z])`, "g"),
  // A peg's letter, a code in letters and a room's code.
  /\b([A-Z]|[A-Z\d]{3,})\b/g,
];

async function english(page) {
  const rest = (text) => VERBATIM.reduce((left, pattern) => left.replaceAll(pattern, ""), text);
  return (await page.evaluate(textsOnPage)).filter((text) => /[a-z]/i.test(rest(text)));
}

const expectNoEnglish = async (scene, page) => expect.soft(await english(page)).toEqual([]);

sweep("all text is from a catalogue @server", {}, expectNoEnglish);

/** Those in which the device's engine speaks, or which are different without a server. */
const ON_DEVICE =
  /^(first-visit|hint-and-notes|review|solver|stage|puzzle-help|conflict|make|own-challenge|friends)$/;
const scenes = [
  ...SCENES.filter(({ name }) => ON_DEVICE.test(name)),
  ...["you", "games"].map((name) => ({ name, address: `#/${name}` })),
];
sweep("all text on the device is from a catalogue @static", { scenes }, expectNoEnglish);

test("all text on a printed sheet is from a catalogue", async ({ player, page }) => {
  await player.open("#/puzzles");
  await page.goto(await page.locator("main a[target=_blank]").evaluate((link) => `${link.href}&seed=1`));
  await expect(page.locator("h1").first()).toBeVisible();
  expect(await english(page)).toEqual([]);
});

test("the check sees English wherever it is put @server", async ({ player, page }) => {
  await player.open();
  await page.evaluate(() => {
    document.title = "Title";
    const symbol = Object.assign(document.createElement("span"), { className: "peg symbol", title: "tip" });
    Object.assign(symbol, { ariaLabel: "label", textContent: "OK" }).dataset.symbol = "style";
    document.body.appendChild(document.createElement("dialog")).append(symbol);
  });
  expect(await english(page)).toEqual(["Title", "OK", "tip", "label", '"style"']);
});

test("a message that is missing is seen by its id @server", async ({ player, page }) => {
  await page.route("**/rest.json", async (route) => {
    const messages = await (await route.fetch()).json();
    await route.fulfill({ json: { ...messages, "friends-lead": undefined } });
  });
  await player.open("#/friends");
  expect(await english(page)).toEqual(["friends-lead"]);
});
