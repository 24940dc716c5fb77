/** A puzzle off the path: a day's, one that an address names, or a new one each time. */
/** @import { LearningProgress, Puzzle, Settings, Visit } from "../types.js" */
/** @import { Series } from "./puzzle/solo.js" */
import { get } from "../api.js";
import { withPalette } from "../board/settings.js";
import { embedded } from "../host.js";
import { noteEarned, noteSolved, progress } from "../learning/progress.js";
import { kindOf, levelName, puzzleAddress, sheetAddress } from "../learning/puzzles.js";
import { go, readdress } from "../router.js";
import { t } from "../say.js";
import { site } from "../site.js";
import { linkButton, tool } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { linkHere } from "../ui/link.js";
import { sentences } from "../words.js";
import { soloPuzzle } from "./puzzle/solo.js";

/** @param {Visit} visit */
export default async function puzzlePage({ query, signal }) {
  const { kept } = site;
  /** @type {Puzzle} */
  const puzzle = await get("puzzle", signal, withPalette(query));
  signal.throwIfAborted();
  const { level, lesson, daily } = puzzle;
  const which = puzzle.seed && !query.daily ? { ...query, seed: puzzle.seed } : query;
  const more = Object.fromEntries(Object.entries(which).filter(([name]) => !/^(seed|daily)$/.test(name)));
  readdress(puzzleAddress(which));

  /** @type {Series} */
  const series = {
    title: daily ? t("puzzle-title-daily", { number: daily.number }) : t("puzzle-title"),
    standing: h("p", {}, `${levelName(level)} · ${kindOf(puzzle)}`),
    tools: (help) => [
      tool("plus", t("puzzle-tool-new"), () => go(puzzleAddress(more))),
      help,
      tool("print", t("puzzle-tool-print"), () => open(sheetAddress({ ...which, count: "1" }))),
      !embedded && tool("book", t("puzzles-title"), () => go("#/puzzles")),
    ],
    side: linkHere(t("puzzle-link")),
    async onSolved({ helped }) {
      noteSolved(kept, [{ id: puzzle.id, helped, lesson: Boolean(lesson) }]);
      if (daily) noteEarned(kept, { daily_puzzles: [daily.date] });
      return praise(puzzle, more, await progress(signal));
    },
  };
  return soloPuzzle(puzzle, which, series, signal);
}

/** @param {Puzzle} puzzle @param {Settings} more What makes more like it. @param {LearningProgress} standing */
function praise({ level }, more, { levels, next_level }) {
  const place = (/** @type {string} */ name) => levels.findIndex((it) => it.level === name);
  const news = t("puzzle-tally", { level, count: levels[place(level)].solved });
  if (more.lesson || place(next_level) <= place(level))
    return { news, onward: [linkButton(t("puzzle-next"), puzzleAddress(more), "primary")] };
  return {
    news: sentences([news, t("puzzle-ready", { level: next_level })]),
    onward: [
      linkButton(
        t("puzzle-try", { level: next_level }),
        puzzleAddress({ ...more, level: next_level }),
        "primary",
      ),
      linkButton(t("puzzle-another"), puzzleAddress(more)),
    ],
  };
}
