/** The assistant's answer in words. */
/** @import { Solution, Board, Fix, Row } from "../../types.js" */
/** @import { Child } from "../../ui/dom.js" */
import { code, usesMarks } from "../../board/pieces.js";
import { t } from "../../say.js";
import { button } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { actions, aside } from "../../ui/layout.js";
import { keysInWords, listed, sentences } from "../../words.js";

/** The server lists the likeliest corrections first. */
const FIXES_SHOWN = 6;

/**
 * On Code Breaker's boards, the holes that earned neither a check nor a yield have marks too.
 * @param {Row} row
 * @param {Board} board
 * @returns {Row}
 */
export function withMarks(row, { config }) {
  if (!usesMarks(config)) return row;
  const empty = config.allow_blanks ? 0 : [...row.letters].filter((letter) => letter === ".").length;
  return { ...row, empty, wrong: Math.max(0, config.pegs - empty - row.black - row.white) };
}

/** @param {Solution} advice @param {Row[]} rows */
export const isSolved = ({ conflict }, rows) =>
  !conflict && rows.some((row) => row.black === [...row.letters].length);

/** @param {Solution} advice @param {Board} board @param {Row[]} rows */
export function headline(advice, board, rows) {
  const { conflict, remaining_codes, could_win } = advice;
  if (isSolved(advice, rows)) return t("assistant-broken", { count: rows.length });
  if (conflict)
    return t("assistant-conflict", { count: conflict.turns.length, rows: listed(conflict.turns) });
  if (remaining_codes === 1) return t("assistant-only-one");
  const style = board.config.key_style;
  return sentences([
    t("assistant-fitting", { count: remaining_codes }),
    could_win ? t("assistant-play-win", { style }) : t("assistant-play-probe", { style }),
  ]);
}

/**
 * @param {Solution} advice
 * @param {Board} board
 * @param {Row[]} rows
 * @param {{correct: (fix: Fix) => void, edit: (row: Row) => void}} handlers
 * @returns {Child[]}
 */
export function adviceCard(advice, board, rows, { correct, edit }) {
  const { palette } = board;
  const { conflict, remaining_codes, suggestion, could_win, sample } = advice;
  if (isSolved(advice, rows)) {
    return [
      h("h2", {}, t("assistant-solved")),
      suggestion && h("p", { class: "offer" }, code(palette, suggestion.letters)),
      aside(t("assistant-solved-note")),
    ];
  }
  if (conflict) {
    const fixes = conflict.fixes.slice(0, FIXES_SHOWN).map((fix) => {
      const count = fix.remaining_codes;
      const earned = keysInWords(withMarks({ ...rows[fix.turn - 1], ...fix }, board), board.config);
      return h(
        "li",
        {},
        button(t("assistant-fix", { row: fix.turn, keys: earned }), () => correct(fix), "small"),
        h(
          "small",
          {},
          fix.swapped ? t("assistant-fix-swapped", { count }) : t("assistant-fix-leaves", { count }),
        ),
      );
    });
    return [
      h("h2", {}, t("assistant-none")),
      h("p", {}, headline(advice, board, rows)),
      fixes.length
        ? [h("h3", {}, t("assistant-fixes")), h("ul", { class: "fixes" }, fixes)]
        : aside(t("assistant-no-fix", { style: board.config.key_style })),
      actions(
        conflict.turns.map((turn) =>
          button(t("assistant-edit-row", { row: turn }), () => edit(rows[turn - 1])),
        ),
      ),
    ];
  }
  const label = could_win ? t("assistant-win") : t("assistant-probe");
  return [
    h("h2", {}, t("assistant-left", { count: remaining_codes })),
    h("h3", {}, remaining_codes === 1 ? t("assistant-secret") : t("assistant-next")),
    suggestion &&
      h(
        "p",
        { class: "offer" },
        code(palette, suggestion.letters),
        remaining_codes > 1 && h("span", { class: "badge" }, label),
      ),
    !could_win && aside(t("assistant-probe-note")),
    remaining_codes > 1 && [
      h("h3", {}, sample.length < remaining_codes ? t("assistant-some") : t("assistant-all")),
      h(
        "ul",
        { class: "samples" },
        sample.map(({ letters }) => h("li", {}, code(palette, letters))),
      ),
    ],
  ];
}
