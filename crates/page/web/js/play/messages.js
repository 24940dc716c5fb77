/** What the board says by itself: the goal, and what a row's key pegs mean. */
/** @import { Tone } from "../board/peg-board.js" */
/** @import { Config, Row } from "../types.js" */
/** @import { Child } from "../ui/dom.js" */
import { key } from "../board/pieces.js";
import { embedded } from "../host.js";
import { guestGames } from "../library.js";
import { t } from "../say.js";
import { site } from "../site.js";
import { guest } from "../storage.js";
import { linkButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { keysInWords, sentences } from "../words.js";

export const isNewcomer = () =>
  !embedded && !site.account && !guestGames().length && !guest.load("shown how", false);

/** @param {Config} config @param {boolean} offerHelp @returns {[Child, Tone]} */
export function opening(config, offerHelp) {
  const goal = t("opening-goal");
  const how = config.allow_blank_guesses ? t("opening-how-gaps") : t("opening-how");
  if (!offerHelp) return [sentences([goal, how]), ""];
  const words = h("span", {}, goal, " ", h("small", {}, how));
  return [
    h("span", { class: "welcome" }, words, linkButton(t("opening-show-me"), "#/how", "small primary")),
    "advice",
  ];
}

/** @param {Row} row @param {Config} config */
export const answerInWords = (row, config) =>
  t("row-earned", { row: row.turn, keys: keysInWords(row, config) });

/**
 * Key pegs are shown and not named, since the code's own pegs may be black and white too.
 * @param {Row} row
 * @param {Config} config
 */
export function answer(row, config) {
  if (config.key_style !== "pegs") return answerInWords(row, config);
  const { black, white } = row;
  /** @param {"black" | "white"} kind @param {string} meaning */
  const chip = (kind, meaning) => h("span", {}, h("span", { class: "keys" }, key(kind)), meaning, " ");
  return h(
    "span",
    { class: "meaning" },
    h("span", { class: "unseen" }, answerInWords(row, config), " "),
    black > 0 && chip("black", t("meaning-black", { count: black })),
    white > 0 && chip("white", t("meaning-white", { count: white })),
    black + white === 0 && t("meaning-none"),
  );
}
