/** The grid of what is known: a column under each hole, and a line for each symbol. */
/** @import { Board, KnownGrid } from "../types.js" */
/** @import { Moment } from "./moments.js" */
import { colorsOf, keyPlate, peg } from "../board/pieces.js";
import { t } from "../say.js";
import { h, times } from "../ui/dom.js";
import { listed, pegName, sentences } from "../words.js";
import { counts, rulesOut } from "./moments.js";

/** @param {Board} board @param {Moment} moment */
export function knownGrid(board, moment) {
  const { config, palette } = board;
  const { grid, step, supposing } = moment;

  /**
   * An unseen key plate keeps the columns under the holes of the rows above.
   * @param {Node | null} head @param {Node[]} cells @param {Node} tail
   */
  const line = (head, cells, tail) =>
    h(
      "div",
      {},
      h("span", { class: "which" }, head),
      h("span", { class: "pegs" }, cells),
      h("span", { class: "how-many" }, keyPlate(config.pegs), tail),
    );
  const lit = (/** @type {number} */ hole) => (step?.holes.includes(hole) ? "cell lit" : "cell");

  const heading = line(
    null,
    times(config.pegs, (index) => h("span", { class: lit(index + 1) }, index + 1)),
    h("small", {}, t("grid-times")),
  );
  const lines = palette.map((color) => {
    const cells = grid.holes.map((letters, index) => {
      const open = letters.includes(color.letter);
      const struck = rulesOut(moment, index + 1, color.letter);
      const state = open ? ([...letters].length === 1 ? "sure" : "open") : struck ? "struck" : "out";
      return h("span", { class: `${lit(index + 1)} ${state}` }, (open || struck) && peg(color));
    });
    const news = counts(step?.facts ?? [], color.letter);
    // A line with no peg left in it still has to say whose it is.
    const isGone = !grid.holes.some((letters) => letters.includes(color.letter));
    return line(
      isGone ? peg(color) : null,
      cells,
      h("b", { class: news && "news" }, amounts(grid.times[color.letter])),
    );
  });
  const label = sentences([
    t("grid-label", { supposing: supposing.length > 0 }),
    ...gridInWords(board, grid),
  ]);
  return h(
    "div",
    {
      class: supposing.length ? "known supposed" : "known",
      role: "img",
      "aria-label": label,
      "--lines": palette.length,
    },
    heading,
    lines,
  );
}

/**
 * 2, 0–3, or 0,2 where a count between is ruled out.
 * @param {number[]} possible
 */
function amounts(possible) {
  const run = (/** @type {number} */ amount) =>
    possible.includes(amount - 1) && possible.includes(amount + 1);
  const ends = possible.filter((amount) => !run(amount));
  return ends
    .map((amount, index) => `${index ? (possible.includes(amount - 1) ? "–" : ",") : ""}${amount}`)
    .join("");
}

/** @param {Board} board @param {KnownGrid} grid */
function gridInWords({ config, palette }, grid) {
  const holes = grid.holes.map((letters, index) => {
    const names = colorsOf(palette, letters).map(pegName);
    const hole = index + 1;
    if (names.length === palette.length) return t("grid-hole-anything", { hole });
    return t("grid-hole", { hole, count: names.length, names: listed(names, "disjunction") });
  });
  const symbols = palette.flatMap((color) => {
    const possible = grid.times[color.letter];
    return possible.length > config.pegs
      ? []
      : t("grid-peg-times", { name: pegName(color), amounts: listed(possible, "disjunction") });
  });
  return [...holes, ...symbols];
}
