import { button } from "./controls.js";
import { h } from "./dom.js";

/**
 * Asks before something that costs or cannot be undone.
 * @param {{title: string, text: string, yes: string, risky?: boolean}} question
 * @param {AbortSignal} signal Leaving the page answers no.
 * @returns {Promise<boolean>}
 */
export function confirmed({ title, text, yes, risky = false }, signal) {
  const accept = button(yes, () => answer(true), risky ? "danger" : "primary");
  const decline = button("Cancel", () => answer(false));
  const dialog = h(
    "dialog",
    { "aria-labelledby": "question", "aria-describedby": "question-text" },
    h("h2", { id: "question" }, title),
    h("p", { id: "question-text" }, text),
    h("div", { class: "actions" }, decline, accept),
  );
  /** @type {(accepted: boolean) => void} */
  let answer;
  return new Promise((resolve) => {
    answer = (accepted) => {
      dialog.close();
      dialog.remove();
      resolve(accepted);
    };
    dialog.addEventListener("cancel", () => answer(false));
    signal.addEventListener("abort", () => answer(false));
    document.body.append(dialog);
    dialog.showModal();
    (risky ? decline : accept).focus();
  });
}
