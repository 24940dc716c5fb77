// Fails if the page's modules import each other in a ring, where what is ready depends on which loads first.
import { build } from "esbuild";

const { metafile } = await build({
  entryPoints: ["crates/page/web/js/**/*.js"],
  external: ["#api"],
  bundle: true,
  splitting: true,
  format: "esm",
  metafile: true,
  outdir: "unwritten",
  write: false,
});

const cleared = new Set();

/** @param {string} module @param {string[]} importers */
function follow(module, importers) {
  if (importers.includes(module)) {
    console.error(`An import cycle: ${[...importers.slice(importers.indexOf(module)), module].join(" → ")}`);
    process.exitCode = 1;
  } else if (!cleared.has(module)) {
    for (const { kind, path, external } of metafile.inputs[module].imports)
      if (kind === "import-statement" && !external) follow(path, [...importers, module]);
    cleared.add(module);
  }
}

for (const module of Object.keys(metafile.inputs)) follow(module, []);
