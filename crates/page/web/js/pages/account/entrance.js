/** Logging in and signing up, on their own pages or in place of one that needs a login. */
/** @import { Child } from "../../ui/dom.js" */
import { failedWith, send } from "../../api.js";
import { readdress, redraw, shown } from "../../router.js";
import { rich, t } from "../../say.js";
import { site } from "../../site.js";
import { guest } from "../../storage.js";
import { button, field, form, linkButton } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { actions, aside, page } from "../../ui/layout.js";
import { report } from "../../ui/notice.js";
import { offerNewGames } from "./bring.js";
import { passwordField } from "./password.js";

/** @typedef {Record<string, string>} Credentials */

function purpose() {
  if (site.loginRequired) return t("login-members");
  return t("login-purpose");
}

/** @param {string} route @param {string} next */
function leadingTo(route, next) {
  return next === "#/account" ? `#/${route}` : `#/${route}?${new URLSearchParams({ next: next.slice(2) })}`;
}

/** The address stays as it is, so the page that was asked for shows afterwards. */
export function loginToContinue() {
  const next = location.hash || "#/";
  const title = t("login-continue");
  if (site.lapsed) {
    const lead = rich("login-lapsed", { name: h("bdi", {}, site.lapsed) });
    return logIn(next, title, lead);
  }
  if (site.loginRequired) return logIn(next, title);
  const element = logIn(next, title, t("login-unseen-game"));
  element.append(actions(linkButton(t("login-back"), "#/")));
  return element;
}

/** @param {string} next The address to go on to. @param {string} title @param {Child} lead */
export function logIn(next, title = t("login"), lead = purpose()) {
  /** @param {Credentials} credentials */
  const enter = (credentials) => send("POST", "login", credentials).then(() => arrive(next));
  const password = passwordField(t("login-password"), "password", "current-password");
  const element = entrance(title, lead, [
    form(t("login"), enter, accountName(site.lapsed), password),
    site.signup
      ? aside(...rich("login-new-here", { link: h("a", { href: leadingTo("signup", next) }, t("sign-up")) }))
      : aside(t("login-no-signup")),
    aside(t("login-forgotten")),
  ]);
  if (site.lapsed && !site.loginRequired) element.append(actions(button(t("login-as-guest"), playAsGuest)));
  return element;
}

function playAsGuest() {
  // The account's game would not open.
  if (/^#\/(game|review|account)\b/.test(location.hash)) readdress("#/");
  return site.leave();
}

/** @param {string} next The address to go on to. */
export function signUp(next) {
  let unanswered = false;

  /** @param {Credentials} credentials */
  async function enter(credentials) {
    try {
      await send("POST", "accounts", credentials);
    } catch (error) {
      unanswered ||= failedWith(error, "away");
      if (!unanswered || !failedWith(error, "name_taken")) throw error;
      // The try whose reply was lost may have made the account.
      await send("POST", "login", credentials).catch(() => Promise.reject(error));
    }
    await arrive(next);
  }
  return entrance(t("sign-up"), purpose(), [
    form(
      t("sign-up"),
      enter,
      accountName(null),
      passwordField(t("login-password"), "password", "new-password"),
    ),
    aside(...rich("login-have-account", { link: h("a", { href: leadingTo("account", next) }, t("login")) })),
  ]);
}

/** @param {string} next */
async function arrive(next) {
  readdress(next);
  await site.enter();
  if (!site.account) throw new Error(t("login-no-cookie"));
  // Seats in rooms and a match on this device need no bringing.
  if (/^#\/(match|room)/.test(guest.load("screen", { address: "" }).address)) guest.move("screen", site.kept);
  try {
    if (await offerNewGames(await shown())) await redraw();
  } catch (error) {
    report(error); // The form that would have shown it has gone.
  }
}

/** @param {string | null} value */
function accountName(value) {
  const props = { name: "name", autocomplete: "username", autocapitalize: "none", spellcheck: "false" };
  return field(t("login-name"), h("input", { ...props, value, required: true }));
}

/** @param {string} title @param {Child} lead @param {HTMLElement[]} content */
function entrance(title, lead, content) {
  const element = page(title, lead, h("div", { class: "card" }, content));
  element.classList.add("narrow");
  return element;
}
