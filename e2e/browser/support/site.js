import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer } from "node:http";
import { extname } from "node:path";
import { gzipSync } from "node:zlib";
import { call } from "../../../crates/page/web/js/device/call.js";
import { Host } from "./server.js";

/** Like an old file server, it has no type for WebAssembly. */
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

/** The files of the static site. `change` makes another version. */
export async function build(change) {
  if (!existsSync(new URL("../../../crates/page/web/engine.wasm", import.meta.url)))
    throw new Error("The engine has not been built. Run scripts/engine.");
  return (await import("../../../scripts/site.js")).site(change);
}

/** Serves a map of files from a folder, by default with no header but the type. */
export class FileServer {
  /** For a path, what to wait for before answering. */
  delay = () => {};
  compresses = false;
  allowsCaching = false;
  #http = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, this.url);
    const path = pathname.slice(this.folder.length + 1) || "index.html";
    await this.delay(path);
    const content = pathname.startsWith(`${this.folder}/`) && this.files.get(path);
    response.statusCode = content ? 200 : 404;
    response.setHeader("Content-Type", TYPES[extname(path)] ?? "text/plain");
    if (this.allowsCaching && path.startsWith("v-")) response.setHeader("Cache-Control", "max-age=86400");
    if (this.compresses) response.setHeader("Content-Encoding", "gzip");
    response.end((this.compresses ? gzipSync : Buffer.from)(content || "Not found"));
  });

  constructor(files, folder = "/class/4b") {
    Object.assign(this, { files, folder });
  }

  /** After `stop`, it comes back on the same port. */
  async start() {
    await once(this.#http.listen(this.url ? new URL(this.url).port : 0, "127.0.0.1"), "listening");
    this.url = `http://127.0.0.1:${this.#http.address().port}${this.folder}/`;
    return this;
  }

  async stop() {
    this.#http.close();
    this.#http.closeAllConnections();
  }
}

let engine;

/** The static site as a host. Its short cuts run the engine here, on the games of one browser. */
export class Site extends Host {
  #files;
  #store;

  /** `evaluate` runs a function in a page of that browser. Without it, the games are kept here. */
  constructor({ url, files }, evaluate) {
    super();
    const named = (end) => [...files.keys()].find((path) => path.endsWith(end));
    engine ??= new WebAssembly.Instance(new WebAssembly.Module(files.get(named("/engine.wasm")))).exports;
    this.url = url;
    this.#files = files;
    this.#store = evaluate ? inBrowser(evaluate, url + named("/device/lines.js")) : inMemory(new Map());
  }

  get stranger() {
    return new Site({ url: this.url, files: this.#files });
  }

  async api(path, body, token, method = body ? "POST" : "GET") {
    const request = { method, url: `/api/${path}`, body: JSON.stringify(body), site: this.url.slice(0, -1) };
    let reply = call(engine, request);
    while (reply.need) reply = call(engine, { ...request, games: await this.#store.read(reply.need) });
    if (reply.save.length) await this.#store.write(reply.save);
    const view = JSON.parse(reply.body);
    if (view.error) throw new Error(`${reply.status} from ${path}: ${view.error.message}`);
    return view;
  }
}

const inBrowser = (evaluate, module) => ({
  read: (need) =>
    evaluate(async ([url, need]) => [...(await (await import(url)).read(need)).values()], [module, need]),
  write: (save) => evaluate(async ([url, save]) => (await import(url)).write(save), [module, save]),
});

const inMemory = (lines) => ({
  read: (need) => [...lines].filter(([id]) => need === "games" || id === need.game).map(([, line]) => line),
  write: (save) => save.forEach(({ id, line }) => lines.set(id, line)),
});
