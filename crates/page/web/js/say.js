/** The player's language, and its messages. `crates/page/src/catalogue.rs` makes them from Fluent. */
import { guest } from "./storage.js";

/**
 * Text, a sequence, an argument, a choice of variants with its default, another message, or
 * something with a capital.
 * @typedef {string | Part[] | {$: string} | {by: Part, of: Record<string, Part>, else?: string}
 *   | {id: string, with?: Args} | {capital: Part}} Part
 */
/** @typedef {Record<string, string | number | boolean | Node | null | undefined>} Args */

/** @type {Record<string, Part>} */
const messages = {};

export const languages = `${document.querySelector("meta[name=languages]")?.getAttribute("content")}`.split(
  " ",
);

/** @param {string | null} wish A tag such as `es-MX`. */
const offered = (wish) =>
  languages.findLast((tag) => `${wish}-`.toLowerCase().startsWith(`${tag}-`.toLowerCase()));

export const language =
  [guest.load("language", null), new URLSearchParams(location.search).get("lang"), ...navigator.languages]
    .map(offered)
    .find(Boolean) ?? "en";

/** @param {string} name */
async function load(name) {
  const response = await fetch(new URL(`../words/${language}/${name}.json`, import.meta.url));
  Object.assign(messages, await response.json());
}

await load("first");

/** For `Intl`. */
export const locale = `${messages["language-locale"]}`;
const isRtl = messages["language-direction"] === "rtl";
const plurals = new Intl.PluralRules(locale);
const figures = new Intl.NumberFormat(locale, { maximumFractionDigits: 2 });
Object.assign(document.documentElement, { lang: language, dir: isRtl ? "rtl" : "ltr" });

/** @type {Promise<void> | undefined} */
let rest;

/**
 * Imports a module that has messages beyond those of the first board.
 * @template T
 * @param {() => Promise<T>} importing
 */
export async function withWords(importing) {
  await (rest ??= load("rest")).catch((error) => {
    rest = undefined;
    throw error;
  });
  return importing();
}

/** @param {Part} part @param {Args} args @returns {(string | Node)[]} */
function worded(part, args) {
  if (typeof part === "string") return [part];
  if (Array.isArray(part)) return part.flatMap((it) => worded(it, args));
  if ("id" in part) return rich(part.id, part.with ?? args);
  if ("capital" in part)
    return worded(part.capital, args).map((it, at) =>
      at || it instanceof Node ? it : it.replace(/^./u, (first) => first.toLocaleUpperCase(locale)),
    );
  if ("by" in part) {
    const key = args[/** @type {{$: string}} */ (part.by).$];
    const kind =
      typeof key === "number" ? plurals.select(key) : typeof key === "string" ? key : key ? "yes" : "no";
    const variant = [`${key}`, kind].find((it) => Object.hasOwn(part.of, it));
    return worded(part.of[variant ?? part.else ?? "other"], args);
  }
  const value = args[part.$];
  if (value instanceof Node) return [value];
  if (typeof value === "number") return [figures.format(value)];
  // A name or a code keeps its own direction, and leaves the sentence's alone.
  return [isRtl ? `\u2068${value}\u2069` : `${value}`];
}

/**
 * A message with elements among its arguments, as children for `h`.
 * @param {string} id
 * @param {Args} [args]
 */
export function rich(id, args = {}) {
  if (!Object.hasOwn(messages, id)) throw new Error(id);
  return worded(messages[id], args);
}

/** A message. @param {string} id @param {Args} [args] */
export const t = (id, args) => rich(id, args).join("");
