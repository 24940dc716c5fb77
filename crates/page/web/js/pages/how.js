/** The first minute: an open code, what each peg of a guess earns, and then a code to find. */
/** @import { AnswerCheck, Puzzle, Visit } from "../types.js" */
import { get, insist } from "../api.js";
import { emptyDraft } from "../board/draft.js";
import { Editor } from "../board/editor.js";
import { pairing } from "../board/pairing.js";
import { PegBoard } from "../board/peg-board.js";
import { key, lettersOf } from "../board/pieces.js";
import { BEATS, QUICK_WIN } from "../learning/first-minute.js";
import { answer } from "../play/messages.js";
import { t } from "../say.js";
import { guest } from "../storage.js";
import { button, linkButton } from "../ui/controls.js";
import { fill, focusOn, h, messageOf, times } from "../ui/dom.js";
import { settle } from "../ui/settle.js";

/** @param {Visit} visit */
export default async function howPage({ signal }) {
  /** @type {Puzzle} */
  const puzzle = await get("puzzle", signal, QUICK_WIN);
  const beads = times(BEATS.length + 1, () => h("span"));
  const skip = linkButton(t("how-skip"), "#/", "small");
  const stage = h("div", { class: "scene" });
  const caption = h("p", { class: "caption", "aria-live": "polite" });
  const back = button(t("how-back"), () => move(at - 1), "repeats");
  const next = button(t("how-next"), () => move(at + 1), "primary repeats");
  const controls = h("div", { class: "actions" }, back, next);
  let at = 0;
  /** @type {ReturnType<typeof pairing>} */
  let picture;

  /** @param {number} index */
  function move(index) {
    if (index < 0) return;
    const before = BEATS[at];
    const beat = BEATS[(at = index)];
    beads.forEach((bead, place) => bead.classList.toggle("reached", place <= at));
    if (!beat) return yourTurn();
    if (!picture || beat.example !== before.example) {
      picture = pairing(puzzle, beat.example);
      fill(stage, picture.element);
      picture.element.getBoundingClientRect(); // Its threads are drawn from how it is laid out now.
    }
    picture.element.classList.toggle("shut", Boolean(beat.shut));
    picture.show(beat.shown);
    fill(caption, beat.key && h("span", { class: "keys" }, key(beat.key)), h("span", {}, beat.text));
    back.setAttribute("aria-disabled", String(at === 0));
  }

  function yourTurn() {
    controls.remove();
    fill(caption, t("how-your-turn"));
    const { board, editor } = quickWin(puzzle, signal, () => {
      skip.remove();
      fill(caption, t("how-found"));
    });
    fill(stage, settle(board));
    stage.before(caption);
    editor.focus();
  }

  move(0);
  next.toggleAttribute("data-start");
  const head = h("header", {}, h("h1", {}, t("how-title")), h("span", { class: "beads" }, beads), skip);
  return h("div", { class: "page how" }, head, stage, caption, controls);
}

/** @param {Puzzle} puzzle @param {AbortSignal} signal @param {() => void} onWin */
function quickWin(puzzle, signal, onWin) {
  const { config, palette, history } = puzzle;
  const turn = history.length + 1;
  const editor = new Editor(puzzle, {
    draft: emptyDraft(config.pegs),
    submitLabel: t("how-submit"),
    onSubmit: (ids) =>
      check(ids)
        .catch((error) => board.remark(messageOf(error), "refusal"))
        .then(() => false),
    say: (text) => board.remark(text),
  });
  const board = new PegBoard(puzzle, { editor, shielded: true });

  /** @param {number[]} ids */
  async function check(ids) {
    const letters = lettersOf(palette, ids);
    /** @type {AnswerCheck} */
    const { solved } = await insist("POST", "puzzle/answer", { ...QUICK_WIN, guess: letters }, signal);
    if (!solved) {
      editor.show(emptyDraft(config.pegs));
      return board.remark(t("how-wrong"), "advice");
    }
    guest.save("shown how", true);
    onWin();
    board.show({
      rows: [...history, { turn, letters, black: config.pegs, white: 0 }],
      length: turn,
      secret: { letters },
    });
    board.message.hidden = true;
    const headline = h("h2", {}, t("how-won"));
    const onward = [linkButton(t("how-puzzles"), "#/path", "primary"), linkButton(t("how-game"), "#/")];
    fill(
      board.tray,
      settle(h("div", { class: "result won" }, headline, h("div", { class: "actions" }, onward))),
    );
    focusOn(headline);
  }

  board.show({ rows: history, length: turn, active: turn });
  board.say(answer(history[0], config));
  return { board, editor };
}
