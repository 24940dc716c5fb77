/** `RANDOM_SEEDS=40` plays that many longer visits, from `RANDOM_SEED` on. A diary of each is left in `test-results`. */
import { writeFileSync } from "node:fs";
import { expect, test } from "./support/fixtures.js";
import { RandomPlayer } from "./support/random-player.js";

const SEEDS = Number(process.env.RANDOM_SEEDS ?? 1);
const FIRST_SEED = Number(process.env.RANDOM_SEED ?? 1);
const STEPS = process.env.RANDOM_SEEDS ? 120 : 50;

test.use({ isFirstVisit: true });

/** The games that were played, each as its owner sees it. */
async function storedGames(server, ids, accounts) {
  const read = (id) =>
    Promise.any([{}, ...accounts].map(({ token }) => server.api(`games/${id}`, undefined, token)));
  // On the static site no request tells of them.
  for (let page = { next: "" }; !accounts.length && page.next !== undefined;) {
    page = await server.api(`games?status=all&limit=100${page.next && `&cursor=${page.next}`}`);
    for (const game of page.games) ids.add(game.game_id);
  }
  return (await Promise.all([...ids].map(read))).filter((game) => game.mode === "breaker");
}

for (let seed = FIRST_SEED; seed < FIRST_SEED + SEEDS; seed++) {
  test(`a random player loses, doubles and miscredits no move: seed ${seed}`, async ({
    context,
    seat,
    server,
  }) => {
    test.setTimeout(5000 * STEPS);
    const accounts = server.signUp ? [await server.signUp(), await server.signUp()] : [];
    const [played, brought] = [new Set(), new Set()];
    context.on("request", (request) => {
      const [, id] = request.url().match(/api\/games\/(\w+)\/(guess|hint)$/) ?? [];
      if (id) played.add(id);
      if (request.url().endsWith("api/me/games"))
        for (const id of request.postDataJSON().games) brought.add(id);
    });
    const player = new RandomPlayer(seed, {
      context,
      openTab: async () => seat(await context.newPage()),
      accounts: accounts.map(({ name }) => name),
    });
    try {
      await player.begin();
      for (let step = 0; step < STEPS; step++) await player.step();
      await player.end();
    } finally {
      writeFileSync(test.info().outputPath("diary.txt"), player.diary.join("\n"));
    }

    const games = await storedGames(server, played, accounts);
    const stored = new Set();
    for (const { game_id, history, palette, verified, player: name } of games) {
      const owners = [verified ? name : null, ...(brought.has(game_id) ? [null] : [])];
      for (const { turn, letters } of history) {
        const ids = [...letters].map((letter) => palette.find((color) => color.letter === letter)?.id ?? 0);
        const move = `${turn}: ${ids}`;
        const press = player.asked.findIndex(({ asked, by }) => asked === move && owners.includes(by));
        expect(press, `${name} asked once for ${move} in ${game_id}`).toBeGreaterThanOrEqual(0);
        player.asked.splice(press, 1);
        stored.add(move);
      }
    }
    expect(
      [...player.shown].filter((move) => !stored.has(move)),
      "rows shown but not stored",
    ).toEqual([]);
    expect(games.reduce((hints, game) => hints + game.hints_used, 0)).toBeLessThanOrEqual(player.hints);
    expect(stored.size, "moves played").toBeGreaterThan(0);
  });
}
