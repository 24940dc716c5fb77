import { readFileSync, readdirSync } from "node:fs";
import { transform } from "esbuild";
import { site } from "../../scripts/site.js";
import { expect, test } from "./support/fixtures.js";
import { TAGS, firstTransfers } from "./support/languages.js";

test("the optional name is remembered, and reaches the scoreboard as text @base-path", async ({
  page,
  seat,
  ownServer,
}) => {
  // As much of `<img src=x onerror=alert(1)>` as a name's 24 characters hold.
  const name = "<img src=x onerror=f(1)>";
  const player = seat(page, await ownServer());
  await player.open();
  await page.getByLabel("Name for the scoreboard").fill(name);
  await player.reload();
  await expect(page.getByLabel("Name for the scoreboard")).toHaveValue(name);
  await player.win("RRBB");
  await player.visit("Scoreboard");
  for (const table of ["Best games", "Players", "Latest"])
    await expect(player.card(table)).toContainText(name);
  await expect(page.locator("main img")).toHaveCount(0);
  await player.visit("My games");
  await expect(player.card("Finished")).toContainText("Won in");
});

test("the rules' worked example agrees with the engine", async ({ player, server }) => {
  await player.open("#/rules");
  const example = player.card("An example, with a repeated colour");
  const [secret, ...labels] = await example
    .getByRole("img")
    .evaluateAll((all) => all.map((image) => image.ariaLabel));
  expect(secret).toBe("Red, Red, Blue, Green");
  const { id, address } = await server.gameAgainst(secret);
  await server.play(
    id,
    labels.filter((_, index) => index % 2 === 0),
  );
  await player.open(address);
  await expect(player.played).toHaveCount(4);
  for (const turn of [1, 2, 3, 4]) await expect(player.keys(turn)).toHaveAccessibleName(labels[2 * turn - 1]);
});

test("the first load is under 100 KB in every language", async ({ elsewhere }) => {
  for (const locale of TAGS) {
    const player = await elsewhere({ locale });
    await player.open();
    const first = await firstTransfers(player.page);
    expect(first.flatMap(({ name }) => name.split("/words/")[1] ?? [])).toEqual([`${locale}/first.json`]);
    expect(
      first.reduce((sum, entry) => sum + entry.transferSize, 0),
      locale,
    ).toBeLessThan(100_000);
    await player.page.close();
  }
});

test("every script is sent with nothing left out but comments and spaces", async ({ server }) => {
  const web = new URL("../../crates/page/web/", import.meta.url);
  const code = async (script) => (await transform(script, { minifyWhitespace: true })).code;
  const paths = readdirSync(web, { recursive: true }).filter((path) => /^js.*\.js$/.test(path));
  expect(paths.length).toBeGreaterThan(100);
  const [folder] = (await (await fetch(server.url)).text()).match(/v-\w+\//);
  for (const path of paths) {
    const sent = await (await fetch(server.url + folder + path)).text();
    expect(await code(sent), path).toBe(await code(readFileSync(new URL(path, web), "utf8")));
  }
});

test("a link's preview has the whole address of its picture", async ({ ownServer }) => {
  const server = await ownServer("--public-url", "https://example.org/games");
  const picture = 'property="og:image" content="https://example.org/games/preview.jpg"';
  expect(await (await fetch(server.url)).text()).toContain(picture);
  expect((await site(undefined, "https://example.org/games")).get("index.html")).toContain(picture);
});

test("the first scripts are fetched at once, and on a repeat visit not at all @base-path", async ({
  elsewhere,
}) => {
  const player = await elsewhere();
  const { page } = player;
  await player.open();
  const first = await firstTransfers(page);
  const named = await page
    .locator("[rel=modulepreload], script")
    .evaluateAll((all) => all.map((tag) => tag.href ?? tag.src));
  expect(new Set(first.map(({ name }) => name).filter((name) => name.endsWith(".js")))).toEqual(
    new Set(named),
  );

  await player.open();
  const assets = (await firstTransfers(page)).filter(({ name }) => /\.(js|css)$/.test(name));
  expect(assets.length).toBeGreaterThan(10);
  // Resource Timing reports a 304 as 300 bytes, and an unchecked cache hit as 0.
  for (const { name, transferSize } of assets) expect(transferSize, name).toBe(0);
});

test("the policy allows no inline script and no other host", async ({ page, server }) => {
  const response = await page.goto(server.url);
  const policy = response.headers()["content-security-policy"];
  expect(policy).toContain("default-src 'self'");
  expect(policy).not.toMatch(/unsafe|\*|https?:/);
  await page.evaluate(() => {
    document.body.append(
      Object.assign(document.createElement("script"), { textContent: "window.ran = true" }),
    );
  });
  expect(await page.evaluate(() => window.ran)).toBeUndefined();
});

test("a browser without the newer methods plays, and one too old is told so", async ({ player, page }) => {
  await page.addInitScript(() => {
    for (const name of ["toReversed", "toSorted", "toSpliced", "with"]) delete Array.prototype[name];
    delete AbortSignal.timeout;
    const { supports } = CSS;
    const lacking = location.search ? /cqw|:has/ : /cqw/;
    CSS.supports = (...feature) => !lacking.test(feature.join()) && supports(...feature);
  });
  await player.open("#/new?preset=codebreaker");
  await player.guess("RB");
  await expect(page.locator("peg-board")).toHaveAttribute("style", /--cqw: [\d.]+px/);
  await expect(page.getByText("This browser is too old")).toBeHidden();
  await page.goto(`${player.server.url}?older`);
  await expect(page.getByText("This browser is too old")).toBeVisible();
  await expect(page.getByRole("main")).toBeHidden();
});
