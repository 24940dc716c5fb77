import { expect } from "@playwright/test";
import { lessonAt, roomAt } from "./rooms.js";
import { PALETTE } from "./server.js";

export const LARGEST = { pegs: 8, palette: "ROYGBPWKCN", allow_blanks: true, max_guesses: 30 };

const click = ({ page }, selector) => page.locator(selector).first().click();
const shows = ({ page }, selector) => expect(page.locator(selector).first()).toBeVisible();

/** The address of a game after these guesses. */
const played = (settings, guesses) => async (server) => {
  const { id, address } = await server.knownGame(settings);
  await server.play(id, guesses);
  return address;
};

/** The id of a game that was won after these guesses. */
async function won(server, settings, guesses) {
  const { id, secret } = await server.knownGame(settings);
  await server.play(id, [...guesses, secret]);
  return id;
}

/** A room's page for its host, who has taken a seat in the lobby. */
function seated(name, status, more) {
  let room;
  return {
    name,
    address: async (server) => `#/room/${(room = await roomAt(server, "lobby", 5)).code}`,
    async act(player, open) {
      await open(room.screen);
      await open(`#/room/${room.code}`);
      await click(player, "main form .primary");
      await shows(player, ".names");
      await room.reach(status);
      await player.go(`#/room/${room.code}`);
      await shows(player, { lobby: ".names", playing: ".tool[name=stop]", finished: ".standings" }[status]);
    },
    ...more,
  };
}

const projected = (status) => ({
  name: `screen-${status}`,
  address: async (server) => (await roomAt(server, status, 12)).screen,
});

/** Presses a button that opens a proof. */
async function prove(player, selector) {
  await click(player, selector);
  await expect(player.reason).toBeVisible();
}

async function takeHint(player) {
  await click(player, ".tool[name=hint]");
  await click(player, "dialog .primary");
  await shows(player, ".message .offer button");
}

/** Takes a hint that has reasons, and goes on to its last stage. */
async function takeGuess(player) {
  await takeHint(player);
  await click(player, ".message .offer button:last-child");
  await shows(player, ".message .offer .peg");
}

const onServer = (scenes) => scenes.map((scene) => ({ ...scene, needsServer: true }));

const LOCK = "pegs=3&symbols=0123456789&allow_duplicates=false";
const CLASSIC_ROWS = ["RRBB", "YYGG", "RWKB", "RRBB"];
const LARGEST_HINTED = ["RROOYYGG", "BBPPWWKK", "CCNN..RO", "ROYGBPWK"];
const LARGEST_ROWS = Array(28).fill("ROYG.CNK");

/**
 * Every page, with something on it. The tests of access, of layout and in other browsers all go
 * through this list, and one of them fails if a route of the page is missing from it.
 *
 * - `address`: where it is, or a function of the server that sets the scene and says where.
 * - `act`: what a player does there first, and with `open` elsewhere. Only Chromium runs it. It
 *   finds nothing by its words, so that it works in every language.
 * - `account`: on a server it is seen logged in, by an account that has won five games.
 * - `needsServer`: the static site does not have it.
 * - `whole`: all of its board must be in the window without scrolling.
 */
export const SCENES = [
  { name: "first-visit", address: "#/", whole: true },
  {
    name: "how",
    address: "#/how",
    async act(player) {
      for (let beat = 0; beat < 2; beat++) await click(player, "main .primary.repeats");
    },
  },
  { name: "new-game", address: "#/new?preset=unique&hard=true", whole: true },
  { name: "coach", address: played({}, CLASSIC_ROWS), whole: true },
  { name: "dialog", address: played({}, CLASSIC_ROWS), act: (player) => click(player, ".tool[name=flag]") },
  {
    name: "hint-and-notes",
    address: played({}, CLASSIC_ROWS.slice(0, 2)),
    whole: true,
    async act(player) {
      await player.type("WKL");
      await click(player, ".tool[name=pencil]");
      await click(player, ".swatch[aria-keyshortcuts=G]");
      await takeHint(player);
    },
  },
  { name: "won", address: async (server) => `#/game/${await won(server, {}, CLASSIC_ROWS)}`, whole: true },
  {
    name: "pairs",
    address: async (server) => `#/game/${await won(server, LARGEST, LARGEST_HINTED)}`,
    async act({ page }) {
      await page.locator("button.pegs").nth(3).click();
      await expect(page.getByRole("dialog")).toBeVisible();
    },
  },
  {
    name: "review",
    address: async (server) => `#/review/${await won(server, {}, CLASSIC_ROWS)}`,
    act: (player) => prove(player, ".why button >> nth=1"),
  },
  {
    name: "code-breaker",
    address: played({ preset: "deluxe" }, ["RRBB..", "YYGGWK", "R.KBGW"]),
    act: (player) => takeGuess(player),
    whole: true,
  },
  {
    name: "bulls",
    address: played({ preset: "bulls", palette: null }, ["0123", "4567", "0189"]),
    whole: true,
  },
  { name: "largest-coach", address: played(LARGEST, LARGEST_ROWS), whole: true },
  {
    name: "largest-hint",
    address: played(LARGEST, LARGEST_HINTED),
    act: (player) => takeHint(player),
    whole: true,
  },
  {
    name: "largest-guess",
    address: played(LARGEST, LARGEST_HINTED),
    act: (player) => takeGuess(player),
    whole: true,
  },
  {
    name: "largest-step",
    address: played(LARGEST, LARGEST_HINTED),
    async act(player) {
      await takeHint(player);
      await prove(player, ".message .offer button");
    },
  },
  {
    name: "largest-review",
    address: async (server) => `#/review/${await won(server, LARGEST, ["RROOYYGG"])}`,
  },
  {
    name: "solver",
    address: async (server) =>
      `#/game/${(await server.api("games", { mode: "maker", secret: "RGBY" })).game_id}`,
  },
  { name: "daily", address: "#/daily", whole: true },
  { name: "boards", address: "#/boards" },

  { name: "today", address: "#/today", account: true },
  { name: "path", address: "#/path" },
  { name: "stage", address: "#/learn/suppose" },
  {
    name: "path-solved",
    address: "#/path/nothing?puzzle=1",
    whole: true,
    async act(player) {
      const [puzzle] = (await player.server.api("path")).stages[0].puzzles;
      const { answer } = await player.server.api(`puzzle/solution?${new URLSearchParams(puzzle)}`);
      await player.type(`${answer.letters}\n`);
      await expect(player.result).toBeVisible();
    },
  },
  { name: "run", address: "#/run" },
  { name: "puzzles", address: "#/puzzles" },
  { name: "lock", address: `#/puzzle?${LOCK}&level=medium&seed=1`, whole: true },
  {
    name: "puzzle-help",
    address: "#/puzzle?level=hard&seed=1",
    act: (player) => prove(player, ".tool[name=hint]"),
  },
  {
    name: "puzzle-solved",
    address: "#/puzzle?lesson=compare-colors&seed=2",
    whole: true,
    async act(player) {
      const { answer } = await player.server.solution(player.page.url().split("?")[1]);
      await player.type(`${answer.letters}\n`);
      await expect(player.result).toBeVisible();
    },
  },
  { name: "rules", address: "#/rules" },
  { name: "largest-assistant", address: `#/assistant?${new URLSearchParams(LARGEST)}` },
  {
    name: "conflict",
    address: "#/assistant?preset=classic",
    async act(player) {
      await player.page.locator("[name=black]").nth(3).check();
      await player.page.locator("[name=white]").nth(1).check();
      await click(player, ".submit");
      await shows(player, ".fixes");
    },
  },

  ...onServer([
    { name: "rooms", address: "#/rooms", act: ({ page }) => page.locator("summary").click() },
    seated("room-lobby", "lobby"),
    seated("room-round", "playing", { whole: true }),
    seated("room-results", "finished"),
    ...["lobby", "playing", "finished"].map(projected),
    { name: "lesson-report", address: async (server) => (await lessonAt(server, 3)).report },
    { name: "race-report", address: async (server) => (await roomAt(server, "between", 3)).report },
    {
      name: "lesson-walk",
      address: async (server) => (await lessonAt(server, 0)).screen,
      async act(player) {
        await click(player, "main a[href$='example=1']");
        await prove(player, ".walk-through .primary");
      },
    },
    {
      name: "lesson-puzzle",
      address: async (server) => {
        const room = await lessonAt(server, 0);
        return `#/room/${room.code}?key=${await room.join("Ada")}`;
      },
    },
  ]),
  {
    name: "match",
    address: "#/match",
    async act(player) {
      await click(player, "main form .primary");
      await shows(player, ".bench-board.secret");
      await player.type("RG");
    },
  },
  { name: "make", address: "#/make" },
  {
    name: "own-challenge",
    address: "#/make",
    async act(player) {
      await player.type("RGBY");
      await player.page.locator("[name=breaker]").last().check();
      await click(player, ".submit");
      await click(player, "details:has(.peg) > summary");
    },
  },
  {
    name: "challenge",
    async address(server) {
      const made = await server.api("challenges", {
        palette: PALETTE,
        secret: "RGBY",
        player: "W".repeat(24),
      });
      await server.api("games", { challenge: made.challenge_id });
      return `#/challenge/${made.challenge_id}`;
    },
  },
  {
    name: "scores",
    needsServer: true,
    async address(server) {
      await server.win({ player: "W".repeat(24) });
      return "#/scores";
    },
  },

  { name: "friends", address: "#/friends" },
  { name: "you", address: "#/you", account: true },
  ...onServer([
    { name: "login", address: "#/account" },
    { name: "signup", address: "#/signup" },
    { name: "login-to-continue", address: "#/game/nothing" },
    {
      name: "profile",
      address: "#/account",
      account: true,
      async act({ page }) {
        for (const summary of await page.locator("summary").all()) await summary.click();
      },
    },
    { name: "rankings", address: "#/rankings", account: true },
  ]),
  { name: "games", address: "#/games", account: true },
];

export const addressOf = ({ address }, server) => (typeof address === "string" ? address : address(server));
