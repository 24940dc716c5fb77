/** Numbers, dates, boards and results in the player's language. */
/** @import { Color, Config, Keys } from "./types.js" */
import { language, locale, t } from "./say.js";

const FIGURES = new Intl.NumberFormat(locale, { maximumFractionDigits: 1 });

/** @param {number | null | undefined} value */
export function figure(value) {
  return value === null || value === undefined ? "–" : FIGURES.format(value);
}

/** For narrow places: 256, 1,296, 47K, 214M. @param {number} value */
export function shortFigure(value) {
  if (value < 10_000) return figure(value < 1000 ? value : Math.round(value));
  // British English would have 214m.
  return value.toLocaleString(language === "en" ? language : locale, { notation: "compact" });
}

/** @typedef {(string | number | false | null | undefined)[]} Items Those that are falsy are left out. */

/** @param {(string | number)[]} items @param {Intl.ListFormatType} [type] "disjunction" for "or". */
export const listed = (items, type) => new Intl.ListFormat(locale, { type }).format(items.map(String));

/** @param {Items} items */
export const commas = (items) => items.filter(Boolean).join(t("comma"));

/** Whole sentences, one after another. @param {Items} items */
export const sentences = (items) => items.filter(Boolean).join(t("sentence-gap"));

/** Short facts in one line, which breaks only between them. @param {Items} facts */
export function dotted(facts, separator = "\u00a0· ") {
  return facts.flatMap((fact) => (fact ? [`${fact}`.replaceAll(" ", "\u00a0")] : [])).join(separator);
}

/** @param {string} time */
export const day = (time) => new Date(time).toLocaleDateString(locale, { dateStyle: "medium" });

/** @param {string} time */
export const moment = (time) =>
  new Date(time).toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" });

/** @param {string} preset */
export const boardName = (preset) => t("board-name", { preset });

/**
 * Bulls and Cows is played with digits. In colours, the same settings go by no name.
 * @param {{preset: string, symbols?: string | null}} board
 */
export const boardTitle = ({ preset, symbols }) =>
  boardName(preset === "bulls" && !symbols ? "custom" : preset);

/** @param {Pick<Config, "pegs" | "colors" | "noun">} config */
export const boardSize = ({ pegs, colors, noun }) => [
  t("count-pegs", { count: pegs }),
  t("count-colors", { count: colors, noun }),
];

/** @param {Config} config */
export const boardTwists = (config) => [
  !config.allow_duplicates && t("board-no-repeats"),
  config.allow_blanks && t("board-blanks"),
  config.hard && t("board-hard"),
];

/** @param {Config} config */
export function boardFacts(config) {
  const facts = [
    ...boardSize(config),
    config.max_guesses ? t("count-guesses", { count: config.max_guesses }) : t("board-unlimited"),
    config.penalty_limit && t("board-penalty-limit", { limit: config.penalty_limit }),
    ...boardTwists(config),
  ];
  return dotted(facts, t("comma"));
}

/** A symbol keeps its letter case, which may tell it from another. @param {Color} color */
export const pegName = ({ name, letter, label }) => (name === letter ? letter : t("peg-name", { label }));

/** A guest without a name is stored under a reserved one, which in a room may be numbered. @param {string} player */
export const shownName = (player) => player.replace(/^Anonymous(?=( \d+)?$)/, () => t("name-anonymous"));

/** @param {Color[]} colors */
export const codeInWords = (colors) => commas(colors.map(pegName));

/** @param {Keys} keys @param {Config} [config] */
export function keysInWords({ black, white, empty, wrong }, config) {
  if (config?.key_style === "bulls") return t("keys-bulls", { black, white });
  if (wrong === undefined) return black + white ? t("keys-pegs", { black, white }) : t("keys-none");
  const marks = Object.entries({ black, white, wrong, empty });
  return commas(marks.map(([mark, count]) => count && t("keys-marks", { mark, count })));
}

/** @param {{status: string, guesses_used: number}} game */
export const outcome = ({ status, guesses_used }) => t("outcome", { status, count: guesses_used });
