/** The rules over the board, which stays as it is beneath them. */
/** @import { Config } from "../types.js" */
import { usesMarks } from "../board/pieces.js";
import rulesPage from "../pages/rules.js";
import { t } from "../say.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { settle } from "../ui/settle.js";

/** @param {Config} config @param {AbortSignal} signal Leaving the page closes them. */
export async function showRules(config, signal) {
  const rules = await rulesPage({ id: usesMarks(config) ? "code-breaker" : "", query: {}, signal });
  signal.throwIfAborted();
  const close = button(t("dialog-close"), () => dialog.close(), "primary");
  /** @type {HTMLDialogElement} */
  const dialog = h(
    "dialog",
    { class: "rules", "aria-label": t("table-rules"), onclose: () => dialog.remove() },
    h("div", { class: "actions" }, close),
    h("div", { class: "scrolling", tabindex: 0, role: "group", "aria-label": t("rules-dialog-text") }, rules),
  );
  signal.addEventListener("abort", () => dialog.remove());
  document.body.append(settle(dialog));
  dialog.showModal();
  close.focus();
  rules.querySelector("[data-start]")?.scrollIntoView();
}
