import { t } from "../../say.js";
import { button, field } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";

const SHORTEST_PASSWORD = 8;

/**
 * A new password can be shown, since it is typed only once.
 * @param {string} label
 * @param {string} name
 * @param {"current-password" | "new-password"} autocomplete
 */
export function passwordField(label, name, autocomplete) {
  const fresh = autocomplete === "new-password";
  const input = h("input", {
    type: "password",
    name,
    autocomplete,
    autocapitalize: "none",
    spellcheck: "false",
    required: true,
    minlength: fresh && SHORTEST_PASSWORD,
  });
  if (!fresh) return field(label, input);
  const help = t("password-help", { count: SHORTEST_PASSWORD });
  const element = field(label, input, help);
  const show = button(
    t("password-show"),
    () => {
      input.type = input.type === "password" ? "text" : "password";
      show.textContent = input.type === "password" ? t("password-show") : t("password-hide");
    },
    "small",
  );
  element.append(show);
  return element;
}
