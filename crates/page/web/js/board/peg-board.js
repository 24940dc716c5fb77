/** The board: shield, rows and tray. It draws what it is given and decides nothing. */
/** @import { Board, Code, Pair, Row, Step } from "../types.js" */
/** @import { Child } from "../ui/dom.js" */
/** @import { Editor } from "./editor.js" */
import { feel } from "../feel.js";
import { loadStyle, notLoaded } from "../router.js";
import { t, withWords } from "../say.js";
import { fill, h, messageOf, times } from "../ui/dom.js";
import { notify } from "../ui/notice.js";
import { codeInWords } from "../words.js";
import { listenToKeys } from "./keyboard.js";
import { colorsOf, idsOf, keyPlate, peg } from "./pieces.js";
import { listenToPointer } from "./pointer.js";
import { shield } from "./shield.js";

/** @typedef {{verb: "copy" | "explain" | "edit", act: (row: Row) => void}} RowAction */
/** @typedef {"" | "refusal" | "advice"} Tone */
/**
 * @typedef {object} View
 * @property {Row[]} rows
 * @property {number} length How many rows the board has, played or not.
 * @property {number} [active] The turn that the editor stands in; none when no more can be entered.
 * @property {Pick<Code, "letters">} [secret]
 * @property {number[]} [flagged] Turns to draw attention to.
 * @property {Pair[][]} [pairs] With the secret, they let a click on a row show how it earned its key pegs.
 */
/**
 * @typedef {object} Options
 * @property {Editor} [editor]
 * @property {boolean} [shielded]
 * @property {string} [activeLabel] The active row's name, if not its number.
 * @property {RowAction & {always?: boolean}} [onRow] What a click on a played row does while there is
 *   an active row, or `always`.
 */

export class PegBoard extends HTMLElement {
  rows = h("ol", { class: "rows", "aria-label": t("rows") });
  message = h("div", { class: "message", role: "status" });
  tray = h("div", { class: "tray" });
  /**
   * Rows are kept while they look the same, which keeps their focus and animations.
   * @type {Map<string, HTMLElement>}
   */
  #drawn = new Map();
  /** What was last said, which a remark covers for a while. @type {{content: Element, tone: Tone}} */
  #said = { content: h("div"), tone: "" };
  /** How many rows were last shown. Only a row beyond them is news. */
  #played = 0;
  #listening = new AbortController();
  #resized = new ResizeObserver(() => this.#scrollToLatest());
  #frame = h("div", { class: "frame" });
  /** @type {HTMLElement[]} */
  #covering = [];
  #board;
  #options;
  #shield;
  #activeRow;

  /** @param {Board} board @param {Options} options */
  constructor(board, options) {
    super();
    const { config } = board;
    this.#board = board;
    this.#options = options;
    this.#shield = options.shielded ? shield(board) : undefined;
    this.#activeRow = h(
      "li",
      { class: "row active" },
      h("span", { class: "turn" }),
      options.editor?.row,
      keyPlate(config.pegs),
    );
    this.style.setProperty("--pegs", String(config.pegs));
    this.style.setProperty("--half-pegs", String(Math.ceil(config.pegs / 2)));
    this.classList.toggle("long", config.pegs > 4);
    fill(this.tray, options.editor?.palette, options.editor?.controls);
    options.editor?.addEventListener("edit", () => this.withdrawRemark());
    options.editor?.addEventListener("edit", feel.peg);
    const foot = h("div", { class: "foot" }, this.message, this.tray);
    const holes = times(config.pegs, (hole) => h("b", {}, hole + 1));
    const numbers = h(
      "div",
      { class: "hole-numbers", "aria-hidden": "true" },
      h("span"),
      h("span", { class: "pegs" }, holes),
      keyPlate(config.pegs),
    );
    fill(this.#frame, this.#shield?.element, numbers, this.rows, foot);
    this.append(this.#frame);
  }

  connectedCallback() {
    const { editor } = this.#options;
    const { signal } = (this.#listening = new AbortController());
    this.#resized.observe(this.rows);
    if (!editor) return;
    listenToKeys(editor, this.rows, signal);
    listenToPointer(editor, this, this.rows, signal);
  }

  disconnectedCallback() {
    this.#listening.abort();
    this.#resized.disconnect();
  }

  /** @param {Child} text @param {Tone} [tone] */
  say(text, tone = "") {
    this.#said = { content: h("div", {}, text), tone };
    this.withdrawRemark();
  }

  /**
   * Says something of the row as it is now, until the row changes.
   * @param {Child} text
   * @param {Tone} [tone]
   */
  remark(text, tone = "") {
    const content = h("div", {}, text);
    // A result or a proof has taken the message's place, and a failure must still be seen.
    if (tone === "refusal" && (this.message.hidden || this.covered)) return notify(content.textContent, tone);
    this.message.dataset.tone = tone;
    fill(this.message, content);
  }

  withdrawRemark() {
    if (this.#said.content.parentNode) return;
    this.message.dataset.tone = this.#said.tone;
    fill(this.message, this.#said.content);
  }

  get covered() {
    return this.#covering.length > 0;
  }

  /**
   * Puts something to read below the played rows, in the place of all else; or with none, takes it away.
   * @param {HTMLElement[]} parts
   */
  cover(parts) {
    for (const part of this.#covering) part.remove();
    this.#frame.append(...(this.#covering = parts));
    this.#activeRow.inert = this.classList.toggle("covered", this.covered);
  }

  /**
   * Lights up rows, and in them the pegs in some holes or else those of some symbols.
   * @param {Pick<Step, "rows" | "holes" | "symbols"> | null} spot
   */
  light(spot) {
    const { rows = [], holes = [], symbols = "" } = spot ?? {};
    const ids = idsOf(this.#board.palette, symbols).map(String);
    this.rows.classList.toggle("spotlit", rows.length > 0);
    for (const [index, row] of [...this.rows.children].entries()) {
      if (!row.classList.toggle("lit", rows.includes(index + 1))) continue;
      for (const [hole, peg] of [...row.children[1].children].entries()) {
        const spoken = holes.length
          ? holes.includes(hole + 1)
          : ids.includes(`${peg.getAttribute("data-color")}`);
        peg.classList.toggle("lit", spoken);
      }
    }
    this.#scrollToLatest();
  }

  /** @param {View} view */
  show({ rows, length, active, secret, flagged = [], pairs }) {
    const { editor, activeLabel, onRow } = this.#options;
    let action = active || onRow?.always ? onRow : undefined;
    if (secret && pairs)
      action = { verb: "explain", act: (row) => this.#showPairs(secret, row, pairs[row.turn - 1]) };
    const before = this.#drawn;
    this.#drawn = new Map();
    const wanted = times(Math.max(length, rows.length, active ?? 0), (index) => {
      if (index + 1 === active) return this.#activeRow;
      const row = rows.at(index);
      const look = [index, row?.letters, row?.black, row?.white, row && action?.verb].join();
      const element = before.get(look) ?? (row ? this.#playedRow(row, action) : this.#emptyRow(index + 1));
      if (
        row &&
        !before.has(look) &&
        this.isConnected &&
        index === rows.length - 1 &&
        index >= this.#played
      ) {
        element.classList.add("fresh");
        feel.answer(row);
      }
      element.classList.toggle("flagged", flagged.includes(index + 1));
      // One tab stop for all played rows; the arrow keys reach the others.
      element.querySelector("button")?.setAttribute("tabindex", index === rows.length - 1 ? "0" : "-1");
      this.#drawn.set(look, element);
      return element;
    });
    this.#played = rows.length;
    const changed = arrange(this.rows, wanted);

    this.#activeRow.children[0].textContent = activeLabel ? "" : String(active);
    if (editor) editor.row.ariaLabel = activeLabel ?? t("row-active", { row: active ?? 0 });
    if (active) this.rows.removeAttribute("tabindex");
    else this.rows.tabIndex = 0;
    this.style.setProperty("--rows", String(length));
    this.#shield?.show(secret);
    if (changed) this.#scrollToLatest();
  }

  /** @param {Pick<Code, "letters">} secret @param {Row} row @param {Pair[]} pairs */
  async #showPairs(secret, row, pairs) {
    try {
      const [{ showPairs }] = await Promise.all([
        withWords(() => import("./pairing.js")),
        loadStyle("pairing"),
      ]).catch(notLoaded);
      showPairs(this.#board, { secret: secret.letters, row, pairs }, this.#listening.signal);
    } catch (error) {
      this.message.hidden = false;
      this.remark(messageOf(error), "refusal");
    }
  }

  /** @param {Row} row @param {RowAction} [onRow] */
  #playedRow(row, onRow) {
    const colors = colorsOf(this.#board.palette, row.letters);
    const label = t("row-played", { verb: onRow?.verb ?? "see", row: row.turn, code: codeInWords(colors) });
    const pegs = onRow
      ? h("button", {
          type: "button",
          "aria-label": label,
          onclick: () => onRow.act(row),
        })
      : h("span", { role: "img", "aria-label": label });
    pegs.className = "pegs";
    fill(pegs, colors.map(peg));
    const turn = h("span", { class: "turn", "aria-hidden": "true" }, row.turn);
    return h(
      "li",
      { class: row.black === colors.length ? "row played winning" : "row played" },
      turn,
      pegs,
      keyPlate(colors.length, row, this.#board.config),
    );
  }

  /** @param {number} turn */
  #emptyRow(turn) {
    const { pegs } = this.#board.config;
    return h(
      "li",
      { class: "row waiting", "aria-hidden": "true" },
      h("span", { class: "turn" }, turn),
      h(
        "span",
        { class: "pegs" },
        times(pegs, () => h("span", { class: "socket" })),
      ),
      keyPlate(pegs),
    );
  }

  /** Brings the last lit row, the active one, or else the last played one, to the bottom of the window on the rows. */
  #scrollToLatest() {
    const all = [...this.rows.children];
    const [lit, active, played] = [".lit", ".active:not([inert])", ".played"].map(
      (kind) => all.findLastIndex((row) => row.matches(kind)) + 1,
    );
    // The active row is sticky: it needs room below a lit one, and its own position does not say where it belongs.
    const rows = lit ? lit + Math.sign(active) : active || played;
    const height = all[0]?.getBoundingClientRect().height ?? 0;
    this.rows.scrollTop = Math.ceil(rows * height - this.rows.clientHeight);
  }
}

customElements.define("peg-board", PegBoard);

/**
 * Makes `wanted` the children of `parent`, moving none that is in place.
 * @param {Element} parent
 * @param {Element[]} wanted
 */
function arrange(parent, wanted) {
  const kept = new Set(wanted);
  for (const child of [...parent.children]) if (!kept.has(child)) child.remove();
  let changed = false;
  wanted.forEach((element, index) => {
    if (parent.children[index] === element) return;
    parent.insertBefore(element, parent.children[index] ?? null);
    changed = true;
  });
  return changed;
}
