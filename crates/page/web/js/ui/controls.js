/** Buttons, fields and forms. */
/** @import { Child, Props } from "./dom.js" */
/** @import { IconName } from "./icons.js" */
import { t } from "../say.js";
import { site } from "../site.js";
import { guest } from "../storage.js";
import { h, messageOf } from "./dom.js";
import { icon } from "./icons.js";
import { SETTLE_MS, once } from "./settle.js";

let fields = 0;

/**
 * Pressed twice it acts once, and a failure is reported, provided that `onclick` returns its promise.
 * @param {string} label
 * @param {() => unknown} onclick
 * @param {string} [kind]
 */
export function button(label, onclick, kind = "") {
  return h("button", { type: "button", class: `button ${kind}`, onclick: once(onclick) }, label);
}

/** @param {string} label @param {string} href @param {string} [kind] */
export function linkButton(label, href, kind = "") {
  return h("a", { class: `button ${kind}`, href }, label);
}

/** @param {IconName} name @param {string} label @param {() => unknown} onclick @param {string} [kind] */
export function tool(name, label, onclick, kind = "") {
  return h(
    "button",
    { type: "button", name, class: `tool ${kind}`, onclick: once(onclick) },
    icon(name),
    label,
  );
}

/** @param {string} label @param {HTMLElement} control @param {string} [help] */
export function field(label, control, help) {
  control.id = `field-${++fields}`;
  if (help) control.setAttribute("aria-describedby", `${control.id}-help`);
  return h(
    "div",
    { class: "field" },
    h("label", { for: control.id }, label),
    control,
    help && h("small", { id: `${control.id}-help` }, help),
  );
}

/** @param {string} label @param {Props} props @param {string} [help] */
export function checkbox(label, props, help) {
  const text = h("span", {}, label, help && h("small", {}, help));
  return h("label", { class: "checkbox" }, h("input", { type: "checkbox", ...props }), text);
}

/** @param {[value: string, label: string][]} options @param {string} chosen @param {Props} [props] */
export function select(options, chosen, props = {}) {
  const items = options.map(([value, label]) => h("option", { value, selected: value === chosen }, label));
  return h("select", props, items);
}

/** @param {string} [value] */
export function nameInput(value) {
  const maxlength = site.rules.limits.player_name_length;
  return h("input", {
    name: "player",
    value,
    placeholder: t("name-anonymous"),
    autocomplete: "nickname",
    maxlength,
  });
}

/**
 * A guest's optional, remembered name; nothing for an account.
 * @param {string} label
 * @param {string} [help]
 */
export function nameField(label, help) {
  if (site.account) return null;
  const input = nameInput(guest.load("name", ""));
  input.addEventListener("input", () => guest.save("name", input.value));
  return field(label, input, help);
}

/**
 * A form that submits once at a time, and keeps what was typed when it shows a refusal.
 * @param {string} label
 * @param {(values: Record<string, string>) => Promise<unknown>} submit
 * @param {...Child} children
 */
export function form(label, submit, ...children) {
  const refusal = h("p", { class: "refusal", role: "alert" });
  const send = h("button", { class: "button primary" }, label);
  const element = h("form", { method: "post", class: "stack" }, ...children, refusal, send);
  let sentAt = -Infinity;
  element.addEventListener("input", () => (sentAt = -Infinity));
  // After a refusal only Enter need wait, since a second click lands on the first one's spot.
  send.addEventListener("click", ({ detail }) => detail && refusal.textContent && (sentAt = -Infinity));
  element.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (send.ariaDisabled || performance.now() - sentAt < SETTLE_MS) return;
    sentAt = performance.now();
    send.ariaDisabled = "true";
    refusal.textContent = "";
    try {
      await submit(/** @type {Record<string, string>} */ (Object.fromEntries(new FormData(element))));
    } catch (error) {
      refusal.textContent = messageOf(error);
    }
    send.ariaDisabled = null;
  });
  return element;
}
