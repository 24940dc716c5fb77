/** A proof shown on a board: the grid and one step take the tray's place, and the step's rows light up. */
/** @import { PegBoard } from "../board/peg-board.js" */
/** @import { Board, Known, Step } from "../types.js" */
/** @import { Moment } from "./moments.js" */
import { t } from "../say.js";
import { button } from "../ui/controls.js";
import { closest, fill, h } from "../ui/dom.js";
import { settle } from "../ui/settle.js";
import { knownGrid } from "./grid.js";
import { momentsOf } from "./moments.js";

/** Few would step through more to learn what it comes to. */
const LONG_PROOF = 12;

/**
 * @typedef {object} Options
 * @property {Step[]} steps
 * @property {Known | null} [ending] Sums the steps up, after the last.
 * @property {number | Step | "fitting"} [start] The moment to open at, or the step at whose beginning to open.
 *   "fitting" opens a long proof at its conclusion, and a short one at its first step.
 * @property {(moment: Moment, index: number) => void} [onMoment]
 * @property {{label: string, act?: () => unknown}} [finish] Takes the place of Next at the end, and by default closes.
 * @property {() => void} [onClose] Hands the focus back. Without it, the proof has no Close.
 */

/**
 * Returns a function that takes the proof off the board again.
 * @param {PegBoard} pegBoard
 * @param {Board} board
 * @param {Options} options
 */
export function walk(pegBoard, board, { steps, ending, start = 0, onMoment, finish, onClose }) {
  const moments = momentsOf(steps);
  const total = moments.length;
  if (ending && ending.summary !== moments.at(-1)?.text)
    moments.push({ text: ending.summary, grid: ending.grid, supposing: [] });
  const last = moments.length - 1;
  const opensAtEnd = start === "fitting" && total > LONG_PROOF;
  if (start === "fitting") start = opensAtEnd ? last : 0;
  let at = typeof start === "number" ? start : momentsOf(steps.slice(0, steps.indexOf(start))).length;

  if (opensAtEnd) finish = { label: t("walk-from-start"), act: () => move(0) };

  const grid = h("div", { class: "under-rows" });
  const said = h("div", { class: "said", "aria-live": "polite", "aria-atomic": "true" });
  const back = button(t("walk-back"), () => move(at - 1), "repeats");
  const next = button(
    t("walk-next"),
    () => (at < last ? move(at + 1) : finish && (finish.act ?? close)()),
    "primary repeats",
  );
  const card = h(
    "div",
    { class: "step", role: "group", "aria-label": t("walk-label"), onkeydown },
    said,
    h("div", { class: "actions" }, onClose && button(t("dialog-close"), close), back, next),
  );

  /** @param {number} index */
  function move(index) {
    at = Math.max(0, Math.min(index, last));
    const moment = moments[at];
    const { text, step, supposing } = moment;
    const kind = step?.contradiction ? "impossible" : step?.technique;
    // The card grows but never shrinks, so that its buttons mostly stay under the finger.
    said.style.minHeight = `${said.offsetHeight}px`;
    fill(
      said,
      h("p", { class: "kind" }, step ? t("walk-step", { step: at + 1, total, kind }) : t("what-is-known")),
      supposing.map((assumed) => assumed !== text && h("p", { class: "assumed" }, assumed)),
      h("p", { class: "reason" }, text),
    );
    fill(grid, knownGrid(board, moment));
    card.classList.toggle("supposed", supposing.length > 0);
    card.classList.toggle("impossible", Boolean(step?.contradiction));
    back.ariaDisabled = String(at === 0);
    next.ariaDisabled = String(at === last && !finish);
    next.textContent = (at === last && finish?.label) || t("walk-next");
    if (at === last && finish && card.isConnected) settle(next);
    pegBoard.light(step ?? null);
    onMoment?.(moment, at);
  }

  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    // An arrow points towards its button.
    const right = document.dir === "rtl" ? -1 : 1;
    const to = { ArrowLeft: at - right, ArrowRight: at + right, Home: 0, End: last }[event.key];
    if (to !== undefined) move(to);
    else if (event.key === "Escape" && onClose) close();
    else return;
    event.preventDefault();
  }

  const open = new AbortController();
  function remove() {
    if (open.signal.aborted) return;
    open.abort();
    pegBoard.cover([]);
    pegBoard.light(null);
  }

  function close() {
    remove();
    settle(pegBoard.tray);
    onClose?.();
  }

  // A tap on a row copies or edits it, which needs the tray.
  pegBoard.rows.addEventListener("click", ({ target }) => closest(target, "button") && remove(), {
    capture: true,
    signal: open.signal,
  });
  move(at);
  pegBoard.cover([grid, pegBoard.isConnected ? settle(card) : card]);
  if (pegBoard.isConnected) {
    next.focus({ preventScroll: true });
    for (const part of [pegBoard, card]) part.scrollIntoView({ block: "nearest" });
  }
  return remove;
}
