// Makes one file of the first board's modules, for the static site: each request costs 300 bytes.
import { posix } from "node:path";
import { build } from "esbuild";

const BUNDLE = "js/first.js";
/** The sheet of puzzles needs it without the board. */
const APART = "js/say.js";
const PRELOAD = /<link rel="modulepreload" href="([^"]+)" \/>\s*/g;

/** @param {string} importer @param {string} specifier */
const resolved = (importer, specifier) => posix.join(posix.dirname(importer), specifier);

/** @param {string} importer @param {string} path */
const specifier = (importer, path) => posix.relative(posix.dirname(importer), path).replace(/^\w/, "./$&");

/** The pairs of `a as b, c`. @param {string} clause */
const bindings = (clause) =>
  clause
    .split(",")
    .filter(Boolean)
    .map((it) => it.split(" as "))
    .map(([name, alias = name]) => [name, alias]);

/**
 * Each of those modules stays too, as a line that passes on its exports.
 * @param {Map<string, string | Buffer>} page With its scripts as esbuild minifies them.
 */
export async function bundleFirstBoard(page) {
  const index = `${page.get("index.html")}`;
  const members = [...index.matchAll(PRELOAD)].map(([, path]) => path).filter((path) => path !== APART);

  // Two modules may export one name, so the bundle has names of its own.
  let count = 0;
  const exported = new Map(
    members.map((path) => {
      const code = `${page.get(path)}`;
      if (code.includes("import.meta") && posix.dirname(path) !== posix.dirname(BUNDLE))
        throw new Error(`${path} would lose its own address in ${BUNDLE}.`);
      const names = bindings(/\bexport\{([^}]*)\}/.exec(code)?.[1] ?? "").map(([, name]) => name);
      return [path, new Map(names.map((name) => [name, `$${(count++).toString(36)}`]))];
    }),
  );
  const entry = [...exported].map(
    ([path, names]) =>
      `export{${[...names].map((pair) => pair.join(" as "))}}from"${specifier(BUNDLE, path)}"`,
  );
  page.set(BUNDLE, await bundled(new Map(page).set(BUNDLE, entry.join(";")), members));

  for (const [path, code] of page) {
    const own = exported.get(path);
    const from = `from"${specifier(path, BUNDLE)}"`;
    if (own) page.set(path, `export{${[...own].map(([name, there]) => `${there} as ${name}`)}}${from}`);
    else if (path.startsWith("js/") && path !== BUNDLE) {
      const redirected = `${code}`.replace(/\bimport\{([^}]*)\}from"([^"]+)"/g, (whole, clause, target) => {
        const names = exported.get(resolved(path, target));
        if (!names) return whole;
        return `import{${bindings(clause).map(([name, alias]) => `${names.get(name)} as ${alias}`)}}${from}`;
      });
      page.set(path, redirected);
    }
  }
  page.set(
    "index.html",
    index.replace(PRELOAD, (link, path) => (path === APART ? link + link.replace(APART, BUNDLE) : "")),
  );
}

/** @param {Map<string, string | Buffer>} page @param {string[]} members */
async function bundled(page, members) {
  /** @param {import("esbuild").PluginBuild} hooks */
  function setup({ onResolve, onLoad }) {
    onResolve({ filter: /^/ }, ({ path, importer, kind }) => {
      const target = kind === "entry-point" ? path : resolved(importer, path);
      return target === BUNDLE || (kind === "import-statement" && members.includes(target))
        ? { path: target, namespace: "page" }
        : { path: specifier(BUNDLE, target), external: true };
    });
    onLoad({ filter: /^/ }, ({ path }) => ({ contents: page.get(path) }));
  }
  const { outputFiles } = await build({
    entryPoints: [BUNDLE],
    plugins: [{ name: "page", setup }],
    bundle: true,
    minify: true,
    format: "esm",
    target: "es2022",
    write: false,
  });
  return outputFiles[0].text;
}
