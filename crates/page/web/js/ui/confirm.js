import { t } from "../say.js";
import { button } from "./controls.js";
import { focusOn, h } from "./dom.js";
import { settle } from "./settle.js";

/**
 * Asks before something that costs or cannot be undone. Where it is `risky`, Enter declines; where it
 * comes `unasked`, Enter does nothing.
 * @param {{title: string, text: string | string[], yes: string, no?: string | null, risky?: boolean,
 *   unasked?: boolean}} question
 * @param {AbortSignal} signal Leaving the page answers no.
 * @returns {Promise<boolean>}
 */
export function confirmed(
  { title, text, yes, no = t("dialog-cancel"), risky = false, unasked = false },
  signal,
) {
  const accept = button(yes, () => answer(true), risky ? "danger" : "primary");
  const decline = no === null ? null : button(no, () => answer(false));
  const heading = h("h2", { id: "question" }, title);
  const paragraphs = [text].flat().map((paragraph) => h("p", {}, paragraph));
  const dialog = h(
    "dialog",
    { "aria-labelledby": "question", "aria-describedby": "question-text" },
    heading,
    h("div", { id: "question-text" }, paragraphs),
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
    if (signal.aborted) return resolve(false);
    dialog.addEventListener("cancel", () => answer(false));
    signal.addEventListener("abort", () => answer(false));
    document.body.append(settle(dialog));
    dialog.showModal();
    if (unasked) focusOn(heading);
    else (risky ? decline : accept)?.focus();
  });
}

/** @param {{title: string, text: string | string[]}} news @param {AbortSignal} signal */
export const told = (news, signal) => confirmed({ ...news, yes: t("dialog-ok"), no: null }, signal);
