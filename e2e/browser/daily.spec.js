import { expect, test } from "./support/fixtures.js";
import { nearMiss } from "./support/player.js";
import { PALETTE } from "./support/server.js";

for (const [timezoneId, midnight] of [
  ["Pacific/Auckland", "2026-03-10T11:00:00Z"],
  ["America/Los_Angeles", "2026-03-11T07:00:00Z"],
]) {
  test(`the code changes at midnight in ${timezoneId}, and the streak grows`, async ({
    elsewhere,
    server,
  }) => {
    const player = await elsewhere({ timezoneId });
    const at = (seconds) => player.page.clock.setFixedTime(Date.parse(midnight) + 1000 * seconds);
    await at(-1);
    await player.open("#/daily");
    await expect(player.heading).toHaveText("Daily #69");
    await expect(player.page.getByText("in 0 h 1 min")).toBeVisible();
    await player.guess(await server.dailySecret("2026-03-10"));
    await expect(player.result).toContainText("Streak: 1 day.");

    await at(0);
    await expect(player.heading).toHaveText("Daily #70");
    await player.guess(await server.dailySecret("2026-03-11"));
    await expect(player.result).toContainText("Streak: 2 days.");

    await at(2 * 86_400);
    await expect(player.heading).toHaveText("Daily #72");
    await expect(player.page.getByText("Streak: 0 days")).toBeVisible();
  });
}

test.describe("on 2 January", () => {
  const NOON = "2026-01-02T12:00:00Z";
  test.use({ timezoneId: "UTC" });
  test.beforeEach(({ page }) => page.clock.setFixedTime(NOON));

  test("coming back shows the day's game, and midnight does not take it away", async ({
    player,
    server,
    page,
  }) => {
    await player.open("#/daily/2026-01-01");
    await player.guess(await server.dailySecret("2026-01-01"));
    await player.open("#/daily");
    await player.guess(nearMiss(await server.dailySecret("2026-01-02")));
    await player.open("#/daily");
    await expect(player.played).toHaveCount(1);
    await page.clock.setFixedTime("2026-01-03T00:00:00Z");
    await expect(player.button("Play today’s code")).toBeVisible();
    await player.reload();
    await expect(player.heading).toHaveText("Daily #2");
    await expect(player.played).toHaveCount(1);
    await expect(page.getByText("Streak: 1 day")).toBeVisible();
    await player.button("Play today’s code").click();
    await expect(player.heading).toHaveText("Daily #3");
  });

  test("an account finds its day's game and streak on any device, behind 100 newer games @server", async ({
    player,
    server,
  }) => {
    const { name, token } = await server.signUp();
    for (const daily of ["2026-01-01", "2026-01-02"]) {
      const { game_id } = await server.api("games", { daily, palette: PALETTE }, token);
      await server.play(game_id, [await server.dailySecret(daily)], token);
    }
    await Promise.all(Array.from({ length: 100 }, () => server.api("games", {}, token)));
    await player.logIn(name);
    await player.visit("Daily", "Daily #2");
    await expect(player.result).toContainText("Streak: 2 days.");
  });

  for (const clipboard of ["with", "without"]) {
    test(`the result is copied ${clipboard} the clipboard API and spoils nothing`, async ({
      player,
      server,
      page,
      isStatic,
    }) => {
      if (clipboard === "without") await page.addInitScript(() => delete Navigator.prototype.clipboard);
      const secret = await server.dailySecret("2026-01-02");
      await player.open("#/daily");
      await player.guess(nearMiss(secret));
      await player.guess(secret);
      await player.button("Copy result").click();
      await expect(player.button("Copied")).toBeVisible();

      await page.evaluate(() => document.body.append(document.createElement("textarea")));
      await page.locator("textarea").press("ControlOrMeta+v");
      // A server that only this computer can reach has no link to give.
      const link = isStatic ? `\n${server.url}#/daily` : "";
      await expect(page.locator("textarea")).toHaveValue(
        `Mastermind daily #2 2/10\n⚫⚫⚫➖\n⚫⚫⚫⚫${link}`,
      );
    });
  }
});

test("a device whose date is ahead gets the last day that there is @server", async ({
  player,
  server,
  page,
}) => {
  const { date, number } = (await server.api("statistics", { today: "2999-01-01" })).daily.today;
  await page.clock.setFixedTime(Date.now() + 3 * 86_400_000);
  await player.open("#/puzzles");
  await expect(player.card(`Daily puzzle #${number}`)).toBeVisible();
  await player.open("#/daily");
  await expect(player.heading).toHaveText(`Daily #${number}`);
  await player.guess("RRBB");

  const toLatest = player.button("Play today’s code");
  await expect(toLatest).toHaveCount(0);
  await player.reload();
  await expect(toLatest).toHaveCount(0);
  await player.open(`#/daily/${new Date(Date.parse(date) - 86_400_000).toISOString().slice(0, 10)}`);
  await toLatest.click();
  await expect(player.heading).toHaveText(`Daily #${number}`);
});
