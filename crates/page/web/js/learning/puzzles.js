/** The kinds of puzzle, and their addresses. */
/** @import { Board, Level, Settings } from "../types.js" */
import { address, settingsOf, withPalette } from "../board/settings.js";
import { canOutlastServer, onDevice } from "../host.js";
import { inLanguage, t } from "../say.js";
import { boardName } from "../words.js";

/** @type {{kind: string, sample: string, settings: Settings}[]} */
export const KINDS = [
  { kind: "colors", sample: "RBYG", settings: { preset: "classic" } },
  { kind: "lock", sample: "042", settings: { pegs: "3", symbols: "0123456789", allow_duplicates: "false" } },
  { kind: "digits", sample: "1836", settings: { preset: "bulls" } },
  { kind: "five", sample: "OPGYB", settings: { preset: "super" } },
];

/** @type {Level[]} */
export const LEVELS = ["easy", "medium", "hard"];

/** @param {string} level */
export const levelName = (level) => t("puzzles-level-name", { level });

/** @param {string} kind */
export const kindName = (kind) => t("puzzles-kind-name", { kind });

/** @param {Board} board */
export function kindOf(board) {
  const own = settingsOf(board);
  const found = KINDS.find(({ settings }) =>
    Object.entries(settings).every(([name, value]) => own[name] === value),
  );
  return found ? kindName(found.kind) : boardName(board.config.preset);
}

/**
 * Without a seed or a date, it leads to a new puzzle each time.
 * @param {Settings} which The board's settings, and a level or a lesson.
 */
export const puzzleAddress = (which) => address("puzzle", which);

/** Puzzles to print, and a page with their answers. @param {Settings} which */
export function sheetAddress(which) {
  const maker = onDevice || canOutlastServer() ? "sheet.html" : "api/puzzle/sheet";
  return inLanguage(`${maker}?${new URLSearchParams(withPalette(which))}`);
}
