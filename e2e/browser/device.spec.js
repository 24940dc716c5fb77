import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "./support/fixtures.js";
import { TAGS, firstTransfers, languagesOf } from "./support/languages.js";
import { BINARY } from "./support/server.js";
import { FileServer } from "./support/site.js";

// A Code Breaker guess with empty holes cannot win by chance.
const FRESH = "#/new?preset=codebreaker";

const offers = (page) => page.locator("#offers");

test.describe("on the device @static", () => {
  test("the board takes pegs within 100 KB in every language, before the engine has arrived", async ({
    elsewhere,
    shared,
  }) => {
    const files = await new FileServer(shared.files).start();
    files.compresses = true;
    let deliver;
    const delivered = new Promise((resolve) => (deliver = resolve));
    files.delay = (path) => path.endsWith(".wasm") && delivered;
    let player;
    for (const locale of [...TAGS.filter((tag) => tag !== "en"), "en"]) {
      await player?.page.close();
      player = await elsewhere({ locale }, files);
      await player.open();
      await player.type("RBYG");
      await expect(player.page.locator(".hole .peg")).toHaveCount(4);
      const first = await firstTransfers(player.page);
      expect(languagesOf(first.map(({ name }) => name))).toEqual([locale]);
      if (locale === "es") await expect(player.page.locator(".swatch").first()).toHaveAccessibleName("Rojo");
      const loaded = first.reduce((sum, entry) => sum + entry.transferSize, 0);
      expect(loaded).toBeGreaterThan(20_000);
      expect(loaded, locale).toBeLessThan(100_000);
    }

    const { page } = player;
    await player.type("\n");
    await expect(page.getByText("The game is still loading")).toBeVisible();
    deliver();
    await expect(player.played).toHaveCount(1);
    await expect(page.getByText("The game is still loading")).toHaveCount(0);
    await files.stop();
  });

  test("nothing leads to a page that needs a server", async ({ player, page }) => {
    const seen = new Set();
    await player.open();
    for (const queue = ["#/"]; queue.length;) {
      await page.evaluate(async (address) => {
        const router = await import(new URL("router.js", document.querySelector("script[type=module]").src));
        await router.go(address).then(router.shown);
      }, queue.pop());
      await expect(player.heading, page.url()).not.toHaveText("Nothing to show");
      await expect(page.locator("main"), page.url()).not.toContainText(/server|scoreboard|log in|account/i);
      for (const address of await page
        .locator("a[href^='#/']")
        .evaluateAll((all) => all.map((it) => it.hash))) {
        const [name] = address.match(/^#\/[\w-]*/);
        if (!seen.has(name)) queue.push(address);
        seen.add(name);
      }
    }
    expect([...seen]).toEqual(
      expect.arrayContaining(["#/make", "#/match", "#/games", "#/assistant", "#/puzzle"]),
    );
    await player.open("#/rooms");
    await expect(page.locator(".lead")).toContainText("needs a server");
  });

  test("of many guesses sent at once for one turn from two tabs, one is played", async ({
    player,
    context,
    seat,
    server,
  }) => {
    const { id, address } = await server.gameAgainst("KKKK");
    const players = [player, seat(await context.newPage())];
    for (const each of players) await each.open(address);
    for (const turn of [1, 2, 3]) {
      const sendAll = async ([id, turn, guesses]) => {
        const { send } = await import(new URL("api.js", document.querySelector("script[type=module]").src));
        const sent = guesses.map((guess) =>
          send("POST", `games/${id}/guess`, { guess, turn }).then(() => guess),
        );
        return (await Promise.allSettled(sent)).map((it) => it.value ?? it.reason.code);
      };
      const answers = await Promise.all(
        players.map(({ page }, tab) =>
          page.evaluate(sendAll, [id, turn, [..."RBY"].map((it) => it.repeat(3) + "GW"[tab])]),
        ),
      );
      const { history } = await server.api(`games/${id}`);
      expect(history).toHaveLength(turn);
      expect(answers.flat().filter((answer) => answer !== "stale_turn")).toEqual([history.at(-1).letters]);
    }
  });

  test.describe(() => {
    // A browser that has stored before goes by the room that it found then.
    test.use({ isFirstVisit: true });

    test("full storage is reported, play goes on, and the moves are stored once there is room", async ({
      player,
      page,
      context,
      server,
    }) => {
      const tools = await context.newCDPSession(page);
      const { origin } = new URL(server.url);
      await tools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
      await page.addInitScript(() =>
        Object.assign(navigator.storage ?? {}, { persist: async () => (window.asked = true) }),
      );
      await player.open(FRESH);
      await player.guess("RB");
      await expect(offers(page)).toContainText("storage is full");
      await player.guess("YG");
      await tools.send("Storage.overrideQuotaForOrigin", { origin });
      await player.guess("WK");
      await expect(offers(page)).not.toContainText("storage is full");
      expect(await page.evaluate(() => window.asked)).toBe(true);
      await player.reload();
      await expect(player.played).toHaveCount(3);
    });
  });

  test("games and progress go by a file to another browser, and the games to a database", async ({
    player,
    page,
    elsewhere,
  }) => {
    await player.open();
    await player.win("RRBB");
    await player.open(FRESH);
    await player.guess("RB");
    await player.open("#/puzzle?level=easy&seed=file");
    await player.type(`${await player.puzzleAnswer()}\n`);
    await expect(player.result).toBeVisible();
    await player.open("#/games");
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      player.button("Save to a file").click(),
    ]);
    const path = test.info().outputPath(download.suggestedFilename());
    await download.saveAs(path);
    const text = readFileSync(path, "utf8");

    const other = await elsewhere();
    await other.open("#/games");
    async function load(content, answer) {
      const buffer = Buffer.from(content);
      await other.page
        .locator("[type=file]")
        .setInputFiles({ name: "games.jsonl", mimeType: "text/plain", buffer });
      await expect(offers(other.page)).toContainText(answer);
    }
    await load(text.slice(0, -20), "Nothing was changed: line 3");
    await load("Dear diary", "Nothing was changed: this file");
    await load(text, "Games added: 2. Already here: 0.");
    await load(
      Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le"),
      "Games added: 0. Already here: 2.",
    );
    await expect(other.card("Finished")).toContainText("Won in");
    await other.link("Continue").click();
    await expect(other.played).toHaveCount(1);
    const solved = ({ page }) =>
      page.evaluate(() => localStorage.getItem(`mastermind:${location.pathname}:solved`));
    expect(await solved(other)).toContain("id");
    expect(await solved(other)).toBe(await solved(player));

    const database = ["--database", test.info().outputPath("games.db")];
    expect(execFileSync(BINARY, ["import", path, ...database], { encoding: "utf8" })).toContain("2 games");
  });

  test("a challenge travels in its link, which does not show the code", async ({ player, elsewhere }) => {
    await player.open("#/make");
    const link = await player.makeChallenge("RGGK");
    expect(link.split("#")[1]).not.toMatch(/RGGK/i);
    const friend = await elsewhere();
    await friend.open(link.slice(link.indexOf("#")));
    await friend.button("Accept the challenge").click();
    await expect(friend.submit).toBeVisible();
    await friend.guess("RGGK");
    await expect(friend.result).toContainText("Cracked in 1 guess");
    await friend.open(link.slice(link.indexOf("#")));
    await expect(friend.card("Your game")).toContainText("Won in 1 guess");
  });

  test("a sheet of puzzles is made on the device, with its styles", async ({ player, page }) => {
    await player.open("#/puzzle?level=easy&seed=sheet");
    const [sheet] = await Promise.all([page.waitForEvent("popup"), player.button("Print").click()]);
    await expect(sheet.getByRole("heading", { level: 1 })).toHaveText(["Mastermind puzzles", "Answers"]);
    await expect(sheet.locator(".answers")).toHaveCSS("break-before", "page");
    await sheet.goto(`${player.server.url}sheet.html?pegs=99`);
    await expect(sheet.getByRole("status")).toContainText("pegs");
  });

  test("the engine fetches a language's words, and speaks English while they cannot be had", async ({
    elsewhere,
    shared,
  }) => {
    const files = await new FileServer(shared.files).start();
    const { page } = await elsewhere({ serviceWorkers: "block" }, files);
    let fetches = 0;
    await page.context().route("**/ar/engine.ftl", (route) => (fetches++ ? route.continue() : route.abort()));
    await page.goto(`${files.url}sheet.html?lang=ar&count=1`);
    await expect(page.locator(".answers h1")).toHaveText("Answers");
    await page.reload();
    await expect(page.locator(".answers h1")).toHaveText(/^\p{Script=Arabic}/u);
    await expect(page.locator("html")).toHaveAttribute("dir", "rtl");
    await expect(page.locator(".grid")).toHaveCSS("direction", "ltr");
    expect(fetches).toBe(2);
    await files.stop();
  });
});
