/** The assistant's board: rows that can be added, edited and undone, and the advice on them. */
/** @import { Solution, Board, Fix, Row } from "../../types.js" */
import { insist } from "../../api.js";
import { emptyDraft, fitsBoard } from "../../board/draft.js";
import { Editor } from "../../board/editor.js";
import { PegBoard } from "../../board/peg-board.js";
import { idsOf, lettersOf } from "../../board/pieces.js";
import { explain, position } from "../../proof/explain.js";
import { walk } from "../../proof/walk.js";
import { t } from "../../say.js";
import { button } from "../../ui/controls.js";
import { fill, h, messageOf } from "../../ui/dom.js";
import { actions } from "../../ui/layout.js";
import { settle } from "../../ui/settle.js";
import { adviceCard, headline, isSolved, withMarks } from "./advice.js";
import { keyPegInput } from "./key-input.js";
import { pasteBox } from "./paste.js";
import { Sheet } from "./sheet.js";

export class Worksheet {
  /** The turn being edited, or null while adding a row. @type {number | null} */
  #editing = null;
  /** @type {Solution | null} */
  #advice = null;
  #closed = new AbortController();
  #asked = 0;
  #card = h("section", { class: "card" });
  #board;
  #sheet;
  #editor;
  #keys;
  #pegBoard;
  #undo = button(t("assistant-undo"), () => this.#takeBack(), "repeats");
  #restart = button(t("assistant-restart"), () => this.#change([]));
  #remove = button(t("assistant-remove"), () =>
    this.#change(this.#sheet.rows.filter((row) => row.turn !== this.#editing)),
  );
  #cancel = button(t("dialog-cancel"), () => {
    this.#draw();
    this.#focus();
  });
  #why = button(t("assistant-explain"), () => this.#explain());
  #stopWalking = () => {};
  #buttons = actions(this.#why, this.#remove, this.#cancel, this.#undo, this.#restart);

  /** @param {Board} board @param {HTMLElement} bench @param {AbortSignal} signal */
  constructor(board, bench, signal) {
    signal.addEventListener("abort", () => this.close());
    this.#board = board;
    this.#sheet = new Sheet(board);
    this.#sheet.watch(() => this.consult(), this.#closed.signal);
    this.#keys = keyPegInput(board.config);
    this.#editor = new Editor(board, {
      draft: emptyDraft(board.config.pegs),
      submitLabel: t("assistant-add"),
      say: (text) => this.#pegBoard.remark(text),
      onChange: () => this.#keepEntry(),
      onSubmit: (guess) => this.#enter(guess),
    });
    this.#pegBoard = new PegBoard(board, {
      editor: this.#editor,
      onRow: { verb: "edit", always: true, act: (row) => this.#edit(row) },
    });
    this.#keys.element.addEventListener("change", () => {
      this.#pegBoard.withdrawRemark();
      this.#keepEntry();
    });
    this.#editor.controls.before(this.#keys.element);
    const paste = pasteBox(board, this.#closed.signal, (rows) => this.#change(rows));
    fill(bench, h("div", { class: "bench-board" }, this.#pegBoard, this.#buttons, paste), this.#card);
    this.#draw();
  }

  close() {
    this.#closed.abort();
  }

  /**
   * Asks about `rows`, and shows the advice unless the server refuses them.
   * @param {Row[]} rows
   * @param {() => void} [adopt] Makes them the sheet's rows.
   */
  async consult(rows = this.#sheet.rows, adopt) {
    const asked = ++this.#asked;
    try {
      const advice = await insist(
        "POST",
        "solve",
        { ...position(this.#board, rows), best: true },
        this.#closed.signal,
      );
      if (asked !== this.#asked) return false;
      this.#advice = advice;
    } catch (error) {
      this.#pegBoard.remark(messageOf(error), "refusal");
      return false;
    }
    adopt?.();
    this.#draw();
    return true;
  }

  /** @param {Row[]} rows */
  async #change(rows) {
    const accepted = await this.consult(rows, () => this.#sheet.change(rows));
    if (!accepted) return false;
    // The board has grown or shrunk, so something else now lies where the button was.
    for (const moved of [this.#pegBoard.tray, this.#buttons, this.#card]) settle(moved);
    this.#focus();
    return true;
  }

  #keepEntry() {
    if (!this.#editing) this.#sheet.entry = { draft: this.#editor.draft, keys: this.#keys.read() };
  }

  async #takeBack() {
    await this.consult(this.#sheet.past.at(-1), () => this.#sheet.undo());
    if (this.#undo.disabled) this.#focus();
  }

  /** @param {number[]} guess */
  async #enter(guess) {
    const keys = this.#keys.read();
    if (!keys) {
      this.#pegBoard.remark(t("assistant-choose-keys", { style: this.#board.config.key_style }));
      return false;
    }
    const { rows } = this.#sheet;
    const letters = lettersOf(this.#board.palette, guess);
    const turn = this.#editing ?? rows.length + 1;
    return this.#change(rows.toSpliced(turn - 1, 1, { turn, letters, ...keys }));
  }

  async #explain() {
    const asked = this.#asked;
    try {
      const ending = await explain(this.#board, this.#sheet.rows, this.#closed.signal);
      if (asked !== this.#asked || this.#editing || this.#pegBoard.covered) return;
      const onClose = () => this.#why.focus();
      this.#stopWalking = walk(this.#pegBoard, this.#board, {
        steps: ending.steps,
        ending,
        start: "fitting",
        onClose,
      });
    } catch (error) {
      this.#pegBoard.remark(messageOf(error), "refusal");
    }
  }

  /** @param {Fix} fix */
  #correct({ turn, black, white }) {
    const { rows } = this.#sheet;
    return this.#change(rows.with(turn - 1, { ...rows[turn - 1], black, white }));
  }

  /** @param {Row} row */
  #edit(row) {
    this.#draw(row);
    this.#pegBoard.say(t("assistant-editing", { row: row.turn }));
    this.#pegBoard.scrollIntoView({ block: "nearest" });
    this.#focus();
  }

  #focus() {
    if (this.#pegBoard.tray.hidden) return this.#restart.focus();
    this.#editor.focus();
    this.#editor.row.scrollIntoView({ block: "nearest" });
  }

  /** @param {Row} [edited] */
  #draw(edited) {
    const { config, palette } = this.#board;
    const advice = this.#advice;
    const rows = this.#sheet.rows.map((row) => withMarks(row, this.#board));
    this.#stopWalking();
    this.#editing = edited?.turn ?? null;
    const solved = !edited && advice !== null && isSolved(advice, rows);
    const active = solved ? undefined : (this.#editing ?? rows.length + 1);
    this.#pegBoard.show({ rows, length: active ?? 0, active, flagged: advice?.conflict?.turns });
    this.#pegBoard.tray.hidden = solved;
    const holes = edited ? idsOf(palette, edited.letters) : advice?.suggestion?.ids;
    const entry = !edited && fitsBoard(this.#sheet.entry?.draft, this.#board) ? this.#sheet.entry : null;
    this.#editor.show(entry?.draft ?? { ...emptyDraft(config.pegs), ...(holes && { holes }) });
    this.#editor.submit.textContent = edited ? t("assistant-save") : t("assistant-add");
    this.#keys.show(edited ?? entry?.keys ?? undefined);
    this.#remove.hidden = this.#cancel.hidden = !edited;
    this.#why.hidden = this.#undo.hidden = this.#restart.hidden = Boolean(edited);
    this.#undo.disabled = !this.#sheet.past.length;
    this.#why.disabled = this.#restart.disabled = !rows.length;
    if (!advice) return;
    this.#pegBoard.say(headline(advice, this.#board, rows), advice.conflict ? "refusal" : "");
    const handlers = { correct: this.#correct.bind(this), edit: this.#edit.bind(this) };
    fill(this.#card, ...adviceCard(advice, this.#board, rows, handlers));
  }
}
