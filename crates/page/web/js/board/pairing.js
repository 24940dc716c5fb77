/** Which peg earns which key peg: the code above a guess, with a thread for each pair that the engine names. */
/** @import { Board, Pair, Row } from "../types.js" */
import { feel, isCalm } from "../feel.js";
import { legend } from "../play/panels.js";
import { t } from "../say.js";
import { button } from "../ui/controls.js";
import { h, svg } from "../ui/dom.js";
import { codeInWords, pegName, sentences } from "../words.js";
import { colorsOf, key, keyPlate, peg, usesMarks } from "./pieces.js";

const STEP_MS = 650;

/** @typedef {{secret: string, row: Row, pairs: Pair[]}} Paired */

/**
 * `show(n)` draws the first `n` pairs, and with one more dims the pegs that earned nothing.
 * @param {Board} board
 * @param {Paired} paired
 */
export function pairing({ config, palette }, { secret, row, pairs }) {
  const [hidden, guessed] = [secret, row.letters].map((letters) => colorsOf(palette, letters));
  const [above, below] = [hidden, guessed].map((colors) => colors.map((color) => h("span", {}, peg(color))));
  const [black, white] = usesMarks(config)
    ? /** @type {const} */ (["check", "yield"])
    : /** @type {const} */ (["black", "white"]);
  const plate = keyPlate(hidden.length, row, config);
  // A hole is 100 wide.
  const height = 28 * hidden.length;
  const threads = pairs.map(({ hole, secret_hole }) => {
    const [from, to] = [hole, secret_hole].map((place) => 100 * place - 50);
    return svg("path", {
      d: `M${from} ${height}C${from} ${0.4 * height} ${to} ${0.6 * height} ${to} 0`,
      pathLength: 1,
    });
  });
  const parts = pairs.map((pair, index) => {
    const badge = h("span", { class: "keys" }, key(pair.black ? black : white));
    badge.classList.toggle("marks", usesMarks(config));
    below[pair.hole - 1].append(badge);
    return [threads[index], above[pair.secret_hole - 1], below[pair.hole - 1], plate.children[index]];
  });
  const spare = [...below, ...plate.children].filter((part) => !parts.flat().includes(part));
  const steps = pairs.length + Math.sign(spare.length);

  const told = guessed.map((color, index) => {
    const pair = pairs.find(({ hole }) => hole === index + 1);
    const [hole, name] = [index + 1, pegName(color)];
    if (!pair) return t("pairing-none", { hole, name });
    return pair.black
      ? t("pairing-black", { hole, name })
      : t("pairing-white", { hole, name, other: pair.secret_hole });
  });
  const element = h(
    "div",
    {
      class: hidden.length > 4 ? "pairing night long" : "pairing night",
      role: "img",
      "aria-label": sentences([t("pairing-code-is", { code: codeInWords(hidden) }), ...told]),
      "--pegs": hidden.length,
    },
    h("small", {}, t("pairing-code")),
    h("div", { class: "above" }, above),
    svg("svg", { viewBox: `0 0 ${100 * hidden.length} ${height}` }, threads),
    h("div", { class: "below" }, below),
    h("div", { class: "earned" }, plate),
    h("small", {}, t("pairing-guess")),
    config.key_style === "pegs" && h("small", { class: "of-keys" }, t("pairing-keys")),
  );

  /** @param {number} shown */
  function show(shown) {
    parts.forEach((group, index) => {
      for (const part of group) {
        part.classList.toggle("paired", index < shown);
        part.classList.toggle("now", index === shown - 1);
      }
    });
    for (const part of spare) part.classList.toggle("spare", shown > pairs.length);
    const pair = pairs[shown - 1];
    if (shown && element.isConnected) feel.key(pair ? (pair.black ? "black" : "white") : "none");
  }
  return { element, show, steps };
}

/** @param {Board} board @param {Paired} paired @param {AbortSignal} signal */
export function showPairs(board, paired, signal) {
  if (signal.aborted || document.querySelector("dialog[open]")) return;
  const { element, show, steps } = pairing(board, paired);
  const close = () => dialog.close();
  /** @type {HTMLDialogElement} */
  const dialog = h(
    "dialog",
    { class: "paired-row", "aria-labelledby": "paired-row" },
    h("h2", { id: "paired-row" }, t("pairing-row", { row: paired.row.turn })),
    element,
    legend(board.config),
    h("div", { class: "actions" }, button(t("dialog-close"), close, "primary")),
  );
  let shown = isCalm() ? steps : 0;
  show(shown);
  const timer = setInterval(() => shown < steps && show(++shown), STEP_MS);
  dialog.addEventListener("close", () => {
    clearInterval(timer);
    dialog.remove();
  });
  signal.addEventListener("abort", close);
  document.body.append(dialog);
  dialog.showModal();
}
