/** The profile for an account; logging in or signing up for a guest. */
/** @import { Visit } from "../types.js" */
import { send } from "../api.js";
import { go } from "../router.js";
import { site } from "../site.js";
import { field, form } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { aside, page } from "../ui/layout.js";
import { profile } from "./account/profile.js";
import { passwordField } from "./account/security.js";

/** @param {Visit} visit */
export default async function accountPage({ signal }) {
  await site.identify();
  if (site.account) return profile(signal);
  return location.hash.startsWith("#/signup") && site.signup ? signUp() : logIn();
}

function logIn() {
  return entrance(
    "Log in",
    "login",
    passwordField("Password", "password", "current-password"),
    site.signup
      ? aside("New here? ", h("a", { href: "#/signup" }, "Sign up"))
      : aside("This server takes no new accounts."),
  );
}

function signUp() {
  return entrance(
    "Sign up",
    "accounts",
    passwordField("Password", "password", "new-password"),
    aside("Have an account? ", h("a", { href: "#/account" }, "Log in")),
  );
}

/**
 * @param {string} title
 * @param {string} route
 * @param {HTMLElement} password
 * @param {HTMLElement} alternative
 */
function entrance(title, route, password, alternative) {
  const name = h("input", {
    name: "name",
    autocomplete: "username",
    autocapitalize: "none",
    spellcheck: "false",
    required: true,
  });
  /** @param {Record<string, string>} credentials */
  async function enter(credentials) {
    await send("POST", route, credentials);
    await go("#/account");
  }
  const element = page(
    title,
    "An account carries your games to any device and enters the rankings. It needs no e-mail, and playing needs no account.",
    h("div", { class: "card" }, form(title, enter, field("Name", name), password), alternative),
  );
  element.classList.add("narrow");
  return element;
}
