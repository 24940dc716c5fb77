import { t } from "../say.js";
import { site } from "../site.js";
import { shareButton } from "./copy.js";
import { h } from "./dom.js";
import { actions, aside } from "./layout.js";

/** What stands in for a link that would lead another device nowhere. */
export const unreachable = () =>
  h(
    "div",
    { class: "unreachable stack" },
    h("p", {}, h("b", {}, t("link-unreachable"))),
    h("p", {}, t("link-unreachable-help")),
    h("p", {}, h("code", {}, "mastermind serve --share")),
  );

/** A way to send a friend to the page that is showing. @param {string} about */
export function linkHere(about) {
  const link = `${site.sharedUrl}${location.hash}`;
  return site.sharedUrl && h("section", {}, aside(about), actions(shareButton(t("link-copy"), () => link)));
}
