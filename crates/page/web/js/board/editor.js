/** The active row's holes, the palette and their buttons: one way of input for every board. */
/** @import { Board } from "../types.js" */
/** @import { Action, Draft } from "./draft.js" */
import { connection } from "../api.js";
import { t } from "../say.js";
import { button, tool } from "../ui/controls.js";
import { announce, h, times } from "../ui/dom.js";
import { SETTLE_MS } from "../ui/settle.js";
import { codeInWords, commas, pegName } from "../words.js";
import { BLANK, apply, codeOf, isReady } from "./draft.js";
import { colorOf, isSymbol, mystery, peg } from "./pieces.js";

/** @typedef {Action | {type: "submit"}} Input */
/**
 * @typedef {object} Options
 * @property {Draft} draft
 * @property {string} submitLabel
 * @property {boolean} [notes] Whether to offer locking and crossing out.
 * @property {boolean} [masked] Whether to hide the pegs as they are placed, unless asked to show them.
 * @property {(draft: Draft) => void} [onChange]
 * @property {(code: number[]) => Promise<boolean>} onSubmit Resolves to whether the code was accepted.
 * @property {(text: string) => void} say
 */

/** Fires `edit` when the player changes the draft. */
export class Editor extends EventTarget {
  noting = false;
  /** What was typed while a guess was on its way; null when none is. @type {Input[] | null} */
  #typedAhead = null;
  #acceptedAt = -Infinity;
  #options;

  /** @param {Board} board @param {Options} options */
  constructor(board, options) {
    super();
    this.board = board;
    this.#options = options;
    this.draft = options.draft;
    this.holes = times(board.config.pegs, (hole) =>
      h("button", { type: "button", class: "hole", "data-hole": hole }),
    );
    this.swatches = board.palette.map((color) =>
      h(
        "button",
        { type: "button", class: "swatch", "data-swatch": color.id, "aria-keyshortcuts": color.letter },
        peg(color),
        !isSymbol(color) &&
          h("span", {
            class: "letter",
            "aria-hidden": "true",
            "data-letter": color.id === BLANK && !board.config.symbols ? BLANK : color.letter,
          }),
      ),
    );
    this.notes = options.notes ? tool("pencil", t("editor-notes"), () => this.#toggleNotes()) : null;
    this.masked = Boolean(options.masked);
    this.peek = options.masked ? tool("eye", t("editor-show-code"), () => this.#toggleMask()) : null;
    this.submit = button(options.submitLabel, () => this.input({ type: "submit" }), "submit");
    this.row = h("div", { class: "pegs", role: "group" }, this.holes);
    this.palette = h(
      "div",
      {
        class: "palette",
        role: "group",
        "aria-label": t("editor-palette", { noun: board.config.noun }),
        "--colors": board.palette.length,
      },
      this.swatches,
    );
    this.controls = h(
      "div",
      { class: "controls" },
      this.notes,
      this.peek,
      tool("erase", t("editor-clear-hole"), () => this.input({ type: "clear" }), "repeats"),
      tool("sweep", t("editor-clear-all"), () => this.input({ type: "clearAll" })),
      this.submit,
    );
    this.show(options.draft);
  }

  /** @param {number} color */
  chooseColor(color) {
    this.input({ type: this.noting ? "cross" : "place", color });
  }

  /** @param {number} hole */
  chooseHole(hole) {
    this.input({ type: this.noting ? "lock" : "clear", hole });
  }

  /** @param {Input} input */
  input(input) {
    if (this.#typedAhead) {
      if (connection.away) this.#typedAhead.length = 0;
      else this.#typedAhead.push(input);
    } else if (input.type === "submit") {
      this.#submit();
    } else if (input.type !== "lock" || this.notes) {
      this.show(apply(this.draft, input));
      this.#announce(input);
      this.#options.onChange?.(this.draft);
      this.dispatchEvent(new Event("edit"));
      if (this.noting) this.#explainNotes();
    }
  }

  focus() {
    this.holes.find((hole) => hole.tabIndex === 0)?.focus({ preventScroll: true });
  }

  /** @param {Draft} draft */
  show(draft) {
    const { config, palette } = this.board;
    // A copied row brings its empty holes as blanks, which are pegs only on some boards.
    const holes = draft.holes.map((color) => (color === BLANK && !config.allow_blanks ? null : color));
    this.draft = { ...draft, holes };
    this.holes.forEach((element, hole) => {
      const color = colorOf(palette, holes[hole]);
      const locked = draft.locked.includes(hole);
      const hidden = this.masked && holes[hole] !== null;
      const look = hidden ? "hidden" : color.letter + color.name;
      if (element.dataset.holds !== look) element.replaceChildren(hidden ? mystery() : peg(color));
      element.dataset.holds = look;
      const holds = holes[hole] === null ? t("editor-no-peg") : hidden ? t("editor-hidden") : pegName(color);
      element.ariaLabel = t("editor-hole", { hole: hole + 1, holds, locked });
      element.ariaCurrent = hole === draft.selected ? "true" : null;
      element.tabIndex = hole === Math.min(draft.selected, config.pegs - 1) ? 0 : -1;
      element.classList.toggle("locked", locked);
    });
    this.swatches.forEach((element, index) => {
      const crossed = draft.crossed.includes(palette[index].id);
      const name = pegName(palette[index]);
      element.ariaLabel = crossed ? t("editor-crossed", { name }) : name;
      element.classList.toggle("crossed", crossed);
    });
    this.submit.ariaDisabled = String(Boolean(draft.carried) || !isReady(this.draft, config));
    this.peek?.setAttribute("aria-pressed", String(!this.masked));
    this.notes?.setAttribute("aria-pressed", String(this.noting));
    if (this.row.contains(document.activeElement)) this.focus();
  }

  /** The finished code, or null after saying what it lacks. */
  code() {
    const { config } = this.board;
    if (isReady(this.draft, config)) return codeOf(this.draft);
    this.#options.say(config.allow_blank_guesses ? t("editor-needs-a-peg") : t("editor-needs-all"));
    return null;
  }

  /** Submit was pressed again, and the last guess's answer should stay in sight. */
  #refuseCarried() {
    if (performance.now() - this.#acceptedAt < SETTLE_MS) return;
    if (this.draft.locked.length) this.#options.say(t("editor-only-locked"));
    else announce(t("editor-empty"));
  }

  async #submit() {
    if (this.draft.carried) return this.#refuseCarried();
    const code = this.code();
    if (!code) return;
    if (this.noting) this.#toggleNotes();
    /** @type {Input[]} */
    const typedAhead = (this.#typedAhead = []);
    this.row.ariaBusy = "true";
    const accepted = await this.#options.onSubmit(code).finally(() => {
      this.#typedAhead = null;
      this.row.ariaBusy = null;
    });
    if (accepted) this.#acceptedAt = performance.now();
    // A submit with nothing typed before it is the second half of a double click.
    while (typedAhead[0]?.type === "submit") typedAhead.shift();
    if (accepted && this.row.isConnected) typedAhead.forEach((input) => this.input(input));
  }

  #toggleMask() {
    this.masked = !this.masked;
    this.show(this.draft);
  }

  #toggleNotes() {
    this.noting = !this.noting;
    this.show(this.draft);
    if (this.noting) this.#explainNotes();
    else this.#options.say(t("editor-notes-off"));
  }

  #explainNotes() {
    this.#options.say(t("editor-notes-on", { noun: this.board.config.noun }));
  }

  /** @param {Action} action */
  #announce(action) {
    const { palette } = this.board;
    if (action.type === "step" || action.type === "select") return;
    if (action.type === "cross") {
      const crossed = this.draft.crossed.includes(action.color);
      announce(t("editor-crossing", { name: pegName(colorOf(palette, action.color)), crossed }));
    } else if (action.type === "lock") {
      const holes = this.draft.locked.map((hole) => hole + 1);
      announce(t("editor-locks", { count: holes.length, holes: commas(holes) }));
    } else {
      const pegs = this.draft.holes.filter((color) => color !== null).map((color) => colorOf(palette, color));
      if (!pegs.length) announce(t("editor-empty"));
      else if (this.masked) announce(t("editor-placed", { count: pegs.length, total: this.holes.length }));
      else announce(t("editor-row", { code: codeInWords(pegs) }));
    }
  }
}
