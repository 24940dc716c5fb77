// These need no browser.
import { readFileSync } from "node:fs";
import { Visitor, parse } from "@fluent/syntax";
import { expect, test } from "@playwright/test";
import { worded } from "../../scripts/site.js";
import { TAGS, pageSource, reference } from "./support/languages.js";

const WEB = new URL("../../crates/page/web/", import.meta.url);
/** Each plural form of each language has one of these. */
const NUMBERS = [0, 1, 2, 3, 11, 100, 1.5, 1296, 1_000_000];
const ISOLATES = /[\u2068\u2069]/g;

/** `say.js` as a page in this language has it, with all its words. */
async function sayIn(tag, files) {
  const { fetch } = globalThis;
  Object.assign(globalThis, {
    Node: class {},
    document: { documentElement: { lang: tag }, querySelector: () => null, querySelectorAll: () => [] },
    fetch: async (url) => new Response(files[url.href.slice(WEB.href.length)]),
  });
  try {
    const say = await import(new URL(`js/say.js?${tag}`, WEB));
    return await say.withWords(() => say);
  } finally {
    delete globalThis.document;
    globalThis.fetch = fetch;
  }
}

/** By variable, values that reach every variant of a message and of those that it refers to. */
class Samples extends Visitor {
  values = new Map();

  constructor(entries, entry) {
    super();
    this.entries = entries;
    this.visit(entry);
  }

  add(name, values) {
    this.values.set(name, [...new Set([...(this.values.get(name) ?? []), ...values])]);
  }

  visitVariableReference({ id }) {
    this.add(id.name, []);
  }

  visitMessageReference({ id }) {
    this.visit(this.entries.get(id.name));
  }

  visitSelectExpression(choice) {
    const keys = choice.variants.map(({ key }) => key.name ?? Number(key.value));
    const isCount = keys.every((key) => /^(\d+|zero|one|two|few|many|other)$/.test(key));
    if (choice.selector.type === "VariableReference")
      this.add(choice.selector.id.name, isCount ? [...NUMBERS, ...keys.filter(Number.isFinite)] : keys);
    this.genericVisit(choice);
  }

  get all() {
    return [...this.values].reduce(
      (sets, [name, values]) =>
        sets.flatMap((set) =>
          (values.length ? values : [`élan ${name}`]).map((it) => ({ ...set, [name]: it })),
        ),
      [{}],
    );
  }
}

test("the page words every message of every language as Fluent's own library does", async () => {
  const files = worded();
  const differences = [];
  let compared = 0;
  for (const tag of TAGS) {
    const [{ t }, theirs] = [await sayIn(tag, files), reference(tag)];
    const messages = parse(pageSource(tag)).body.filter(({ type }) => type === "Message");
    const entries = new Map(messages.map((entry) => [entry.id.name, entry]));
    for (const [id, entry] of entries) {
      if (/^(language-name|number-[a-z]+|list-(and|or|commas|sentences))$/.test(id)) continue;
      for (const args of new Samples(entries, entry).all) {
        const yesOrNo = Object.entries(args).map(([name, it]) => [name, { yes: true, no: false }[it] ?? it]);
        const [found, wanted] = [t(id, Object.fromEntries(yesOrNo)), theirs(id, args)];
        if (found.replace(ISOLATES, "") !== wanted.replace(ISOLATES, ""))
          differences.push({ tag, id, found, wanted });
        compared++;
      }
    }
    expect(t("language-name", { tag: "en" })).toBe("English");
  }
  expect(differences.slice(0, 10)).toEqual([]);
  expect(compared).toBeGreaterThan(1000 * TAGS.length);
});

test("the first board has all its words before it shows, and no others", () => {
  const read = (path) => readFileSync(new URL(path, WEB), "utf8");
  const modules = [...read("index.html").matchAll(/"(js\/[^"]+)"/g)].map(([, path]) => path);
  const source = ["index.html", "sheet.html", "js/device/sheet.js", ...modules].map(read).join();
  const used = [...source.matchAll(/(?:\b(?:t|rich)\(\s*|data-say(?:-aria-label)?=)"([a-z-]+)"/g)].map(
    ([, id]) => id,
  );
  const first = Object.keys(JSON.parse(worded()["words/en/first.json"]));
  // `words.js` has this one for the lists of games.
  expect(new Set([...first, "outcome"])).toEqual(new Set([...used, "language-direction", "language-locale"]));
});
