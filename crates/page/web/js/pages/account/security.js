/** Tokens for programs, changing the password and deleting the account. Each asks for the password. */
/** @import { TokenList, TokenSummary } from "../../types.js" */
import { failedWith, get, insist, nullIfMissing, send } from "../../api.js";
import { rich, t } from "../../say.js";
import { forgetAccount, site } from "../../site.js";
import { confirmed } from "../../ui/confirm.js";
import { button, field, form } from "../../ui/controls.js";
import { copyButton } from "../../ui/copy.js";
import { announce, fill, h, messageOf } from "../../ui/dom.js";
import { actions, aside, card, dataTable } from "../../ui/layout.js";
import { day } from "../../words.js";
import { passwordField } from "./password.js";

/** Password managers need the account's name beside its password. */
const currentPassword = () => [
  h("input", { hidden: true, autocomplete: "username", value: site.account }),
  passwordField(t("password-current"), "current_password", "current-password"),
];

/** @param {string} title @param {...HTMLElement} content */
const fold = (title, ...content) => h("details", {}, h("summary", {}, title), ...content);

/** @param {AbortSignal} signal */
export async function tokensCard(signal) {
  const list = h("div", { tabindex: -1 });
  const news = h("div", { class: "stack" });
  const refusal = h("p", { class: "refusal", role: "alert" });
  /** The id of the token that is on the screen. @type {string | undefined} */
  let fresh;

  async function refresh() {
    /** @type {TokenList} */
    const { tokens } = await get("tokens", signal);
    const table = dataTable(
      tokens,
      [
        [t("tokens-token"), (token) => h("bdi", { class: "player" }, token.name)],
        [t("tokens-made"), (token) => day(token.created_at), "extra"],
        [t("tokens-access"), (token) => button(t("tokens-revoke"), () => revoke(token), "small"), "number"],
      ],
      t("tokens-none"),
    );
    fill(list, table);
  }

  /** @param {TokenSummary} token */
  async function revoke({ id, name }) {
    const text = t("tokens-revoke-text", { name });
    if (
      !(await confirmed(
        { title: t("tokens-revoke-question"), text, yes: t("tokens-revoke"), risky: true },
        signal,
      ))
    )
      return;
    try {
      refusal.remove();
      await insist("DELETE", `tokens/${id}`, undefined, signal).catch(nullIfMissing);
      if (id === fresh) fill(news);
      await refresh();
      announce(t("tokens-revoked"));
      (list.querySelector("button") ?? list).focus();
    } catch (error) {
      refusal.textContent = messageOf(error);
      list.after(refusal);
    }
  }

  /** @param {Record<string, string>} values */
  async function make(values) {
    const { id, token } = await send("POST", "tokens", values).catch((error) => {
      // A token whose reply was lost exists all the same, and should be seen so that it can be revoked.
      refresh().catch(() => {});
      throw error;
    });
    fresh = id;
    const shown = h("input", { readonly: true, dir: "ltr", value: token });
    maker.reset();
    fill(
      news,
      field(t("tokens-fresh"), shown, t("tokens-fresh-help")),
      actions(copyButton(t("tokens-copy"), () => token)),
    );
    shown.focus();
    shown.select();
    await refresh();
  }

  const name = field(t("tokens-name"), h("input", { name: "name", required: true, autocomplete: "off" }));
  const maker = form(t("tokens-make"), make, name, currentPassword());
  await refresh();
  const folded = fold(
    t("tokens-show"),
    aside(...rich("tokens-help", { header: h("code", { dir: "ltr" }, "Authorization: Bearer") })),
    list,
    news,
    fold(t("tokens-new"), maker),
  );
  return card(t("tokens-title"), folded);
}

export function securityCard() {
  const name = site.account ?? "";
  /** A request got no reply, so it may have had its effect. */
  let unanswered = false;

  /** @param {Record<string, string>} values */
  async function changePassword(values) {
    try {
      await send("PATCH", "me", values);
    } catch (error) {
      unanswered ||= failedWith(error, "away");
      if (!unanswered || !failedWith(error, 403)) throw error;
      await send("PATCH", "me", { ...values, current_password: values.password });
    }
    unanswered = false;
  }

  /** @param {Record<string, string>} values */
  async function deleteAccount(values) {
    try {
      await send("DELETE", "me", values);
    } catch (error) {
      unanswered ||= failedWith(error, "away");
      if (!unanswered || !failedWith(error, 401) || site.account) throw error;
    }
    forgetAccount(name);
    await site.leave();
  }

  const done = h("p", { role: "status" });
  const changer = form(
    t("password-change"),
    async (values) => {
      done.textContent = "";
      await changePassword(values);
      changer.reset();
      done.textContent = t("password-changed");
    },
    currentPassword(),
    passwordField(t("password-new"), "password", "new-password"),
  );
  const remover = form(
    t("account-delete"),
    deleteAccount,
    h("p", {}, t("account-delete-text")),
    currentPassword(),
  );
  remover.querySelector("button")?.classList.replace("primary", "danger");
  return card(
    t("account-title"),
    fold(t("password-new"), changer, done),
    fold(t("account-delete-title"), remover),
  );
}
