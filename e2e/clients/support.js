import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";

export const BINARY = process.env.MASTERMIND_BIN;

/** A real server on a database of its own, until the test `t` ends. */
export async function serve(t, flags = []) {
  const folder = await mkdtemp(join(tmpdir(), "mastermind-clients-"));
  const database = join(folder, "games.db");
  const command = ["serve", "--listen", "127.0.0.1:0", "--database", database, ...flags];
  const child = spawn(BINARY, command);
  const log = text(child.stderr);
  t.after(async () => {
    if (child.kill("SIGKILL")) await once(child, "exit");
    await rm(folder, { recursive: true });
  });
  const { value: line } = await createInterface(child.stdout)[Symbol.asyncIterator]().next();
  if (!line) assert.fail(`the server did not start: ${await log}`);
  const url = line.replace(/\/$/, "");

  async function post(path, body, token) {
    const headers = token ? { Authorization: `Bearer ${token}` } : {};
    const reply = await fetch(`${url}/api${path}`, { method: "POST", headers, body: JSON.stringify(body) });
    assert.ok(reply.ok, `${path} answered ${reply.status}`);
    return reply.json();
  }
  return { url, database, flags, post };
}

/** The structured result of a tool that must succeed. */
export async function call(client, name, args = {}) {
  const result = await client.callTool({ name, arguments: args });
  assert.equal(result.isError, false, result.content[0].text);
  return result.structuredContent;
}
