/** Tokens for programs, changing the password and deleting the account. Each asks for the password. */
import { get, send } from "../../api.js";
import { redraw } from "../../router.js";
import { site } from "../../site.js";
import { confirmed } from "../../ui/confirm.js";
import { button, field, form } from "../../ui/controls.js";
import { copyButton } from "../../ui/copy.js";
import { announce, fill, h, messageOf } from "../../ui/dom.js";
import { actions, aside, card, dataTable } from "../../ui/layout.js";
import { day } from "../../words.js";

const SHORTEST_PASSWORD = 8;

/** @param {string} label @param {string} name @param {"current-password" | "new-password"} autocomplete */
export function passwordField(label, name, autocomplete) {
  const fresh = autocomplete === "new-password";
  const input = h("input", {
    type: "password",
    name,
    autocomplete,
    required: true,
    minlength: fresh && SHORTEST_PASSWORD,
  });
  return field(label, input, fresh ? `At least ${SHORTEST_PASSWORD} characters.` : undefined);
}

/** Password managers need the account's name beside its password. */
const currentPassword = () => [
  h("input", { hidden: true, autocomplete: "username", value: site.account }),
  passwordField("Current password", "current_password", "current-password"),
];

/** @param {string} title @param {...HTMLElement} content */
const fold = (title, ...content) => h("details", {}, h("summary", {}, title), ...content);

/** @param {AbortSignal} signal */
export async function tokensCard(signal) {
  const list = h("div");
  const news = h("div", { class: "stack" });

  async function refresh() {
    /** @type {{tokens: {id: string, name: string, created_at: string}[]}} */
    const { tokens } = await get("tokens", signal);
    const table = dataTable(
      tokens,
      [
        ["Token", (token) => h("bdi", { class: "player" }, token.name)],
        ["Made", (token) => day(token.created_at), "extra"],
        ["Access", (token) => button("Revoke", () => revoke(token), "small"), "number"],
      ],
      "You have no tokens.",
    );
    fill(list, table);
  }

  /** @param {{id: string, name: string}} token */
  async function revoke({ id, name }) {
    const text = `Programs that use “${name}” will be refused from now on.`;
    if (!(await confirmed({ title: "Revoke this token?", text, yes: "Revoke", risky: true }, signal))) return;
    try {
      await send("DELETE", `tokens/${id}`);
      fill(news);
      await refresh();
      announce("Token revoked.");
    } catch (error) {
      fill(news, h("p", { class: "refusal", role: "alert" }, messageOf(error)));
    }
  }

  /** @param {Record<string, string>} values */
  async function make(values) {
    const { token } = await send("POST", "tokens", values);
    const shown = h("input", { readonly: true, value: token });
    maker.reset();
    fill(
      news,
      field("Your new token", shown, "Copy it now: it is shown only once."),
      actions(copyButton("Copy token", () => token)),
    );
    shown.focus();
    shown.select();
    await refresh();
  }

  const name = field("Token name", h("input", { name: "name", required: true, autocomplete: "off" }));
  const maker = form("Make token", make, name, currentPassword());
  await refresh();
  return card(
    "Tokens for programs",
    aside(
      "A program that sends one as ",
      h("code", {}, "Authorization: Bearer"),
      " plays as you, over HTTP or MCP.",
    ),
    list,
    news,
    fold("New token", maker),
  );
}

export function securityCard() {
  const done = h("p", { role: "status" });
  const changer = form(
    "Change password",
    async (values) => {
      done.textContent = "";
      await send("PATCH", "me", values);
      changer.reset();
      done.textContent = "Your password is changed, and your other logins have ended.";
    },
    currentPassword(),
    passwordField("New password", "password", "new-password"),
  );
  const remover = form(
    "Delete my account",
    (values) => send("DELETE", "me", values).then(redraw),
    h("p", {}, "This removes your name, your tokens and your unfinished games for good."),
    currentPassword(),
  );
  remover.querySelector("button")?.classList.replace("primary", "danger");
  return card("Account", fold("New password", changer, done), fold("Delete the account", remover));
}
