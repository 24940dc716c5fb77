/** The assistant's answer in words. */
/** @import { Advice, Board, Fix, Row } from "../../types.js" */
/** @import { Child } from "../../ui/dom.js" */
import { code } from "../../board/pieces.js";
import { button } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { actions, aside } from "../../ui/layout.js";
import { count, keysInWords, listed } from "../../words.js";

/** The server lists the smallest corrections first. */
const FIXES_SHOWN = 6;

/** @param {Advice} advice */
export function headline({ conflict, remaining_codes, could_win }) {
  if (conflict) {
    const { turns } = conflict;
    if (turns.length === 1) return `Row ${turns[0]} cannot be true.`;
    return `Rows ${listed(turns)} cannot ${turns.length === 2 ? "both" : "all"} be true.`;
  }
  if (remaining_codes === 1) return "Only one code fits: this is the secret.";
  return `${count(remaining_codes, "code")} fit. Play this ${could_win ? "possible win" : "probe"} or your own guess, then enter its key pegs.`;
}

/**
 * @param {Advice} advice
 * @param {Board} board
 * @param {Row[]} rows
 * @param {{correct: (fix: Fix) => void, edit: (row: Row) => void}} handlers
 * @returns {Child[]}
 */
export function adviceCard(advice, { palette }, rows, { correct, edit }) {
  const { conflict, remaining_codes, suggestion, could_win, sample } = advice;
  if (conflict) {
    const fixes = conflict.fixes.slice(0, FIXES_SHOWN).map((fix) =>
      h(
        "li",
        {},
        button(`Row ${fix.turn} earned ${keysInWords(fix)}`, () => correct(fix), "small"),
        h("small", {}, `leaves ${count(fix.remaining_codes, "code")}`),
      ),
    );
    return [
      h("h2", {}, "No code fits"),
      h("p", {}, headline(advice)),
      fixes.length
        ? [h("h3", {}, "Likely corrections"), h("ul", { class: "fixes" }, fixes)]
        : aside("No change to a single row’s key pegs mends it."),
      actions(conflict.turns.map((turn) => button(`Edit row ${turn}`, () => edit(rows[turn - 1])))),
    ];
  }
  const label = could_win ? "Possible win" : "Probe";
  return [
    h("h2", {}, `${count(remaining_codes, "code")} left`),
    h("h3", {}, remaining_codes === 1 ? "The secret" : "Next guess"),
    suggestion &&
      h("p", { class: "offer" }, code(palette, suggestion.letters), h("span", { class: "badge" }, label)),
    !could_win && aside("It cannot be the secret, but it splits the remaining codes best."),
    remaining_codes > 1 && [
      h("h3", {}, sample.length < remaining_codes ? "Some that fit" : "All that fit"),
      h(
        "ul",
        { class: "samples" },
        sample.map(({ letters }) => h("li", {}, code(palette, letters))),
      ),
    ],
  ];
}
