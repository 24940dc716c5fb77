/** A word from the app itself, which stays over any page until it is answered or withdrawn. */
import { loadStyle } from "../router.js";
import { t } from "../say.js";
import { h } from "../ui/dom.js";

const stack = h("div", { id: "offers" });
/** @type {Map<string, HTMLElement>} */
const offers = new Map();

/** @param {string} name */
export function withdraw(name) {
  offers.get(name)?.remove();
  offers.delete(name);
}

/**
 * @param {string} name An offer replaces any of its name.
 * @param {string} text
 * @param {HTMLElement} [action]
 */
export async function offer(name, text, action) {
  withdraw(name);
  const close = h(
    "button",
    { type: "button", "aria-label": t("dialog-dismiss"), onclick: () => withdraw(name) },
    "×",
  );
  const element = h("div", {}, h("p", { role: "alert" }, text), action, close);
  if (action instanceof HTMLAnchorElement) action.addEventListener("click", () => withdraw(name));
  offers.set(name, element);
  await loadStyle("offers").catch(() => {}); // It can be read without.
  if (offers.get(name) !== element) return;
  stack.append(element);
  if (!stack.isConnected) document.querySelector("main")?.before(stack);
}
