/** A grid in which to cross out what a hole cannot hold. Help's steps cross things out here too. */
/** @import { Board, KnownGrid } from "../../types.js" */
/** @import { Work } from "./work.js" */
import { peg } from "../../board/pieces.js";
import { t } from "../../say.js";
import { button } from "../../ui/controls.js";
import { h, times } from "../../ui/dom.js";
import { pegName } from "../../words.js";

/** @param {Board} board @param {Work} work */
export function pencilMarks({ config, palette }, work) {
  const { pegs } = config;
  const cells = palette.flatMap((color) =>
    times(pegs, (hole) => {
      const label = t("puzzle-cross-out", { peg: pegName(color), hole: hole + 1 });
      const element = h("button", { type: "button", "aria-label": label, tabindex: -1 }, peg(color));
      element.addEventListener("click", () => toggle(hole, color.letter));
      return { hole, letter: color.letter, element };
    }),
  );
  cells[0].element.tabIndex = 0;

  /** @param {string[]} crossed */
  function keep(crossed) {
    work.change({ crossed });
    draw();
  }

  function draw() {
    const { crossed } = work.state;
    for (const { hole, letter, element } of cells) {
      element.ariaPressed = String(element.classList.toggle("struck", crossed[hole].includes(letter)));
    }
  }

  /** @param {number} hole @param {string} letter */
  function toggle(hole, letter) {
    const { crossed } = work.state;
    keep(
      crossed.with(
        hole,
        crossed[hole].includes(letter) ? crossed[hole].replace(letter, "") : crossed[hole] + letter,
      ),
    );
  }

  /** @param {KnownGrid} grid */
  function learn({ holes }) {
    const letters = palette.map((color) => color.letter);
    keep(
      work.state.crossed.map((own, hole) =>
        letters.filter((letter) => own.includes(letter) || !holes[hole].includes(letter)).join(""),
      ),
    );
  }

  /** One tab stop for all the cells; the arrow keys reach the others. @param {KeyboardEvent} event */
  function onkeydown(event) {
    const by = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -pegs, ArrowDown: pegs }[event.key];
    if (!by) return;
    event.preventDefault();
    event.stopPropagation();
    cells[cells.findIndex(({ element }) => element === event.target) + by]?.element.focus();
  }

  /** @param {FocusEvent} event */
  function onfocusin({ target }) {
    for (const { element } of cells) element.tabIndex = element === target ? 0 : -1;
  }

  draw();
  const element = h(
    "section",
    {},
    h("h2", {}, t("puzzle-notes-title")),
    h("p", { class: "muted" }, t("puzzle-notes-help")),
    h(
      "div",
      {
        class: "pencil",
        role: "group",
        "aria-label": t("puzzle-notes"),
        "--pegs": pegs,
        onkeydown,
        onfocusin,
      },
      times(pegs, (hole) => h("b", { "aria-hidden": "true" }, hole + 1)),
      cells.map((cell) => cell.element),
    ),
    button(t("puzzle-clear-notes"), () => keep(Array(pegs).fill("")), "small"),
  );
  return { element, learn };
}
