// Lays out the static site from the page and its built engine. `scripts/site` runs it.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import {
  existsSync,
  mkdirSync,
  readFileSync,
  readdirSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { dirname, extname, join, relative, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { transform } from "esbuild";
import { call } from "../crates/page/web/js/device/call.js";
import { bundleFirstBoard } from "./site-bundle.js";

const REPO = fileURLToPath(new URL("..", import.meta.url));
const WEB = join(REPO, "crates/page/web");
const WORDS = join(
  dirname(
    process.env.MASTERMIND_BIN ??
      join(process.env.CARGO_TARGET_DIR ?? join(REPO, "target"), "debug/mastermind"),
  ),
  "examples/words",
);

/** What the first board asks, which is answered here so that it need not wait for the engine. */
const FIRST_REQUESTS = ["whoami", "rules", "board?palette=RBYGWK&preset=classic"];
const POLICY =
  "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'self'";
/** These go into a folder named after their version, so that no cache on the way can mix two versions. */
const VERSIONED = /^(js\/|css\/|words\/|engine\.wasm$)/;
const VERSION_FOLDER = /^v-[0-9a-f]{12}$/;

/** @typedef {Map<string, string | Buffer>} Files By path. */

/** The files that are made from the catalogues, by path. @returns {Record<string, string>} */
export const worded = () => JSON.parse(execFileSync(WORDS, { encoding: "utf8", maxBuffer: 1e8 }));

/** Many file servers do not compress, so scripts and styles are minified. @returns {Promise<Files>} */
async function sources() {
  const entries = readdirSync(WEB, { recursive: true, withFileTypes: true }).filter((it) => it.isFile());
  const paths = entries.map((it) =>
    relative(WEB, join(it.parentPath ?? it.path, it.name)).replaceAll("\\", "/"),
  );
  /** @param {string} path @returns {Promise<[string, string | Buffer]>} */
  async function read(path) {
    const content = readFileSync(join(WEB, path));
    const loader = extname(path).slice(1);
    if (loader !== "js" && loader !== "css") return [path, content];
    const isModule = loader === "js" && !["sw.js", "js/first-paint.js"].includes(path);
    const target = path === "js/first-paint.js" ? "es5" : loader === "js" ? "es2022" : "safari15.4";
    return [
      path,
      (await transform(content, { loader, target, minify: true, ...(isModule && { format: "esm" }) })).code,
    ];
  }
  return new Map([...(await Promise.all(paths.sort().map(read))), ...Object.entries(worded())]);
}

/** Puts them among each language's first words. @param {Files} page */
async function addFirstReplies(page) {
  const { instance } = await WebAssembly.instantiate(page.get("engine.wasm"));
  for (const [file, words] of page) {
    const [, lang] = /^words\/(.+)\/first\.json$/.exec(file) ?? [];
    if (!lang) continue;
    const replies = FIRST_REQUESTS.map((path) => {
      const url = `/api/${path}${path.includes("?") ? "&" : "?"}lang=${lang}`;
      const { status, body } = call(instance.exports, {
        method: "GET",
        url,
        words: `${page.get(`words/${lang}/engine.ftl`)}`,
      });
      if (status !== 200) throw new Error(`The engine refused ${url}: ${body}`);
      return [path, JSON.parse(body)];
    });
    page.set(file, JSON.stringify({ ...JSON.parse(words), $replies: Object.fromEntries(replies) }));
  }
}

/** @param {string | Buffer} content @param {"hex" | "base64"} encoding */
const sha256 = (content, encoding) => createHash("sha256").update(content).digest(encoding);

/**
 * @param {(files: Files) => void} [change] Makes another version of the page, for the tests.
 * @param {string} [address] Where it will be published. Link previews need it for their picture.
 * @returns {Promise<Files>} The service worker and the index come last, so that they name only what is there.
 */
export async function site(change, address) {
  const page = await sources();
  change?.(page);
  await Promise.all([addFirstReplies(page), bundleFirstBoard(page)]);
  const index = `${page.get("index.html")}`
    .replace("<html", "<html data-standalone")
    .replace("<title>", `<meta http-equiv="Content-Security-Policy" content="${POLICY}" />\n<title>`)
    .replace("preview.jpg", (name) => (address ? new URL(name, address.replace(/\/?$/, "/")).href : name));
  page.set("index.html", index);

  const hashes = [...page].map(([path, content]) => path + sha256(content, "hex"));
  const version = `v-${sha256(hashes.join(), "hex").slice(0, 12)}`;
  const linked = (html) =>
    `${html}`.replace(/"(js|css)\//g, `"${version}/$1/`).replace(/^ +|<!--.*-->/gm, "");
  const files = new Map();
  for (const [path, content] of page) {
    if (path === "index.html" || path === "sw.js") continue;
    files.set(
      VERSIONED.test(path) ? `${version}/${path}` : path,
      path.endsWith(".html") ? linked(content) : content,
    );
  }

  // Hosts add to HTML and recompress pictures. A version's own folder they leave alone.
  const integrity = (path, content) =>
    path.startsWith(version) ? `sha256-${sha256(content, "base64")}` : "";
  const stored = Object.fromEntries([...files].map(([path, content]) => [path, integrity(path, content)]));
  for (const name of ["LICENSE-MIT", "LICENSE-APACHE"]) files.set(name, readFileSync(join(REPO, name)));
  files.set("index.html", linked(page.get("index.html")));
  const release = JSON.stringify({ version, files: stored, mark: version });
  return files.set("sw.js", `const RELEASE = ${release};\n${page.get("sw.js")}`);
}

/** Replaces an earlier site, but never somebody's own files. @param {string} folder @param {string} [address] */
async function write(folder, address) {
  if (address && !/^https?:\/\/./.test(address))
    throw new Error("The URL must begin with https:// or http://.");
  const files = await site(undefined, address);
  const earlier = existsSync(folder) ? readdirSync(folder).filter((name) => VERSION_FOLDER.test(name)) : [];
  const inTheWay = [...files.keys()].find((path) => existsSync(join(folder, path)));
  if (inTheWay && !earlier.length)
    throw new Error(`${folder} already has its own ${inTheWay}. Name another folder.`);
  for (const name of earlier) rmSync(join(folder, name), { recursive: true });
  for (const [path, content] of files) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  console.log(`The site is in ${folder}. Copy that folder to any file server.`);
}

if (realpathSync(process.argv[1]) === fileURLToPath(import.meta.url)) {
  await write(resolve(process.argv[2]), process.argv[3]).catch((error) => {
    console.error(`error: ${error.message}`);
    process.exitCode = 1;
  });
}
