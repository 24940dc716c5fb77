/** @import { Keys } from "../../types.js" */
import { key } from "../../board/pieces.js";
import { h, times } from "../../ui/dom.js";

/**
 * Two rows of numbers for the key pegs that a guess earned.
 * @param {number} pegs
 */
export function keyPegInput(pegs) {
  const [black, white] = /** @type {const} */ (["black", "white"]).map((kind) => {
    const radios = times(pegs + 1, (amount) =>
      h("input", { type: "radio", name: kind, "aria-label": `${amount} ${kind}` }),
    );
    const group = h(
      "div",
      { class: "amounts", role: "radiogroup", "aria-label": `Number of ${kind} key pegs` },
      h("span", { class: "keys" }, key(kind)),
      radios.map((radio, amount) => h("label", {}, radio, amount)),
    );
    // Here a digit is an amount, not a colour.
    group.addEventListener("keydown", (event) => {
      if (!/^\d$/.test(event.key)) return;
      event.stopPropagation();
      radios[Number(event.key)]?.focus();
      radios[Number(event.key)]?.click();
    });
    return { radios, group, amount: () => radios.findIndex((radio) => radio.checked) };
  });
  return {
    element: h("div", { class: "key-input" }, black.group, white.group),
    read: () => ({ black: black.amount(), white: white.amount() }),
    /** @param {Keys} keys */
    show(keys) {
      black.radios[keys.black].checked = true;
      white.radios[keys.white].checked = true;
    },
  };
}
