/** English in Cyrillic letters, in which any text that does not come from a catalogue stands out. */
import { cpSync, mkdtempSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Visitor, parse, serialize } from "@fluent/syntax";
import { LANGUAGES } from "../../../scripts/words.js";

/** It takes the place of German, since the page's engine knows only the tags that it was built with. */
export const PSEUDO = "de";
/** Bulgarian has the plurals of English, and its dates and lists have no Latin letter either. */
const SETTINGS = { "language-locale": "bg", "language-direction": "ltr" };

const LATIN = "abcdefghijklmnopqrstuvwxyz";
const CYRILLIC = "абцдефгхийклмнопщрстувшжыз";
const [FROM, TO] = [LATIN, CYRILLIC].map((letters) => letters + letters.toUpperCase());

class Respelling extends Visitor {
  visitTextElement(text) {
    text.value = text.value.replaceAll(/[a-z]/gi, (letter) => TO[FROM.indexOf(letter)]);
  }

  visitStringLiteral(text) {
    if (!text.value.includes("\\")) this.visitTextElement(text);
  }

  /** These are keys that pick a variant. */
  visitCallArguments() {}

  visitMessage(message) {
    if (message.id.name in SETTINGS) message.value.elements[0].value = SETTINGS[message.id.name];
    else this.genericVisit(message);
  }
}

/** A new folder for `MASTERMIND_LANGUAGES`, with English and the pseudo-language. */
export function pseudoLanguages() {
  const folder = mkdtempSync(join(tmpdir(), "mastermind-pseudo-"));
  for (const tag of ["en", PSEUDO]) cpSync(join(LANGUAGES, "en"), join(folder, tag), { recursive: true });
  for (const file of readdirSync(join(folder, PSEUDO), { recursive: true })) {
    if (!file.endsWith(".ftl")) continue;
    const path = join(folder, PSEUDO, file);
    const catalogue = parse(readFileSync(path, "utf8"));
    new Respelling().visit(catalogue);
    writeFileSync(path, serialize(catalogue));
  }
  return folder;
}

/** Runs in the page, and lists all that is there to read or hear, shown or not. */
export function textsOnPage() {
  const texts = [document.title];
  const attributes = ["title", "placeholder", "alt", "label"].concat(
    ["label", "description", "roledescription", "valuetext"].map((name) => `aria-${name}`),
  );
  for (const element of document.body.querySelectorAll("*")) {
    // The first two are for browsers that cannot load a catalogue. A language is named in itself.
    if (element.closest("noscript, #too-old, body [lang], script, style")) continue;
    for (const node of element.childNodes) if (node instanceof Text) texts.push(node.data);
    texts.push(...attributes.map((name) => element.getAttribute(name)));
    for (const part of ["::before", "::after"])
      texts.push(...(getComputedStyle(element, part).content.match(/"[^"]*"/g) ?? []));
  }
  return [...new Set(texts.filter(Boolean))];
}
