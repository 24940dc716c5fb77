import assert from "node:assert/strict";
import { after, test } from "node:test";
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { chromium } from "playwright-core";
import { PATIENCE_MS } from "../browser/support/pace.js";
import { CHROMIUM } from "../browser/support/programs.js";
import { call, serve } from "./support.js";

const browser = await chromium.launch(CHROMIUM);
after(() => browser.close());

/** Opens a page with no network but the server. `faults` gathers whatever goes wrong on it. */
async function open(t, server, path) {
  const page = await browser.newPage();
  t.after(() => page.close());
  page.setDefaultTimeout(PATIENCE_MS);
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  await page.route(
    (url) => !url.href.startsWith(`${server.url}/`),
    (route) => {
      faults.push(`it asked for ${route.request().url()}`);
      return route.abort();
    },
  );
  await page.goto(server.url + path);
  return { page, faults };
}

test("a game goes from MCP to HTTP to the browser, and back", async (t) => {
  const server = await serve(t);
  const client = new Client({ name: "test", version: "1" });
  await client.connect(new StreamableHTTPClientTransport(new URL(`${server.url}/mcp`)));
  t.after(() => client.close());

  const { secret } = await call(client, "new_game", { seed: "relay", debug: true });
  const { game_id } = await call(client, "new_game", { seed: "relay" });
  await call(client, "guess", { game_id, guess: "RROO" });
  await server.post(`/games/${game_id}/guess`, { guess: "YYGG" });

  const { page, faults } = await open(t, server, `/#/game/${game_id}`);
  await page.locator(".row.played").nth(1).waitFor();
  await page.keyboard.type(`${secret.letters}\n`);
  await page.locator(".row.played").nth(2).waitFor();

  const { status, history } = await call(client, "get_game", { game_id });
  assert.deepEqual([status, ...history.map((row) => row.letters)], ["won", "RROO", "YYGG", secret.letters]);
  assert.deepEqual(faults, []);
});

for (const prefix of ["", "/games/mastermind"]) {
  test(`${prefix}/docs tries a call, offline`, async (t) => {
    const server = await serve(t, prefix ? ["--base-path", prefix] : []);
    const { page, faults } = await open(t, server, "/docs");
    const operation = page.locator("#operations-mastermind-new_game");
    await operation.getByText("New game").click();
    const [reply] = await Promise.all([
      page.waitForResponse(`${server.url}/api/games`),
      operation.getByRole("button", { name: "Execute" }).click(),
    ]);
    const { game_id, player } = await reply.json();
    assert.deepEqual([reply.status(), player], [201, "Ada"]);
    await operation.getByText(game_id).waitFor();
    assert.deepEqual(faults, []);
  });
}
