import { t } from "../say.js";
import { button } from "./controls.js";
import { announce, h } from "./dom.js";

const CONFIRMATION_MS = 2000;

/** @param {string} label @param {() => string} text @param {string} [kind] */
export function copyButton(label, text, kind) {
  const spare = h("textarea", { readonly: true, rows: 3, "aria-label": t("copy-text") });
  const copy = button(
    label,
    async () => {
      if (!(await copied())) return announce(t("copy-blocked"));
      copy.textContent = t("copy-done");
      announce(t("copy-done-aloud"));
      setTimeout(() => (copy.textContent = label), CONFIRMATION_MS);
    },
    kind,
  );

  async function copied() {
    try {
      await navigator.clipboard.writeText(text());
      return true;
    } catch {
      // Plain HTTP has no clipboard API, but can still copy a selection.
      spare.value = text();
      copy.after(spare);
      spare.focus();
      spare.select();
      if (!document.execCommand("copy")) return false;
      spare.remove();
      copy.focus();
      return true;
    }
  }
  return copy;
}

/**
 * Opens the device's share sheet. Where there is none it copies, under the label `copying`.
 * @param {string} copying
 * @param {() => string} text
 * @param {string} [kind]
 */
export function shareButton(copying, text, kind) {
  const copy = copyButton(copying, text, kind);
  if (!navigator.share) return copy;
  const share = button(t("copy-share"), () => navigator.share({ text: text() }).catch(fallBack), kind);

  /** @param {DOMException} error */
  function fallBack({ name }) {
    // The player closed the sheet, or it is open already.
    if (name === "AbortError" || name === "InvalidStateError") return;
    share.replaceWith(copy);
    copy.focus();
    copy.click();
  }
  return share;
}
