/** The choice of language, which needs no reading but of a language's own name. */
import { trouble } from "./device/lines.js";
import { fetchWords, language, languages, t } from "./say.js";
import { guest, hasUnsaved } from "./storage.js";
import { button } from "./ui/controls.js";
import { h } from "./ui/dom.js";
import { settle } from "./ui/settle.js";

export function showLanguages() {
  const refusal = h("p", { class: "refusal", role: "alert", hidden: true });

  /** Games and half-built rows are all stored, so the page can start again. @param {string} tag */
  async function choose(tag) {
    if (tag === language) {
      guest.save("language", tag);
      dialog.close();
      return;
    }
    try {
      await fetchWords(tag, "first");
    } catch {
      Object.assign(refusal, { hidden: false, textContent: t("language-not-loaded") });
      return;
    }
    guest.save("language", tag);
    const address = new URL(location.href);
    if (hasUnsaved()) address.searchParams.set("lang", tag);
    else address.searchParams.delete("lang");
    history.replaceState(null, "", address);
    location.reload();
  }

  const choices = languages.map((tag) => {
    const choice = button(t("language-name", { tag }), () => choose(tag), tag === language ? "primary" : "");
    return Object.assign(choice, { lang: tag, ariaCurrent: tag === language ? "true" : null });
  });
  /** @type {HTMLDialogElement} */
  const dialog = h(
    "dialog",
    { class: "languages", "aria-labelledby": "languages", onclose: () => dialog.remove() },
    h("h2", { id: "languages" }, t("switch-language")),
    (hasUnsaved() || trouble) && h("p", {}, t("language-loses")),
    h("div", { class: "choices" }, choices),
    refusal,
    h(
      "div",
      { class: "actions" },
      button(t("dialog-close"), () => dialog.close()),
    ),
  );
  document.body.append(settle(dialog));
  dialog.showModal();
  choices[languages.indexOf(language)].focus();
}
