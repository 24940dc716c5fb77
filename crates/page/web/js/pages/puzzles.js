/** Choosing a puzzle: today's, any kind at any level, or a sheet of them to print. */
/** @import { Level, LearningProgress, Puzzle, Visit } from "../types.js" */
import { get } from "../api.js";
import { code } from "../board/pieces.js";
import { boardFor, withPalette } from "../board/settings.js";
import { nextAddress } from "../learning/path.js";
import { progress } from "../learning/progress.js";
import { KINDS, LEVELS, kindName, levelName, puzzleAddress, sheetAddress } from "../learning/puzzles.js";
import { playableDay } from "../play/statistics.js";
import { rich, t } from "../say.js";
import { field, linkButton, select } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { actions, aside, card, columns, dataTable, page } from "../ui/layout.js";
import { figure } from "../words.js";

const SHEET_SIZES = ["1", "2", "4", "6", "8", "12"];

/** @param {Visit} visit */
export default async function puzzlesPage({ signal }) {
  const daily = await playableDay(signal);
  const [standing, boards, dailies] = await Promise.all([
    progress(signal),
    Promise.all(KINDS.map(({ settings }) => boardFor(settings, signal))),
    Promise.all(LEVELS.map((level) => get("puzzle", signal, withPalette({ level, daily: daily.date })))),
  ]);

  const kinds = KINDS.map(({ kind, sample, settings }, index) => {
    const levels = LEVELS.map((level) =>
      h(
        "a",
        {
          class: level === standing.next_level ? "button small primary" : "button small",
          href: puzzleAddress({ ...settings, level }),
          "aria-label": t("puzzles-level-of-kind", { level, kind }),
        },
        levelName(level),
      ),
    );
    const pegs = h("span", { "aria-hidden": "true" }, code(boards[index].palette, sample));
    return h("li", {}, h("div", { class: "offer" }, h("b", {}, kindName(kind)), pegs), actions(levels));
  });
  const todays = dailies.map((/** @type {Puzzle} */ { id, level }) =>
    linkButton(
      standing.recent.includes(id) ? t("puzzles-level-solved", { level }) : levelName(level),
      puzzleAddress({ level, daily: daily.date }),
    ),
  );
  return page(
    t("puzzles-title"),
    t("puzzles-lead"),
    columns(
      card(t("puzzles-new"), h("ul", { class: "entries kinds" }, kinds)),
      h(
        "div",
        { class: "stack" },
        card(t("puzzles-daily", { number: daily.number }), aside(t("puzzles-daily-note")), actions(todays)),
        levelsCard(standing),
      ),
    ),
    printCard(standing.next_level),
  );
}

/** @param {LearningProgress} standing */
function levelsCard({ levels, next_level, path }) {
  return card(
    t("puzzles-next-level", { level: next_level }),
    dataTable(levels, [
      [
        t("puzzles-level"),
        ({ level }) => rich("puzzles-level-row", { level, name: h("b", {}, levelName(level)) }),
      ],
      [t("puzzles-solved"), ({ solved }) => figure(solved), "number"],
      [t("puzzles-unaided"), ({ unaided }) => figure(unaided), "number"],
    ]),
    path.next && actions(linkButton(t("puzzles-learn"), nextAddress(path))),
  );
}

/** @param {Level} suggested */
function printCard(suggested) {
  const kind = select(
    KINDS.map((it, index) => [`${index}`, kindName(it.kind)]),
    "0",
  );
  const level = select(
    LEVELS.map((it) => [it, levelName(it)]),
    suggested,
  );
  const size = select(
    SHEET_SIZES.map((amount) => [amount, amount]),
    "6",
  );
  const open = h("a", { class: "button", target: "_blank" }, t("puzzles-open-sheet"));
  const aim = () =>
    (open.href = sheetAddress({
      ...KINDS[Number(kind.value)].settings,
      level: level.value,
      count: size.value,
    }));
  aim();
  return card(
    t("puzzles-print"),
    aside(t("puzzles-print-note")),
    h(
      "div",
      { class: "fields", onchange: aim },
      field(t("puzzles-kind"), kind),
      field(t("puzzles-level"), level),
      field(t("puzzles-title"), size),
    ),
    actions(open),
  );
}
