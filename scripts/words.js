// Holds every catalogue against the code and against English: node scripts/words.js [LANGUAGE...]
/** @import * as Fluent from "@fluent/syntax" */
import { readFileSync, readdirSync, realpathSync } from "node:fs";
import { join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { FluentParser, Visitor } from "@fluent/syntax";

const REPO = fileURLToPath(new URL("..", import.meta.url));
export const LANGUAGES = join(REPO, "crates/words/languages");

/**
 * @typedef {object} Side
 * @property {(file: string) => boolean} holds Whether a file of a language's folder is this side's.
 * @property {RegExp} sources The paths of its code.
 * @property {RegExp} call Finds an id there, and the start of its arguments.
 * @property {string[]} given The arguments that every message has.
 * @property {string[]} functions
 */
/** @typedef {Map<string, Message>} Catalogue By id. A term's starts with a hyphen. */

/** The page and the Rust code each have ids of their own. The page has fewer functions. @type {Side[]} */
const SIDES = [
  {
    holds: (file) => file.startsWith("page/"),
    sources: /^crates\/page\/web\/.*\.(js|html)$/,
    call: /(?:\b(?:t|rich)\(\s*|data-say(?:-[a-z-]+)?=)"([a-z][a-z0-9-]*)"(\s*,\s*\{)?/g,
    given: [],
    functions: ["CAPITAL"],
  },
  {
    holds: (file) => !file.startsWith("page/"),
    sources: /^crates\/[a-z]+\/src\/.*\.rs$/,
    call: /\bsay!\(\s*"([a-z][a-z0-9-]*)"(\s*,)?/g,
    given: ["form"],
    functions: ["CAPITAL", "COUNT", "FORM", "TRAIT"],
  },
];
/** Code reads these files as a whole, with these arguments. @type {Record<string, string[]>} */
const READ_WHOLE = { "language.ftl": ["place", "nested", "next"], "pasted.ftl": [] };
/** `crates/page/src/catalogue.rs` makes it for the page. */
const MADE = "language-name";
/** The page has only this file until it leaves the first board. */
const FIRST = "page/first.ftl";

/** @param {string} folder */
const filesIn = (folder) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((it) => it.isFile())
    .map((it) => relative(folder, join(it.parentPath ?? it.path, it.name)).replaceAll("\\", "/"))
    .sort();

/** What one message or term mentions. */
class Message extends Visitor {
  /** @type {Set<string>} */
  variables = new Set();
  /** Those that do more than choose a variant. @type {Set<string>} */
  shown = new Set();
  /** @type {Set<string>} */
  references = new Set();
  /** @type {Set<string>} */
  functions = new Set();
  /** By variable, the keys of a choice that has no `*[other]`. @type {Map<string, string[]>} */
  cases = new Map();
  /** By variable, the keys of all its choices. @type {Map<string, string[]>} */
  keys = new Map();

  /** @param {string} file @param {Fluent.Message | Fluent.Term} entry */
  constructor(file, entry) {
    super();
    this.file = file;
    this.visit(entry);
  }

  /** @param {Fluent.VariableReference} reference */
  visitVariableReference({ id }) {
    this.variables.add(id.name);
    this.shown.add(id.name);
  }

  /** @param {Fluent.MessageReference} reference */
  visitMessageReference({ id }) {
    this.references.add(id.name);
  }

  /** @param {Fluent.TermReference} reference */
  visitTermReference({ id }) {
    this.references.add(`-${id.name}`);
  }

  /** @param {Fluent.FunctionReference} call */
  visitFunctionReference(call) {
    this.functions.add(call.id.name);
    this.visit(call.arguments);
  }

  /** @param {Fluent.SelectExpression} choice */
  visitSelectExpression({ selector, variants }) {
    if (selector.type === "VariableReference") {
      const { name } = selector.id;
      const keys = variants.map(({ key }) => (key.type === "Identifier" ? key.name : key.value));
      this.variables.add(name);
      this.keys.set(name, [...(this.keys.get(name) ?? []), ...keys]);
      if (!keys.includes("other") && name !== "form")
        this.cases.set(name, [...(this.cases.get(name) ?? []), ...keys]);
    } else this.visit(selector);
    for (const variant of variants) this.visit(variant);
  }
}

/** @param {string} folder @param {Side} side @param {(fault: string) => void} report */
function catalogue(folder, side, report) {
  /** @type {Catalogue} */
  const messages = new Map();
  for (const file of filesIn(folder).filter(side.holds)) {
    const source = readFileSync(join(folder, file), "utf8");
    for (const entry of new FluentParser().parse(source).body) {
      if (entry.type === "Junk")
        report(
          `${file}:${source.slice(0, entry.span?.start).split("\n").length}: ${entry.annotations[0].message}`,
        );
      if (entry.type !== "Message" && entry.type !== "Term") continue;
      const id = (entry.type === "Term" ? "-" : "") + entry.id.name;
      if (messages.has(id)) report(`${file}: ${id} is also in ${messages.get(id)?.file}`);
      messages.set(id, new Message(file, entry));
    }
  }
  return messages;
}

/**
 * A message, and those that it refers to and so shares its arguments with.
 * @param {Catalogue} messages
 * @param {string} id
 * @param {Set<string>} seen
 * @returns {Message[]}
 */
function family(messages, id, seen = new Set()) {
  const message = messages.get(id);
  if (!message || seen.has(id) || id.startsWith("-")) return [];
  seen.add(id);
  return [message, ...[...message.references].flatMap((it) => family(messages, it, seen))];
}

/** The names in `a = 1, b)` or `a: 1, b}`. @param {string} rest */
function argumentNames(rest) {
  let [depth, top] = [0, ""];
  for (const [token] of rest.matchAll(/"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])'|`[^`]*`|\|[\w, &]*\||[^]/g)) {
    if ("([{".includes(token)) depth++;
    else if (")]}".includes(token) && --depth < 0) break;
    else if (!depth && token.length === 1) top += token;
  }
  return top.split(",").flatMap((it) => /^\s*(\w+)/.exec(it)?.[1] ?? []);
}

/** By id, the arguments that every call passes. @param {Side} side */
function calls(side) {
  /** @type {Map<string, string[]>} */
  const passed = new Map();
  for (const path of filesIn(join(REPO, "crates")).map((it) => `crates/${it}`)) {
    if (!side.sources.test(path)) continue;
    const source = readFileSync(join(REPO, path), "utf8").replace(/^\s*\/\/.*/gm, "");
    for (const { 0: whole, 1: id, 2: hasArguments, index } of source.matchAll(side.call)) {
      const names = hasArguments ? argumentNames(source.slice(index + whole.length)) : [];
      passed.set(id, passed.get(id)?.filter((it) => names.includes(it)) ?? names);
    }
  }
  return passed;
}

/** Every fault of the languages in a folder. @param {string} folder @param {string[]} tags */
export function faults(folder = LANGUAGES, tags = readdirSync(folder)) {
  /** @type {string[]} */
  const found = [];
  for (const side of SIDES) {
    const english = catalogue(join(folder, "en"), side, () => {});
    const passed = calls(side);
    if (!english.has(MADE)) passed.delete(MADE);
    for (const [id, { file }] of english) if (file in READ_WHOLE) passed.set(id, READ_WHOLE[file]);

    for (const tag of tags) {
      const report = (/** @type {string} */ fault) => found.push(`${tag}/${fault}`);
      const messages = catalogue(join(folder, tag), side, report);
      const referred = new Set([...messages.values()].flatMap((it) => [...it.references]));
      for (const [id, { file, references, functions }] of messages) {
        const refuse = (/** @type {string} */ fault) => report(`${file}: ${id} ${fault}`);
        if (!passed.has(id) && !referred.has(id)) refuse("is not used");
        if (passed.has(id) && file !== (english.get(id)?.file ?? file))
          refuse(`belongs in ${english.get(id)?.file}`);
        for (const it of references) {
          const home = messages.get(it)?.file;
          if (!home) refuse(`refers to ${it}, which is missing`);
          else if (file === FIRST && home !== FIRST) refuse(`refers to ${it}, which is loaded later`);
        }
        for (const it of functions) if (!side.functions.includes(it)) refuse(`cannot call ${it}`);
      }
      for (const [id, names] of passed) {
        const refuse = (/** @type {string} */ fault) =>
          report(`${english.get(id)?.file ?? ""}: ${id} ${fault}`);
        const [own, original] = [family(messages, id), family(english, id)];
        if (!own.length) {
          refuse("is missing");
          continue;
        }
        const used = new Set(own.flatMap((it) => [...it.variables]));
        for (const name of used)
          if (![...names, ...side.given].includes(name)) refuse(`uses $${name}, which it is not given`);
        for (const name of new Set(original.flatMap((it) => [...it.shown])))
          if (!used.has(name) && name !== "form") refuse(`leaves out $${name}`);
        for (const [name, keys] of original.flatMap((it) => [...it.cases])) {
          const lacking = [...new Set(keys)].filter(
            (key) => !own.some((it) => it.keys.get(name)?.includes(key)),
          );
          if (lacking.length && !(original[0].file in READ_WHOLE)) refuse(`has no [${lacking}] for $${name}`);
        }
      }
    }
  }
  return [...new Set(found)];
}

if (realpathSync(process.argv[1]) === fileURLToPath(import.meta.url)) {
  const found = faults(LANGUAGES, process.argv.length > 2 ? process.argv.slice(2) : undefined);
  for (const fault of found) console.error(fault);
  process.exitCode = found.length ? 1 : 0;
}
