/** Where playing together begins: opening a room, joining one by its code, and the way back to others. */
/** @import { Visit } from "../types.js" */
import { allKeys, keysOf, plainCode, spacedCode } from "../rooms/keys.js";
import { look } from "../rooms/live.js";
import { terms } from "../rooms/words.js";
import { go } from "../router.js";
import { rich, t } from "../say.js";
import { field, form, linkButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { actions, aside, card, columns, page } from "../ui/layout.js";
import { dotted, moment } from "../words.js";
import { VERBATIM, roomForm } from "./room/form.js";

/** @param {Visit} visit */
export default async function roomsPage({ query, signal }) {
  const known = allKeys().filter(({ host, seat }) => host || seat);
  return page(
    t("rooms-title"),
    t("rooms-lead"),
    columns(
      h(
        "div",
        { class: "stack" },
        card(t("rooms-join"), codeForm(signal)),
        known.length > 0 && card(t("rooms-yours"), h("ul", { class: "entries" }, known.map(entry))),
      ),
      card(t("rooms-open"), await roomForm(query, signal)),
    ),
    aside(...rich("rooms-one-device", { link: h("a", { href: "#/match" }, t("rooms-take-turns")) })),
  );
}

/** @param {AbortSignal} signal */
function codeForm(signal) {
  /** @param {Record<string, string>} values */
  async function enter(values) {
    const code = plainCode(values.code.split("/").at(-1) ?? "");
    if (!/^\w+$/.test(code)) throw new Error(t("rooms-bad-code"));
    await look({ code, key: keysOf(code).seat }, signal);
    await go(`#/room/${code}`);
  }
  return form(
    t("rooms-find"),
    enter,
    field(t("rooms-code"), h("input", { name: "code", required: true, placeholder: "••••••", ...VERBATIM })),
  );
}

/** @param {import("../rooms/keys.js").Keys} keys */
function entry({ code, host, seat, terms: kept, about, at }) {
  return h(
    "li",
    {},
    h(
      "div",
      {},
      h("b", { dir: "ltr" }, spacedCode(code)),
      h(
        "small",
        {},
        dotted([host ? t("rooms-hosting") : t("rooms-seated"), kept ? terms(kept) : about, at && moment(at)]),
      ),
    ),
    actions(linkButton(t("rooms-return"), `#/${seat ? "room" : "screen"}/${code}`, "small")),
  );
}
