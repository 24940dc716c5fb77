import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { worded } from "../../../scripts/site.js";

export const ENGINE = new URL("../../../crates/page/web/engine.wasm", import.meta.url);
let compiled, catalogues;

/** The tags of all languages. */
export const languages = () =>
  Object.keys((catalogues ??= worded())).flatMap(
    (path) => /^words\/(.+)\/engine\.ftl$/.exec(path)?.[1] ?? [],
  );

/** The page's engine with no browser around it, and stored lines of its own. */
export class Engine {
  lines = new Map();
  disabled = [];
  /** Every request and its reply, as text. */
  log = [];
  #exports = new WebAssembly.Instance((compiled ??= new WebAssembly.Module(readFileSync(ENGINE)))).exports;
  #name;

  /** Its entropy follows from its name. */
  constructor(name) {
    this.#name = name;
  }

  #ask(request) {
    const { memory, reserve, answer } = this.#exports;
    const bytes = Buffer.from(JSON.stringify(request));
    const start = reserve(bytes.length);
    new Uint8Array(memory.buffer).set(bytes, start);
    const at = answer();
    const all = Buffer.from(memory.buffer);
    const reply = all.toString("utf8", at + 4, at + 4 + all.readUint32LE(at));
    const tag = JSON.parse(reply).need?.words;
    // A native engine has every language built in, so this exchange is not for the log.
    if (tag) return this.#ask({ ...request, words: (catalogues ??= worded())[`words/${tag}/engine.ftl`] });
    this.log.push([bytes.toString(), reply]);
    return JSON.parse(reply);
  }

  /** The status, and the body as JSON if it is that. A body that is text goes as it is. */
  send(method, url, body) {
    const request = {
      method,
      url,
      body: typeof body === "object" ? JSON.stringify(body) : body,
      now: Date.UTC(2026, 5, 1) + this.log.length,
      entropy: createHash("sha256").update(`${this.#name} ${this.log.length}`).digest("hex"),
      disabled: this.disabled,
    };
    let reply = this.#ask(request);
    if (reply.need) {
      const wanted = reply.need === "games" ? [...this.lines.values()] : [this.lines.get(reply.need.game)];
      reply = this.#ask({ ...request, games: wanted.filter(Boolean) });
    }
    for (const { id, line } of reply.save) this.lines.set(id, line);
    return {
      status: reply.status,
      body: reply.type === "application/json" ? JSON.parse(reply.body) : reply.body,
    };
  }
}
