/** A proof on the projector: of one of the lesson's puzzles, or of a new one like it. */
/** @import { Puzzle, Room, Visit, WorkedPuzzle } from "../../types.js" */
import { get, insist } from "../../api.js";
import { PegBoard } from "../../board/peg-board.js";
import { settingsOf, withPalette } from "../../board/settings.js";
import { walk } from "../../proof/walk.js";
import { techniqueTitle } from "../../rooms/topics.js";
import { go, loadStyle, redraw } from "../../router.js";
import { t } from "../../say.js";
import { button, linkButton } from "../../ui/controls.js";
import { fill, h } from "../../ui/dom.js";
import { actions, aside } from "../../ui/layout.js";

/** @param {Room} room @param {string} key @param {Visit} visit */
export async function walkThrough({ code, status }, key, { query, signal }) {
  const path = `rooms/${code}/puzzles/${encodeURIComponent(query.puzzle ?? query.example)}`;
  /** @type {Puzzle} */
  const own = await get(path, signal, { key });
  const like = withPalette({
    ...settingsOf(own),
    ...(own.lesson ? { lesson: own.lesson } : { level: own.level }),
  });
  /** @type {Puzzle} */
  const puzzle = query.puzzle ? own : await get("puzzle", signal, like);
  await loadStyle("proof");
  const board = new PegBoard(puzzle, {});
  const back = `#/screen/${code}`;

  async function begin() {
    /** @type {WorkedPuzzle} */
    const { steps } = query.puzzle
      ? await insist("POST", `${path}/help`, { key }, signal)
      : await get("puzzle/solution", signal, { ...like, seed: `${puzzle.seed}` });
    walk(board, puzzle, { steps, finish: { label: t("screen-back"), act: () => go(back) } });
  }

  board.show({ rows: puzzle.history, length: puzzle.history.length });
  board.say(t("screen-begin"));
  fill(board.tray, actions(button(t("screen-first-step"), begin, "primary")));
  return h(
    "div",
    { class: "screen menuless walk-through", "--rows": puzzle.history.length },
    h(
      "header",
      {},
      h("h1", {}, query.puzzle ? t("class-puzzle", { number: query.puzzle }) : t("screen-example-title")),
      h("p", { class: "head-count" }, techniqueTitle(puzzle.lesson ?? puzzle.level)),
    ),
    board,
    h(
      "footer",
      {},
      query.puzzle && status !== "finished" && aside(t("screen-counts-helped")),
      actions(!query.puzzle && button(t("screen-another"), redraw), linkButton(t("screen-back"), back)),
    ),
  );
}
