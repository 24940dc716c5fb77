/** @import { Board, BoardInfo, Settings } from "../types.js" */
import { go, readdress } from "../router.js";
import { t } from "../say.js";
import { site } from "../site.js";
import { field, select } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { boardName } from "../words.js";
import { address, boardFor, settingsOf } from "./settings.js";

/**
 * Changes the board of the page that is showing, without leaving it.
 * @param {string} page
 * @param {Board} board
 * @param {AbortSignal} signal
 * @param {(board: BoardInfo) => void} onBoard
 */
export function boardPicker(page, board, signal, onBoard) {
  /** @type {Record<string, Settings>} */
  const choices = Object.fromEntries(site.rules.levels.map((preset) => [preset, { preset }]));
  choices[board.config.preset] = settingsOf(board);
  const menu = select(
    Object.keys(choices).map((preset) => [preset, boardName(preset)]),
    board.config.preset,
    { onchange: () => change(choices[menu.value]) },
  );

  /** @param {Settings} settings */
  async function change(settings) {
    const chosen = await boardFor(settings, signal).catch(() => null);
    if (signal.aborted || settings !== choices[menu.value]) return;
    if (!chosen) return go(address(page, settings)); // The router shows what went wrong.
    readdress(address(page, settings));
    onBoard(chosen);
  }

  return h(
    "div",
    { class: "picker" },
    field(t("picker-board"), menu),
    h("a", { href: "#/boards/custom" }, t("picker-other")),
  );
}
