import { PHONE, expect, test } from "./support/fixtures.js";
import { TAGS, choose, languagesOf, reference } from "./support/languages.js";
import { FileServer, build } from "./support/site.js";

const FRESH = "#/new?preset=codebreaker";
const isIn = (page, tag) => expect(page.locator("#pages a").first()).toHaveText(reference(tag)("menu-play"));
const row = (page) =>
  page.locator(".hole > *").evaluateAll((all) => all.map((it) => it.dataset.peg ?? "_").join(""));

test.describe("on a Mexican phone", () => {
  test.use({ ...PHONE, locale: "es-MX" });

  test("the page follows the browser, and its switch keeps the game and the row", async ({
    page,
    context,
    server,
  }) => {
    const requests = [];
    page.on("request", (request) => requests.push(request.url()));
    await page.goto(server.url + FRESH);
    await isIn(page, "es");
    await expect(page.locator(".swatch").first()).toHaveAccessibleName("Rojo");
    for (const key of ["R", "B", "Enter"]) await page.keyboard.press(key);
    await expect(page.locator(".row.played")).toHaveCount(1);
    await page.keyboard.type("YG");
    expect(languagesOf(requests)).toEqual(["es"]);
    const other = await context.newPage();
    await other.goto(`${server.url}#/rules`);
    await isIn(other, "es");

    await choose(page, "ar");
    await isIn(page, "ar");
    await expect(page.locator("html[lang=ar][dir=rtl] .row.played")).toHaveCount(1);
    expect(await row(page)).toBe("YG____");
    await other.evaluate(() => dispatchEvent(new Event("focus")));
    await isIn(other, "ar");
    await other.goto(`${server.url}?device=true`);
    await isIn(other, "ar");
  });

  test("a link's language becomes the choice, and a frame's does not", async ({ page, server }) => {
    await page.goto(`${server.url}?lang=de-AT${FRESH}`);
    await isIn(page, "de");
    await expect(page).toHaveURL(server.url + FRESH);
    await page.goto(`${server.url}?embed=true&lang=fr&pegs=3`);
    await expect(page.locator(".submit")).toHaveText(reference("fr")("table-submit"));
    await page.goto(`${server.url}?lang=xx`);
    await isIn(page, "de");
  });

  test("a language that cannot be fetched gives way to one that can", async ({ page, server }) => {
    await page.route("**/words/es/first.json", (route) => route.abort());
    await page.goto(server.url);
    await isIn(page, "en");
    await page.unrouteAll();
    await page.reload();
    await isIn(page, "es");
  });

  test("a pupil has the switch without the menu @server", async ({ page, server }) => {
    const { code } = await server.api("rooms", { class: true, nicknames: true });
    await page.goto(`${server.url}#/room/${code}`);
    await expect(page.locator(".menuless")).toBeVisible();
    await choose(page, "zh");
    await expect(page.locator("form button")).toHaveText(reference("zh")("door-join"));
  });
});

test.describe("offline", () => {
  test.use({ serviceWorkers: "allow", locale: "es" });

  test("only the languages in use are stored, and they outlast an update @static", async ({
    page,
    shared,
  }) => {
    const files = await new FileServer(shared.files).start();
    const stored = async () =>
      languagesOf(
        await page.evaluate(async () => {
          const all = await Promise.all(
            (await caches.keys()).map(async (name) => (await caches.open(name)).keys()),
          );
          return all.flat().map(({ url }) => url);
        }),
      );
    await page.goto(files.url + FRESH);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    expect(await stored()).toEqual(["es"]);

    await files.stop();
    await page.reload();
    await choose(page, "fr");
    await expect(page.locator("dialog").getByRole("alert")).toHaveText(
      reference("es")("language-not-loaded"),
    );
    await page.goto(`${files.url}?lang=fr${FRESH}`);
    await isIn(page, "es");

    await files.start();
    await choose(page, "de");
    await isIn(page, "de");
    files.files = await build((next) =>
      next.set("js/main.js", `${next.get("js/main.js")};window.isNew=true`),
    );
    await page.evaluate(async () => void (await (await navigator.serviceWorker.getRegistration()).update()));
    await page.getByRole("button", { name: reference("de")("update-accept") }).click();
    await page.waitForFunction(() => window.isNew);

    await files.stop();
    expect(await stored()).toEqual(["de", "es"]);
    await choose(page, "es");
    await isIn(page, "es");
    // On this board the labels come from the engine.
    await expect(page.locator(".swatch").first()).toHaveAccessibleName("Rojo");
    for (const key of ["R", "B", "Enter"]) await page.keyboard.press(key);
    await expect(page.locator(".row.played")).toHaveCount(1);
  });
});

test("a browser that runs no module is told so in every language", async ({ browser, server }) => {
  const page = await browser.newPage({ javaScriptEnabled: false });
  await page.goto(server.url);
  for (const notices of ["noscript p", "#too-old p"])
    expect(new Set(await page.locator(notices).allTextContents()).size).toBe(TAGS.length);
  await page.close();
});

test("French, German and Arabic keyboards place pegs", async ({ player, page }) => {
  await player.open("#/new?pegs=8");
  const presses = [
    { key: "&", code: "Digit1" },
    { key: "-", code: "Digit6" },
    { key: "2", code: "Digit2", shiftKey: true },
    { key: "w", code: "KeyZ" },
    { key: "y", code: "KeyZ" },
    { key: "ق", code: "KeyR" },
    { key: "لا", code: "KeyB" },
    { key: "٤", code: "Numpad4" },
  ];
  for (const press of presses) await page.dispatchEvent("body", "keydown", press);
  await player.expectRow("RKBWYRBG");
});

test("the page calls each preset what the engine does @server", async ({ shared }) => {
  for (const tag of TAGS) {
    const { presets } = await shared.api(`rules?lang=${tag}`);
    const names = Object.keys(presets).map((preset) => reference(tag)("board-name", { preset }));
    expect(names, tag).toEqual(Object.values(presets).map(({ label }) => label));
  }
});
