// The page's engine as WebAssembly, beside the same code built natively and beside a server.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { ENGINE, Engine, languages } from "./support/engine.js";
import { expect, test } from "@playwright/test";
import { BINARY, Server } from "./support/server.js";
import { visit } from "./support/visit.js";

/** Each visitor speaks the next language. */
function inLanguageOf(number, send) {
  const lang = languages()[number % languages().length];
  return (method, url, body) => send(method, `${url}${url.includes("?") ? "&" : "?"}lang=${lang}`, body);
}

/** A game of each kind, and the link of a challenge. */
function playEveryKind(engine) {
  const start = (settings) => engine.send("POST", "/api/games", settings).body;
  const token = engine
    .send("POST", "/api/challenges", { player: "Zoë", secret: "RGBY" })
    .body.url.split("/")
    .at(-1);
  const games = [
    {},
    { debug: true },
    { daily: "2026-05-01" },
    { challenge: token },
    { mode: "maker", secret: "RRGG" },
  ];
  return { token, games: games.map(start) };
}

test("WebAssembly gives the native engine's replies to thousands of requests, in every language", async () => {
  const log = [];
  for (let number = 0; number < 90; number++) {
    const engine = new Engine(number);
    await visit(
      number,
      inLanguageOf(number, async (...request) => engine.send(...request)),
    );
    if (number % 10 === 0) playEveryKind(engine);
    engine.send("GET", "/api/games?status=all&limit=3");
    log.push(...engine.log);
  }
  const input = log.map(([request]) => request).join("\n");
  const native = execFileSync(join(dirname(BINARY), "examples/native"), { input, maxBuffer: 1e9 });
  const replies = native.toString().split("\n");
  expect(log.filter(([, reply], index) => reply !== replies[index]).slice(0, 1)).toEqual([]);

  const statuses = log.map(([, reply]) => JSON.parse(reply).status).filter(Boolean);
  expect(statuses.length).toBeGreaterThan(2000);
  expect(new Set(statuses)).toEqual(new Set([200, 201, 400, 409]));
});

test("a device answers as a server does, but for ids, times and ranking", async () => {
  const OWN = ["game_id", "created_at", "updated_at", "finished_at", "duration_ms", "ranked"];
  async function replies(send) {
    const all = [];
    for (const number of [0, 4, 5, 6, 7, 8, 9, 10, 11, 12])
      await visit(
        number,
        inLanguageOf(number, async (...request) => {
          all.push(await send(...request));
          return all.at(-1);
        }),
      );
    return JSON.parse(JSON.stringify(all, (name, value) => (OWN.includes(name) ? undefined : value)));
  }
  const [engine, server] = [new Engine("device"), await new Server(["--rate-limit", "0"]).start()];
  const served = await replies(async (method, url, body) => {
    const text = typeof body === "object" ? JSON.stringify(body) : body;
    const reply = await fetch(new URL(url, server.url), { method, body: text });
    const isJson = reply.headers.get("Content-Type") === "application/json";
    return { status: reply.status, body: await (isJson ? reply.json() : reply.text()) };
  }).finally(() => server.remove());
  expect(await replies(async (...request) => engine.send(...request))).toEqual(served);
});

test("a challenge's link holds all of it, and is refused if it was cut or mistyped", () => {
  const { token } = playEveryKind(new Engine("maker"));
  const friend = new Engine("friend");
  const { player, challenge_id } = friend.send("GET", `/api/challenges/${token}`).body;
  const attempt = { challenge: challenge_id, attempt_key: "one attempt of a friend" };
  const { game_id } = friend.send("POST", "/api/games", attempt).body;
  expect([player, friend.send("POST", "/api/games", attempt).body.game_id]).toEqual(["Zoë", game_id]);
  expect(friend.send("POST", `/api/games/${game_id}/guess`, { guess: "RGBY" }).body.status).toBe("won");
  expect(friend.send("GET", `/api/challenges/${token}`).body.attempts).toHaveLength(1);

  for (let place = 1; place < token.length; place++) {
    const mistyped = token.slice(0, place) + (token[place] === "0" ? "1" : "0") + token.slice(place + 1);
    for (const spoiled of [token.slice(0, place), mistyped])
      expect(friend.send("GET", `/api/challenges/${spoiled}`).status).toBe(404);
  }
});

test("every device has the same daily code, and one game of it", () => {
  const [one, other] = [new Engine("one"), new Engine("other")];
  const start = (engine, daily) => engine.send("POST", "/api/games", { daily }).body.game_id;
  const secret = (engine, daily) => engine.send("DELETE", `/api/games/${start(engine, daily)}`).body.secret;
  expect(start(one, "2026-05-01")).toBe(start(one, "2026-05-01"));
  expect(secret(one, "2026-05-01")).toEqual(secret(other, "2026-05-01"));
  expect(secret(one, "2026-05-02")).not.toEqual(secret(other, "2026-05-03"));
});

test("a saved file loads whole or not at all, and takes back no move", () => {
  const [one, other] = [new Engine("one"), new Engine("other")];
  const guess = `/api/games/${playEveryKind(one).games[0].game_id}/guess`;
  const save = () => one.send("POST", "/device/save", { progress: { stars: 3 } }).body;
  const load = (file) => other.send("POST", "/device/load", file).body;
  const earlier = save();
  one.send("POST", guess, { guess: "RROO" });

  expect(load(earlier.slice(0, -20)).error.message).toMatch(/^line 7: it is not one whole JSON object/);
  expect(other.lines.size).toBe(0);
  expect(load(earlier)).toMatchObject({ added: 5, known: 0, progress: { stars: 3 }, games: { length: 5 } });
  expect(load(save().replaceAll("\n", "\r\n"))).toMatchObject({ added: 1, known: 4 });
  expect(load(earlier)).toMatchObject({ added: 0, known: 5 });
  expect(other.lines).toEqual(one.lines);
});

test("mastermind import reads a device's file, and ranks none of its games", () => {
  const engine = new Engine("device");
  const { games } = playEveryKind(engine);
  engine.send("POST", `/api/games/${games[0].game_id}/resign`);
  const input = engine.send("POST", "/device/save", { progress: {} }).body;
  const run = (words, options) =>
    execFileSync(BINARY, [...words, "--database", test.info().outputPath("games.db")], options).toString();
  run(["import", "-"], { input });
  run(["check"]);
  const sorted = (file) =>
    file
      .split("\n")
      .filter((line) => /"type":"(game|challenge)"/.test(line))
      .sort();
  expect(sorted(run(["export", "--all"]))).toEqual(sorted(input));
  expect(JSON.parse(run(["scores", "--json"])).totals.games).toBe(0);
});

test("what the operator has turned off is off on the device too", () => {
  const engine = Object.assign(new Engine("school"), { disabled: ["hint", "solve", "debug"] });
  const { game_id } = engine.send("POST", "/api/games", {}).body;
  for (const path of [`games/${game_id}/hint`, "solve", "explain", "games?debug=true"])
    expect(engine.send("POST", `/api/${path}`, {}).status).toBe(403);
});

test("the engine, which every visitor downloads, is within 600 KB with gzip", () => {
  expect(gzipSync(readFileSync(ENGINE)).length).toBeLessThanOrEqual(600_000);
});
