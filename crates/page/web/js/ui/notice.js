/** What the player must hear of, whichever page shows by then. It stays until the next press or page. */
import { t } from "../say.js";
import { h, messageOf } from "./dom.js";

export const dismiss = () => document.getElementById("notice")?.remove();

/** @param {string} text @param {"" | "refusal"} [tone] */
export function notify(text, tone = "") {
  dismiss();
  const close = h("button", { type: "button", "aria-label": t("dialog-dismiss"), onclick: dismiss }, "×");
  document.body.append(h("div", { id: "notice", "data-tone": tone }, h("p", { role: "alert" }, text), close));
}

/**
 * Says why something was not done, unless the player has left the page or it already asks for a login.
 * @param {any} error
 */
export function report(error) {
  if (error?.name !== "AbortError" && error?.status !== 401) notify(messageOf(error), "refusal");
}

addEventListener("hashchange", dismiss);
addEventListener("unhandledrejection", ({ reason }) => report(reason));
