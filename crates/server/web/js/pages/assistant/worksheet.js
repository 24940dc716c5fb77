/** The assistant's board: rows that can be added, edited and undone, and the advice on them. */
/** @import { Advice, Board, Fix, Row } from "../../types.js" */
import { insist } from "../../api.js";
import { emptyDraft } from "../../board/draft.js";
import { Editor } from "../../board/editor.js";
import { PegBoard } from "../../board/peg-board.js";
import { colorOf, idsOf } from "../../board/pieces.js";
import { address, settingsOf, withPalette } from "../../board/settings.js";
import { load, save } from "../../storage.js";
import { button } from "../../ui/controls.js";
import { fill, h, messageOf } from "../../ui/dom.js";
import { actions } from "../../ui/layout.js";
import { adviceCard, headline } from "./advice.js";
import { keyPegInput } from "./key-input.js";

export class Worksheet {
  /** @type {Row[]} */
  #rows;
  /** The rows as they were before each change. @type {Row[][]} */
  #past = [];
  /** The turn being edited, or null while adding a row. @type {number | null} */
  #editing = null;
  /** @type {Advice | null} */
  #advice = null;
  #closed = new AbortController();
  #asked = 0;
  #card = h("section", { class: "card" });
  #board;
  #key;
  #editor;
  #keys;
  #pegBoard;
  #undo = button("Undo", () => this.#takeBack());
  #restart = button("Start over", () => this.#change([]));
  #remove = button("Remove row", () => this.#change(this.#rows.filter((row) => row.turn !== this.#editing)));
  #cancel = button("Cancel", () => {
    this.#draw();
    this.#editor.focus();
  });

  /** @param {Board} board @param {HTMLElement} bench @param {AbortSignal} signal */
  constructor(board, bench, signal) {
    signal.addEventListener("abort", () => this.close());
    this.#board = board;
    this.#key = `rows:${address("assistant", settingsOf(board))}`;
    this.#rows = load(this.#key, []);
    this.#keys = keyPegInput(board.config.pegs);
    this.#editor = new Editor(board, {
      draft: emptyDraft(board.config.pegs),
      submitLabel: "Add row",
      say: (text) => this.#pegBoard.say(text),
      onSubmit: (guess) => this.#enter(guess),
    });
    this.#pegBoard = new PegBoard(board, {
      editor: this.#editor,
      onRow: { verb: "Edit", act: (row) => this.#edit(row) },
    });
    this.#editor.controls.before(this.#keys.element);
    const buttons = actions(this.#remove, this.#cancel, this.#undo, this.#restart);
    fill(bench, h("div", { class: "bench-board" }, this.#pegBoard, buttons), this.#card);
    save("assistant", settingsOf(board));
    this.#draw();
  }

  close() {
    this.#closed.abort();
  }

  /**
   * Asks about `rows`, and adopts them unless the server refuses them.
   * @param {Row[]} rows
   */
  async consult(rows = this.#rows) {
    const asked = ++this.#asked;
    const history = rows.map(({ letters, black, white }) => ({ guess: [...letters], black, white }));
    try {
      const request = { ...withPalette(settingsOf(this.#board)), history };
      const advice = await insist("POST", "solve", request, this.#closed.signal);
      if (asked !== this.#asked) return false;
      this.#advice = advice;
    } catch (error) {
      this.#pegBoard.say(messageOf(error), "refusal");
      return false;
    }
    this.#rows = rows.map((row, index) => ({ ...row, turn: index + 1 }));
    save(this.#key, rows.length ? this.#rows : null);
    this.#draw();
    return true;
  }

  /** @param {Row[]} rows */
  async #change(rows) {
    const before = this.#rows;
    const accepted = await this.consult(rows);
    if (accepted) {
      this.#past.push(before);
      this.#editor.focus();
    }
    this.#drawButtons();
    return accepted;
  }

  async #takeBack() {
    if (await this.consult(this.#past.at(-1) ?? this.#rows.slice(0, -1))) this.#past.pop();
    this.#drawButtons();
    if (this.#undo.disabled) this.#editor.focus();
  }

  /** @param {number[]} guess */
  #enter(guess) {
    const letters = guess.map((id) => colorOf(this.#board.palette, id).letter).join("");
    const turn = this.#editing ?? this.#rows.length + 1;
    return this.#change(this.#rows.toSpliced(turn - 1, 1, { turn, letters, ...this.#keys.read() }));
  }

  /** @param {Fix} fix */
  #correct({ turn, black, white }) {
    this.#change(this.#rows.with(turn - 1, { ...this.#rows[turn - 1], black, white }));
  }

  /** @param {Row} row */
  #edit(row) {
    this.#draw(row);
    this.#pegBoard.say(`Editing row ${row.turn}.`);
    this.#editor.focus();
  }

  /** @param {Row} [edited] */
  #draw(edited) {
    const { config, palette } = this.#board;
    const advice = this.#advice;
    this.#editing = edited?.turn ?? null;
    const active = this.#editing ?? this.#rows.length + 1;
    this.#pegBoard.show({ rows: this.#rows, length: active, active, flagged: advice?.conflict?.turns });
    const holes = edited ? idsOf(palette, edited.letters) : advice?.suggestion?.ids;
    this.#editor.show({ ...emptyDraft(config.pegs), ...(holes && { holes }) });
    this.#editor.submit.textContent = edited ? "Save row" : "Add row";
    this.#keys.show(edited ?? { black: 0, white: 0 });
    this.#drawButtons();
    if (!advice) return;
    this.#pegBoard.say(headline(advice), advice.conflict ? "refusal" : "");
    const handlers = { correct: this.#correct.bind(this), edit: this.#edit.bind(this) };
    fill(this.#card, ...adviceCard(advice, this.#board, this.#rows, handlers));
  }

  #drawButtons() {
    this.#remove.hidden = this.#cancel.hidden = this.#editing === null;
    this.#undo.hidden = this.#restart.hidden = this.#editing !== null;
    this.#undo.disabled = !this.#rows.length && !this.#past.length;
    this.#restart.disabled = !this.#rows.length;
  }
}
