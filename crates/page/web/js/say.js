/** The player's language, and its messages. `crates/page/src/catalogue.rs` makes them from Fluent. */

/**
 * Text, a sequence, an argument, a choice of variants with its default, another message, or
 * something with a capital.
 * @typedef {string | Part[] | {$: string} | {by: Part, of: Record<string, Part>, else?: string}
 *   | {id: string, with?: Args} | {capital: Part}} Part
 */
/** @typedef {Record<string, string | number | boolean | Node | null | undefined>} Args */

const root = document.documentElement;
const FIRST_PAUSE_MS = 500;

export const languages = `${document.querySelector("meta[name=languages]")?.getAttribute("content")}`.split(
  " ",
);

/** @param {string} tag @param {"first" | "rest"} name @returns {Promise<any>} */
export async function fetchWords(tag, name) {
  const response = await fetch(new URL(`../words/${tag}/${name}.json`, import.meta.url));
  if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
  return response.json();
}

/**
 * Those of the language that `first-paint.js` has chosen, or else of any that can be had: offline,
 * only some are stored.
 * @returns {Promise<[tag: string, words: Record<string, Part> & {$replies?: Record<string, unknown>}]>}
 */
async function firstWords() {
  for (let pause = FIRST_PAUSE_MS; ; pause *= 2) {
    for (const tag of new Set([root.lang, ...languages])) {
      const words = await fetchWords(tag, "first").catch(() => null);
      if (words) return [tag, words];
    }
    await new Promise((resume) => setTimeout(resume, pause));
  }
}

const [tag, { $replies = {}, ...messages }] = await firstWords();

export const language = tag;
/** By path. `scripts/site` puts these among the words, so that a board can show before the engine has arrived. */
export const firstReplies = $replies;
/** For `Intl`. Figures are 0 to 9 in every language, as on the pegs and in the engine's sentences. */
export const locale = `${new Intl.Locale(`${messages["language-locale"]}`, { numberingSystem: "latn" })}`;

const isRtl = messages["language-direction"] === "rtl";
const plurals = new Intl.PluralRules(locale, { maximumFractionDigits: 2 });
const figures = new Intl.NumberFormat(locale, { maximumFractionDigits: 2 });

/** An address of the API, which answers in English unless it is asked. @param {string} url */
export const inLanguage = (url) =>
  language === "en" ? url : `${url}${url.includes("?") ? "&" : "?"}lang=${language}`;

/** @type {Promise<unknown> | undefined} */
let rest;

/**
 * Imports a module that has messages beyond those of the first board.
 * @template T
 * @param {() => Promise<T>} importing
 */
export async function withWords(importing) {
  await (rest ??= fetchWords(language, "rest").then((words) => Object.assign(messages, words))).catch(
    (error) => {
      rest = undefined;
      throw error;
    },
  );
  return importing();
}

/** @param {Part} part @param {Args} args @returns {(string | Node)[]} */
function worded(part, args) {
  if (typeof part === "string") return [part];
  if (Array.isArray(part)) return part.flatMap((it) => worded(it, args));
  if ("id" in part) return rich(part.id, part.with ?? args);
  if ("capital" in part)
    // A field's name, such as max_guesses, keeps its spelling.
    return worded(part.capital, args).map((it, at) =>
      at || it instanceof Node
        ? it
        : it.replace(/^\u2068?(?!\w*_)./u, (first) => first.toLocaleUpperCase(locale)),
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

Object.assign(root, { lang: language, dir: isRtl ? "rtl" : "ltr" });
for (const it of document.querySelectorAll("[data-say]"))
  it.textContent = t(`${it.getAttribute("data-say")}`);
for (const it of document.querySelectorAll("[data-say-aria-label]"))
  it.setAttribute("aria-label", t(`${it.getAttribute("data-say-aria-label")}`));
