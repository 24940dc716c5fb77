import { expect, test } from "./support/fixtures.js";
import { scriptsFolder } from "./support/player.js";
import { Room } from "./support/rooms.js";

/** Each begins a game of its kind, and returns its screen's heading. */
const KINDS = {
  async "an empty board"(player) {
    await player.open("#/new?preset=super");
    return "Super";
  },
  async solo(player) {
    await player.open("#/new?preset=codebreaker");
    await player.guess("K");
    return "Code Breaker";
  },
  async debug(player) {
    await player.open("?debug=true#/new?preset=deluxe");
    await player.guess("K");
    return "Deluxe";
  },
  async daily(player, server) {
    await player.open("#/daily/2026-01-05");
    await player.guess((await server.dailySecret("2026-01-05")) === "KKKK" ? "WWWW" : "KKKK");
    return "Daily #5";
  },
  async challenge(player, server) {
    await player.open((await server.gameAgainst("WWWW")).address);
    await player.guess("KKKK");
    return "Challenge";
  },
  async match(player) {
    await player.open("#/match");
    await player.button("Begin").click();
    await expect(player.heading).toHaveText("Player 1 sets a code");
    await player.type("WWWW\n");
    await player.button("Break the code").click();
    await expect(player.heading).toHaveText("Player 2");
    await player.guess("KKKK");
    return "Player 2";
  },
  async room(player, server) {
    const room = await Room.open(server);
    await player.open(`#/room/${room.code}`);
    await player.button("Join").click();
    await expect(player.button("Join")).toHaveCount(0);
    await room.host("start");
    await expect(player.heading).toHaveText("Round 1");
    await player.guess("KKKK");
    return "Round 1";
  },
};

/** Opening one of these is leaving for another game, or takes the id of one. */
const NO_TRIP = ["", "game", "room", "screen", "report", "challenge", "review"];

/** Runs in the page, once that has been drawn. */
async function gameInSight(scripts) {
  await (await import(`${scripts}router.js`)).shown();
  return {
    home: location.href,
    heading: document.querySelector("h1")?.textContent,
    rows: document.querySelectorAll(".row.played").length,
    row: [...document.querySelectorAll(".hole")].map((hole) => hole.ariaLabel),
  };
}

for (const [kind, begin] of Object.entries(KINDS)) {
  test(`a trip to any page and back returns to the game's own screen: ${kind}${/solo|daily|match/.test(kind) ? "" : " @server"}`, async ({
    player,
    server,
    page,
  }) => {
    const heading = await begin(player, server);
    await player.type("RB");
    await player.expectRow("RB".padEnd(await page.locator(".hole").count(), "_"));
    await expect(player.heading).toHaveText(heading);
    const scripts = await page.evaluate(scriptsFolder);
    const sight = () => page.evaluate(gameInSight, scripts);
    const game = await sight();
    const { home, rows } = game;
    const expectHome = (way) => expect.poll(sight, { message: way }).toEqual(game);

    const routes = await page.evaluate(
      async (scripts) => Object.keys((await import(`${scripts}routes.js`)).ROUTES),
      scripts,
    );
    // With `?debug=true`, opening a board starts a game.
    const trips = routes.filter(
      (route) => !NO_TRIP.includes(route) && !(kind === "debug" && route === "new"),
    );
    const ways = [
      () => page.locator(".brand").dispatchEvent("click"),
      () => page.locator("#pages a[href='#/']").dispatchEvent("click"),
      () => page.goBack(),
    ];
    for (const [trip, route] of trips.entries()) {
      await player.go(`#/${route}`);
      if (page.url() !== home) await ways[trip % ways.length]();
      await expectHome(route);
    }

    await player.button("Rules").click();
    await expect(page.getByRole("dialog", { name: "Rules" })).toContainText("The classic game");
    await player.confirm("Close");
    await expectHome("Rules");
    if (kind !== "debug") await player.open();
    await expectHome("a new visit");
    if (!rows) return;
    await page.goto(home.replace(/#.*/, "#/games"));
    await player.link("Continue").click();
    await expectHome("My games");
  });
}

test("Play leads on once the game that it led to is over, or gone @server", async ({ player, server }) => {
  await KINDS.solo(player);
  await KINDS.daily(player, server);
  await player.button("Resign").click();
  await player.confirm("Resign");
  await expect(player.result).toBeVisible();
  await player.open();
  await expect(player.heading).toHaveText("Code Breaker");

  const room = await Room.open(server);
  await player.open(`#/room/${room.code}`);
  await player.button("Join").click();
  await expect(player.button("Join")).toHaveCount(0);
  await player.open("#/rules");
  await server.api(`rooms/${room.code}`, { key: room.key }, undefined, "DELETE");
  await player.open();
  await player.link("Back to the board").click();
  await expect(player.heading).toHaveText("Code Breaker");
});

test("a room's guess that arrives too late is mentioned, and the game is still the room's @server", async ({
  player,
  server,
  page,
}) => {
  const room = await Room.open(server);
  await player.open(`#/room/${room.code}`);
  await player.button("Join").click();
  await expect(player.button("Join")).toHaveCount(0);
  await room.host("start");
  await expect(player.heading).toHaveText("Round 1");
  await page.route("**/guess", (route) => route.abort());
  await player.type("RGBY\n");
  await expect(page.locator("#connection")).toHaveText("The server is away. Trying again…");
  await room.host("stop");
  await expect(player.notice).toContainText("The round ended before your last guess arrived");

  await player.open("#/games");
  await player.link("Board").click();
  await expect(player.heading).toHaveText(`Room ${room.code}, round 1`);
});
