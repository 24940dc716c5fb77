import { appendFileSync, cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { LANGUAGES, faults } from "../../scripts/words.js";

/** In a file, what is replaced, by what, and the fault that this is. */
const SPOILS = [
  ["page/path.ftl", /^path-title = .*/m, "", "path-title is missing"],
  ["page/path.ftl", /^path-lead =/m, "path-spare = Spare\n$&", "path-spare is not used"],
  ["page/path.ftl", /^path-part = .*/m, "$& { $total }", "path-part uses $total, which it is not given"],
  ["page/path.ftl", /^path-stars = .*/m, "path-stars = { $count }", "path-stars leaves out $most"],
  ["page/path.ftl", "[shut]", "[closed]", "path-state has no [shut] for $state"],
  ["page/path.ftl", /^path-won = .*/m, "$& { path-lost }", "path-won refers to path-lost, which is missing"],
  ["page/path.ftl", /^path-game = .*/m, "$& { NUMBER(1) }", "path-game cannot call NUMBER"],
  ["page/first.ftl", /^comma = .*/m, "$& { path-won }", "comma refers to path-won, which is loaded later"],
  ["engine/names.ftl", "[orange]", "[amber]", "color has no [orange] for $color"],
];

test("the check of the catalogues finds each kind of fault, and nothing else", () => {
  const folder = mkdtempSync(join(tmpdir(), "mastermind-words-"));
  try {
    for (const tag of ["en", "xx"]) cpSync(join(LANGUAGES, "en"), join(folder, tag), { recursive: true });
    for (const [file, old, spoiled] of SPOILS) {
      const path = join(folder, "xx", file);
      writeFileSync(path, readFileSync(path, "utf8").replace(old, spoiled));
    }
    appendFileSync(join(folder, "xx/page/rules.ftl"), "rules-title = Twice\n");
    writeFileSync(join(folder, "xx/page/torn.ftl"), "\ntorn = { $count\n");
    expect(faults(folder).sort()).toEqual(
      [
        ...SPOILS.map(([file, , , fault]) => `xx/${file}: ${fault}`),
        "xx/page/rules.ftl: rules-title is also in page/rules.ftl",
        'xx/page/torn.ftl:2: Expected token: "}"',
      ].sort(),
    );
  } finally {
    rmSync(folder, { recursive: true });
  }
});
