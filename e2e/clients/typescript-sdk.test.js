// The official TypeScript SDK, which checks each result against the tool's output schema.
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { Client, StreamableHTTPClientTransport as Http } from "@modelcontextprotocol/client";
import { StdioClientTransport as Stdio } from "@modelcontextprotocol/client/stdio";
import { Client as ClientV1 } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport as StdioV1 } from "@modelcontextprotocol/sdk/client/stdio.js";
import { StreamableHTTPClientTransport as HttpV1 } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { BINARY, call, serve } from "./support.js";

const pinned = (revision) => ({ Client, Http, Stdio, revision, supportedProtocolVersions: [revision] });
const SDKS = {
  "2026-07-28": { Client, Http, Stdio, revision: "2026-07-28", versionNegotiation: { mode: "auto" } },
  "2025-11-25": pinned("2025-11-25"),
  "2025-06-18": pinned("2025-06-18"),
  "2025-03-26": pinned("2025-03-26"),
  "SDK 1": { Client: ClientV1, Http: HttpV1, Stdio: StdioV1 },
};

const TRANSPORTS = {
  HTTP(sdk, server, token) {
    const headers = token ? { Authorization: `Bearer ${token}` } : {};
    return new sdk.Http(new URL(`${server.url}/mcp`), { requestInit: { headers } });
  },
  stdio(sdk, server, token = "") {
    const args = ["mcp", "--database", server.database, ...server.flags];
    return new sdk.Stdio({ command: BINARY, args, env: { MASTERMIND_TOKEN: token }, stderr: "ignore" });
  },
};

async function assertRefused(client, name, args, code) {
  const { isError, content } = await client.callTool({ name, arguments: args });
  assert.equal(isError, true);
  assert.ok(content[0].text.startsWith(`Error (${code}): `), content[0].text);
}

function suite(sdk, transport) {
  async function connect(t, server, token) {
    const { versionNegotiation, supportedProtocolVersions } = sdk;
    const options = { versionNegotiation, supportedProtocolVersions };
    const client = new sdk.Client({ name: "test", version: "1" }, options);
    const faults = [];
    client.onerror = (error) => faults.push(error);
    await client.connect(transport(sdk, server, token));
    t.after(() => client.close());
    // Listing the tools is what turns the checks of their results on.
    const { tools } = await client.listTools();
    assert.deepEqual(faults, []);
    return { client, tools: tools.map((tool) => tool.name) };
  }

  test("a game is won, past a mistake", async (t) => {
    const { client } = await connect(t, await serve(t));
    assert.equal(client.getNegotiatedProtocolVersion?.(), sdk.revision);
    let game = await call(client, "new_game", { player: "Ada" });
    const { game_id } = game;
    await assertRefused(client, "guess", { game_id, guess: "RGB" }, "invalid_guess");
    while (!game.finished) {
      const { suggestion } = await call(client, "hint", { game_id });
      game = await call(client, "guess", { game_id, guess: suggestion.letters });
    }
    assert.equal(game.status, "won");
    await assertRefused(client, "resign", { game_id }, "game_over");
    assert.equal((await call(client, "review", { game_id })).turns.length, game.guesses_used);
    assert.equal((await call(client, "get_scores")).top_scores[0].game_id, game_id);
  });

  test("resources and prompts", async (t) => {
    const { client } = await connect(t, await serve(t));
    const read = async (uri) => (await client.readResource({ uri })).contents[0].text;
    const { resources } = await client.listResources();
    assert.equal(await read(resources[0].uri), (await call(client, "rules")).text);
    const game = await call(client, "new_game");
    assert.deepEqual(JSON.parse(await read(`mastermind://games/${game.game_id}`)), game);
    await assert.rejects(read("mastermind://nothing"), /no such resource/);
    const { messages } = await client.getPrompt({ name: "play", arguments: { preset: "mini" } });
    assert.match(messages[0].content.text, /preset "mini"/);
  });

  test("a named token plays as its account, without disabled help", async (t) => {
    const server = await serve(t, ["--disable", "hint"]);
    const password = "a password for tests";
    const login = await server.post("/accounts", { name: "Ada", password });
    const { token } = await server.post("/tokens", { name: "bot", current_password: password }, login.token);
    const { client, tools } = await connect(t, server, token);
    const { game_id, player, verified } = await call(client, "new_game");
    assert.deepEqual([player, verified], ["Ada", true]);
    assert.deepEqual([tools.includes("hint"), tools.includes("solve")], [false, true]);
    await assertRefused(client, "hint", { game_id }, "forbidden");
  });
}

for (const [name, sdk] of Object.entries(SDKS)) {
  for (const [over, transport] of Object.entries(TRANSPORTS)) {
    describe(`${name} over ${over}`, () => suite(sdk, transport));
  }
}
