/** A box for many rows at once. The server reads them, and the board shows how. */
/** @import { Board, Row, Solution } from "../../types.js" */
import { ApiError, insist } from "../../api.js";
import { address, boardFor, settingsOf, withPalette } from "../../board/settings.js";
import { go } from "../../router.js";
import { t } from "../../say.js";
import { button, field, form } from "../../ui/controls.js";
import { fill, h } from "../../ui/dom.js";
import { listed, sentences } from "../../words.js";
import { Sheet } from "./sheet.js";

/**
 * @param {Board} board
 * @param {AbortSignal} signal
 * @param {(rows: Row[]) => Promise<boolean>} adopt Resolves to whether the rows were taken.
 */
export function pasteBox(board, signal, adopt) {
  const letters = board.palette.filter((color) => color.id).map((color) => color.letter);
  const example = Array.from({ length: board.config.pegs }, (_, hole) => letters[hole % letters.length]);
  const text = h("textarea", {
    name: "rows",
    dir: "ltr",
    rows: 5,
    required: true,
    spellcheck: "false",
    autocapitalize: "off",
    placeholder: `${example.join("")} = 1, 0`,
  });
  const outcome = h("p", { "aria-live": "polite" });

  const others = h("div", { class: "actions" });
  const settings = withPalette(settingsOf(board));

  /** @param {Record<string, string | null>} changes @param {string} rows */
  async function readOnAnother(changes, rows) {
    const changed = Object.entries({ ...settings, ...changes });
    const other = Object.fromEntries(changed.flatMap(([name, value]) => (value ? [[name, value]] : [])));
    const [chosen, { history }] = await Promise.all([
      boardFor(other, signal),
      insist("POST", "solve", { ...other, rows }, signal),
    ]);
    new Sheet(chosen).change(history);
    await go(address("assistant", settingsOf(chosen)));
  }

  /** @param {Record<string, string>} values */
  async function read({ rows }) {
    outcome.textContent = "";
    fill(others);
    /** @type {Solution} */
    const { history, skipped_lines: skipped = [] } = await insist(
      "POST",
      "solve",
      { ...settings, rows },
      signal,
    ).catch((error) => {
      if (!(error instanceof ApiError && error.offers.length)) throw error;
      fill(
        others,
        error.offers.map((offer) => button(offer.label, () => readOnAnother(offer.arguments, rows))),
      );
      throw new Error(t("assistant-paste-other-board"), { cause: error });
    });
    if (!history.length) throw new Error(t("assistant-paste-empty"));
    if (!(await adopt(history))) return;
    outcome.textContent = sentences([
      t("assistant-pasted", { count: history.length }),
      skipped.length > 0 && t("assistant-passed-over", { count: skipped.length, lines: listed(skipped) }),
    ]);
  }

  const help = t("assistant-paste-help", { numbers: "1,2", letters: "1A2B", signs: "+--", dots: "●○○" });
  return h(
    "details",
    {},
    h("summary", {}, t("assistant-paste")),
    form(t("assistant-paste-read"), read, field(t("assistant-paste-rows"), text, help), outcome),
    others,
  );
}
