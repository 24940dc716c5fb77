/** One puzzle on the table: its rows, a row for the answer, and help one step at a time. */
/** @import { AnswerCheck, Puzzle, WorkedPuzzle } from "../../types.js" */
/** @import { Child } from "../../ui/dom.js" */
/** @import { State } from "./work.js" */
import { Editor } from "../../board/editor.js";
import { PegBoard } from "../../board/peg-board.js";
import { lettersOf } from "../../board/pieces.js";
import { feel } from "../../feel.js";
import { legend } from "../../play/panels.js";
import { momentsOf } from "../../proof/moments.js";
import { walk } from "../../proof/walk.js";
import { t } from "../../say.js";
import { button, tool } from "../../ui/controls.js";
import { fill, focusOn, h, messageOf } from "../../ui/dom.js";
import { SETTLE_MS, settle } from "../../ui/settle.js";
import { boardSize, boardTwists, commas, dotted } from "../../words.js";
import { pencilMarks } from "./pencil.js";
import { Work } from "./work.js";

/**
 * What differs between the places where puzzles are set.
 * @typedef {object} Setting
 * @property {string} title
 * @property {Child} standing The line below it.
 * @property {(guess: string, state: State) => Promise<AnswerCheck>} check
 * @property {() => Promise<WorkedPuzzle>} solve
 * @property {(help: HTMLElement) => Child} tools
 * @property {Child} side
 * @property {(reasoning: HTMLElement, state: State) => HTMLElement | Promise<HTMLElement>} solved
 *   The card that takes the palette's place.
 * @property {(mistakes: number) => Promise<unknown>} [onMistake] Has how many different wrong answers there have been.
 * @property {string} [owner] Keeps the work apart from that on the same puzzle elsewhere.
 * @property {string | null} [answer] Where it is the server that knows whether it is solved.
 */

/** @param {Puzzle} puzzle @param {Setting} setting */
export function puzzleTable(puzzle, setting) {
  const { config, palette, history } = puzzle;
  const work = new Work(puzzle, setting.owner);
  if (setting.answer !== undefined) work.change({ answer: setting.answer });
  const editor = new Editor(
    { config: { ...config, allow_blank_guesses: false }, palette },
    {
      draft: work.state.draft,
      submitLabel: t("puzzle-check"),
      onChange: (draft) => work.change({ draft }),
      onSubmit: (ids) => attempt(() => check(lettersOf(palette, ids))),
      say: (text) => board.remark(text),
    },
  );
  const board = new PegBoard(puzzle, { editor, activeLabel: t("puzzle-answer") });
  const pencil = pencilMarks(puzzle, work);
  const help = tool("hint", t("puzzle-tool-help"), () => attempt(showNextStep));
  /** @type {WorkedPuzzle | undefined} */
  let solution;
  let stopWalking = () => {};
  let refused = { guess: "", at: 0 };

  /** @param {() => Promise<unknown>} act */
  async function attempt(act) {
    await act().catch((error) => board.remark(messageOf(error), "refusal"));
    return false; // There is no next row for what was typed meanwhile.
  }

  /** @param {string} guess */
  async function check(guess) {
    // A wrong answer stays in the row, where the second half of a double Enter would send it again.
    if (guess === refused.guess && performance.now() - refused.at < SETTLE_MS) return;
    const { solved, stars, message, contradicts } = await setting.check(guess, work.state);
    if (!solved) {
      refused = { guess, at: performance.now() };
      work.change({ wrong: [...new Set([...work.state.wrong, guess])] });
      draw(contradicts?.turn);
      board.remark(message, "refusal");
      feel.key("none");
      return setting.onMistake?.(work.state.wrong.length);
    }
    work.change({ answer: guess, stars: stars ?? 0 });
    await celebrate();
  }

  const solve = async () => (solution ??= await setting.solve());

  async function showNextStep() {
    const { steps } = await solve();
    if (board.covered)
      return board.querySelector(/** @type {"button"} */ (".step:not(.settling) .primary"))?.click();
    draw();
    board.withdrawRemark();
    stopWalking = walk(board, puzzle, {
      steps,
      start: Math.min(work.state.stepsSeen, momentsOf(steps).length - 1),
      onMoment({ grid, supposing }, index) {
        work.change({ stepsSeen: Math.max(work.state.stepsSeen, index + 1) });
        if (!supposing.length) pencil.learn(grid);
      },
      finish: { label: t("puzzle-enter-answer") },
      onClose: () => editor.focus(),
    });
  }

  async function showReasoning() {
    const { steps } = await solve();
    stopWalking();
    draw(undefined, false);
    const onClose = () => {
      draw();
      focusOn(board.querySelector(".result h2"));
    };
    stopWalking = walk(board, puzzle, { steps, onClose });
  }

  /** @param {number} [broken] The row that a wrong answer broke. */
  function draw(broken, withAnswer = true) {
    const turn = history.length + 1;
    const { answer } = work.state;
    board.show({
      rows:
        answer && withAnswer
          ? [...history, { turn, letters: answer, black: config.pegs, white: 0 }]
          : history,
      length: withAnswer ? turn : history.length,
      active: answer ? undefined : turn,
      flagged: broken ? [broken] : [],
    });
  }

  async function celebrate() {
    const reasoning = button(t("puzzle-reasoning"), () => attempt(showReasoning));
    const card = await setting.solved(reasoning, work.state);
    stopWalking();
    draw();
    help.disabled = board.message.hidden = pencil.element.hidden = true;
    fill(board.tray, board.isConnected ? settle(card) : card);
    if (board.isConnected) focusOn(card.querySelector("h2"));
  }

  editor.addEventListener("edit", () => draw());
  draw();
  board.say(t("puzzle-task"));

  const element = h(
    "div",
    { class: "table puzzle" },
    head(puzzle, setting, setting.tools(help)),
    board,
    h(
      "div",
      { class: "side" },
      pencil.element,
      h("section", {}, h("h2", {}, t("side-keys")), legend(config)),
      setting.side,
    ),
  );
  return work.state.answer ? celebrate().then(() => element) : element;
}

/** @param {Puzzle} puzzle @param {Setting} setting @param {Child} tools */
function head({ config, level }, { title, standing }, tools) {
  const twists = dotted(boardTwists({ ...config, hard: false }));
  const facts = commas([dotted(boardSize(config), t("comma")), twists]);
  return h(
    "div",
    { class: "head" },
    h(
      "div",
      { class: "title" },
      h("h1", {}, title),
      h("p", { class: "facts" }, t("puzzle-facts", { facts, level })),
      h("div", { class: "standing" }, standing),
    ),
    h("div", { class: "tools" }, tools),
    h("p", { class: "twists" }, twists),
  );
}
