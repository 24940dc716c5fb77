/** @import { Board, Code } from "../types.js" */
import { t } from "../say.js";
import { fill, h, times } from "../ui/dom.js";
import { codeInWords } from "../words.js";
import { colorsOf, keyPlate, mystery, peg, usesMarks } from "./pieces.js";

/**
 * The secret's place at the top: under a lid, or under Code Breaker's mystery tokens.
 * @param {Board} board
 */
export function shield({ config, palette }) {
  const secret = h("div", { class: "pegs", role: "img" });
  const lid = !usesMarks(config) && h("div", { class: "lid", "aria-hidden": "true" });
  const element = h("div", { class: "shield" }, h("span"), secret, keyPlate(config.pegs), lid);
  /** @type {string | undefined} */
  let shown;

  /** @param {Pick<Code, "letters">} [code] */
  function show(code) {
    const colors = code && colorsOf(palette, code.letters);
    if (shown === (code?.letters ?? "")) return;
    shown = code?.letters ?? "";
    secret.ariaLabel = colors ? t("secret-shown", { code: codeInWords(colors) }) : t("secret-hidden");
    fill(secret, colors?.map(peg) ?? times(config.pegs, mystery));
    element.classList.toggle("open", Boolean(code));
  }

  show();
  return { element, show };
}
