/** @import { Config, Keys } from "../../types.js" */
import { plainKey } from "../../board/keyboard.js";
import { key, usesMarks } from "../../board/pieces.js";
import { t } from "../../say.js";
import { h, times } from "../../ui/dom.js";

/**
 * Two rows of numbers for what a guess earned. Neither is chosen at first, so that no answer is
 * entered by accident.
 * @param {Config} config
 */
export function keyPegInput(config) {
  const marks = usesMarks(config);
  const bulls = config.key_style === "bulls";
  /** @type {[Parameters<typeof key>[0], string][]} */
  const kinds = [
    marks ? ["check", "check"] : ["black", bulls ? "bull" : "black"],
    marks ? ["yield", "yield"] : ["white", bulls ? "cow" : "white"],
  ];
  const [black, white] = kinds.map(([kind, called]) => {
    const radios = times(config.pegs + 1, (amount) =>
      h("input", {
        type: "radio",
        name: kind,
        "aria-label": t("assistant-amount", { key: called, count: amount }),
      }),
    );
    const group = h(
      "div",
      { class: "amounts", role: "radiogroup", "aria-label": t("assistant-amounts", { key: called }) },
      h("span", { class: marks ? "keys marks" : "keys" }, key(kind)),
      radios.map((radio, amount) => h("label", {}, radio, amount)),
    );
    // Here a digit is an amount, not a colour.
    group.addEventListener("keydown", (event) => {
      const digit = plainKey(event);
      if (!/^\d$/.test(digit)) return;
      event.stopPropagation();
      radios[Number(digit)]?.focus();
      radios[Number(digit)]?.click();
    });
    return { radios, group, amount: () => radios.findIndex((radio) => radio.checked) };
  });

  /** @param {Keys} [keys] */
  function show(keys) {
    black.radios.forEach((radio, amount) => (radio.checked = amount === keys?.black));
    white.radios.forEach((radio, amount) => (radio.checked = amount === keys?.white));
  }
  const amounts = () => ({ black: Math.max(0, black.amount()), white: Math.max(0, white.amount()) });

  return {
    element: h("div", { class: "key-input", onchange: () => show(amounts()) }, black.group, white.group),
    /** Null until an amount has been chosen. */
    read: () => (black.amount() < 0 ? null : amounts()),
    show,
  };
}
