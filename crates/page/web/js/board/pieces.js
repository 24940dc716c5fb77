/** Pegs, key pegs, marks and medals. Their colours and symbols are in `css/pieces.css`. */
/** @import { Board, Color, Config, Keys } from "../types.js" */
import { t } from "../say.js";
import { h, times } from "../ui/dom.js";
import { codeInWords, keysInWords } from "../words.js";
import { BLANK } from "./draft.js";

/** A hole left empty, on boards whose palette has no blank peg. @type {Color} */
const GAP = { id: BLANK, name: "gap", label: t("peg-gap"), letter: "." };

/** @param {Color[]} palette @param {number | null} id */
export const colorOf = (palette, id) => palette.find((color) => color.id === id) ?? GAP;

/**
 * The colours of a code as the server spells it.
 * @param {Color[]} palette
 * @param {string} letters
 */
export function colorsOf(palette, letters) {
  return [...letters].map((letter) => palette.find((color) => color.letter === letter) ?? GAP);
}

/** @param {Color[]} palette @param {string} letters */
export const idsOf = (palette, letters) => colorsOf(palette, letters).map((color) => color.id);

/**
 * Code Breaker's boards answer with a mark for every hole instead of key pegs.
 * @param {Config} config
 */
export const usesMarks = (config) => config.key_style === "marks";

/**
 * A code as the server reads it on any board. An id would be read as a digit where digits are pegs.
 * @param {Color[]} palette
 * @param {number[]} ids
 */
export const lettersOf = (palette, ids) => ids.map((id) => colorOf(palette, id).letter).join("");

/** A board's own symbol is named by itself. @param {Color} color */
export const isSymbol = (color) => color.name === color.letter;

/** @param {Color} color */
export function peg(color) {
  if (color === GAP) return h("span", { class: "socket" });
  if (isSymbol(color))
    return h("span", { class: "peg symbol", "data-color": color.id, "data-symbol": color.letter });
  if (color.id === BLANK) return h("span", { class: "peg empty", "data-color": color.id });
  return h("span", { class: "peg", "data-peg": color.letter, "data-color": color.id });
}

/**
 * A code among text.
 * @param {Color[]} palette
 * @param {string} letters
 */
export function code(palette, letters) {
  const colors = colorsOf(palette, letters);
  return h("span", { class: "code", role: "img", "aria-label": codeInWords(colors) }, colors.map(peg));
}

/** A peg whose colour is kept from sight. */
export const mystery = () => h("span", { class: "peg mystery" });

/** @param {"black" | "white" | "none" | "check" | "yield" | "cross" | "square"} kind */
export const key = (kind) => h("span", { class: `key ${kind}` });

/**
 * The answer to a guess, or the empty plate of a row not yet played.
 * @param {number} pegs
 * @param {Keys} [keys]
 * @param {Config} [config]
 */
export function keyPlate(pegs, keys, config) {
  const { black = 0, white = 0, wrong, empty = 0 } = keys ?? {};
  /** @type {[Parameters<typeof key>[0], number][]} */
  const groups =
    wrong === undefined
      ? [
          ["black", black],
          ["white", white],
          ["none", pegs - black - white],
        ]
      : [
          ["check", black],
          ["yield", white],
          ["cross", wrong],
          ["square", empty],
        ];
  return h(
    "span",
    {
      class: wrong === undefined ? "keys" : "keys marks",
      "--key-columns": pegs <= 3 ? pegs : Math.ceil(pegs / 2),
      ...(keys && { role: "img", "aria-label": keysInWords(keys, config) }),
    },
    groups.flatMap(([kind, amount]) => times(amount, () => key(kind))),
  );
}

/**
 * A guess and its answer among text.
 * @param {Pick<Board, "palette"> & Partial<Board>} board
 * @param {Keys & {letters: string}} row
 */
export function answeredCode({ palette, config }, row) {
  return h(
    "span",
    { class: "answered" },
    code(palette, row.letters),
    keyPlate([...row.letters].length, row, config),
  );
}

/** @param {string} reward */
export const medal = (reward) => h("span", { class: `medal ${reward}`, "aria-hidden": "true" });
