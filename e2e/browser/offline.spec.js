import { expect, test } from "./support/fixtures.js";
import { scriptsFolder } from "./support/player.js";
import { FileServer, Site, build } from "./support/site.js";

test.use({ serviceWorkers: "allow" });

const stored = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);
const offers = (page) => page.locator("#offers");

test("after one visit it plays and reviews with no network, and takes an update when asked @static", async ({
  page,
  context,
  seat,
  shared,
}) => {
  const files = await new FileServer(shared.files).start();
  const player = seat(page, new Site(files, (...call) => page.evaluate(...call)));
  await player.open();
  await stored(page);
  const tools = await context.newCDPSession(page);
  const { errors, manifest } = await tools.send("Page.getAppManifest");
  expect([errors, manifest.startUrl]).toEqual([[], files.url]);

  await files.stop();
  await player.reload();
  await player.win("RRBB");
  await player.link("Review").click();
  await expect(player.heading).toHaveText("Review");
  const review = page.url().slice(files.url.length);
  await player.open("#/new?preset=codebreaker");
  await player.guess("RB");
  await player.type("YG");

  // A version of which one file has not been uploaded yet is not taken.
  const next = await build((page) => {
    for (const path of ["js/main.js", "js/pages/games.js"])
      page.set(path, `${page.get(path)};(window.news??=[]).push("${path}")`);
  });
  const news = () => page.evaluate(() => window.news);
  files.files = new Map([...next].filter(([path]) => !path.endsWith("pages/games.js")));
  await files.start();
  const install = () =>
    page.evaluate(async () => {
      const { installing } = await (await navigator.serviceWorker.getRegistration()).update();
      return new Promise((resolve) => (installing.onstatechange = () => resolve(installing.state)));
    });
  expect(await install()).toBe("redundant");
  files.files = next;
  expect(await install()).toBe("installed");
  await expect(offers(page)).toContainText("A new version is ready");
  await player.guess("");

  const other = seat(await context.newPage(), files);
  await other.open("#/games");
  expect(await other.page.evaluate(() => window.news)).toBeUndefined();
  await player.type("WK");
  await player.button("Update").click();
  await expect(offers(page)).toContainText("other tabs");
  await other.page.close();
  await Promise.all([page.waitForEvent("load"), player.button("Update").click()]);
  await player.expectRow("WK____");
  await expect(player.played).toHaveCount(2);

  await files.stop();
  await player.open("#/games");
  expect((await news()).sort()).toEqual(["js/main.js", "js/pages/games.js"]);
  expect(await page.evaluate(() => caches.keys())).toHaveLength(1);
  await player.open(review);
  await expect(player.heading).toHaveText("Review");

  // A page that is still open may notice first.
  await page.goto("about:blank");
  files.files = new Map([["index.html", "<h1>Another program</h1>"]]);
  await files.start();
  await player.open(review);
  await player.button("Reload").click();
  await expect(player.heading).toHaveText("Another program");
  await files.stop();
});

test("a served page goes on in a tunnel, under the server's rules, and catches up @server", async ({
  page,
  seat,
  ownServer,
}) => {
  const server = await ownServer("--disable", "hint", "--base-path", "/games");
  const player = seat(page, server);
  const { name, token } = await server.signUp();
  const { answer } = await server.solution("level=easy&seed=tunnel");
  const [{ id: stage }] = (await server.api("path")).stages;
  await server.api("progress", { stars: [{ stage, puzzle: 1, stars: 3 }] }, token);
  await player.logIn(name);
  await stored(page);
  await page.waitForFunction(() => Object.keys(localStorage).some((key) => key.endsWith(":standing")));
  await server.win({}, token);
  await player.open("#/you");
  await player.open("#/new?preset=codebreaker");
  await player.guess("RB");
  const { gameId } = player;
  await server.stop();

  await player.open("#/today");
  await expect(player.heading).toHaveText("Today");
  await player.visit("You");
  await expect(page.locator(".tiles")).toContainText("1 won");

  await player.open("#/puzzle?level=easy&seed=tunnel");
  await player.type(`${answer.letters}\n`);
  await expect(player.result).toBeVisible();
  const [sheet] = await Promise.all([page.waitForEvent("popup"), player.button("Print").click()]);
  await expect(sheet.locator(".answers")).toHaveCSS("break-before", "page");
  await sheet.close();
  const { path } = await page.evaluate(
    async (scripts) => (await import(`${scripts}learning/progress.js`)).progress(),
    await page.evaluate(scriptsFolder),
  );
  expect(path.stars).toBe(3);
  await player.open("#/assistant");
  await player.answer(1, 0);
  await expect(player.played).toHaveCount(1);

  await page.goto(`${server.url}#/game/${gameId}`);
  await expect(page.getByText("The server is away")).toBeVisible();
  await page.getByRole("link", { name: "Play on this device" }).click();
  await expect(page.locator(".standing")).toContainText("on this device");
  await expect(player.button("Hint")).toHaveCount(0);
  await player.guess("RBYG");
  const own = player.gameId;

  await server.start();
  await page.getByRole("link", { name: "Back to the server" }).click();
  await expect(page).toHaveURL(`${server.url}#/game/${gameId}`);
  await expect(player.played).toHaveCount(1);
  await expect.poll(async () => (await server.api("progress", {}, token)).recent).toHaveLength(1);
  await expect(server.api(`games/${own}`, undefined, token)).rejects.toThrow("404");
  await player.open("#/games");
  await player.link("This device’s games").click();
  await expect(page.locator(`a[href="#/game/${own}"]`)).toBeVisible();
  await expect(page.locator(`a[href="#/game/${gameId}"]`)).toHaveCount(0);
});
