/** One of the path's puzzles, with its stars and the step that follows it. */
/** @import { LearningProgress, Path, Puzzle } from "../../types.js" */
/** @import { Series } from "../puzzle/solo.js" */
import { get } from "../../api.js";
import { MOST_STARS, asSettings, stageAddress, stars } from "../../learning/path.js";
import { noteEarned, progress } from "../../learning/progress.js";
import { go, redirect } from "../../router.js";
import { t } from "../../say.js";
import { site } from "../../site.js";
import { button, linkButton, tool } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { soloPuzzle } from "../puzzle/solo.js";

/**
 * @param {Path} path
 * @param {number} place
 * @param {number} number From 1.
 * @param {LearningProgress["path"]} standing
 * @param {AbortSignal} signal
 */
export async function pathPuzzle(path, place, number, standing, signal) {
  const { kept } = site;
  const { id, title, idea, puzzles } = path.stages[place];
  if (!puzzles[number - 1]) throw new Error(t("path-no-puzzle"));
  // Of a stage further on there is only the test.
  if (!standing.stages[place].open && number < puzzles.length) return redirect(stageAddress(id));
  const which = asSettings(puzzles[number - 1]);
  /** @type {Puzzle} */
  const puzzle = await get("puzzle", signal, which);

  /** @type {Series} */
  const series = {
    title,
    standing: h("p", {}, t("path-puzzle-number", { number, total: puzzles.length })),
    tools: (help) => [
      help,
      tool("book", idea ? t("path-tool-idea") : t("path-tool-stage"), () => go(stageAddress(id))),
      tool("path", t("path-tool-map"), () => go("#/path")),
    ],
    side: idea && h("section", {}, h("h2", {}, t("path-idea")), h("p", {}, idea.text)),
    owner: "path:",
    async onSolved({ stars: earned, retry }) {
      noteEarned(kept, { stars: [{ stage: id, puzzle: number, stars: earned }] });
      const { news, onward } = nextStep(path, place, number, (await progress(signal)).path);
      return {
        picture: stars(earned),
        news,
        onward: [onward, earned < MOST_STARS && button(t("path-again"), retry)],
      };
    },
  };
  return soloPuzzle(puzzle, which, series, signal);
}

/** @param {Path} path @param {number} place @param {number} number @param {LearningProgress["path"]} standing */
function nextStep({ stages }, place, number, standing) {
  const { id, puzzles } = stages[place];
  const { stars: earned, open, done, next, game_won } = standing.stages[place];
  /** @param {string} news @param {string} label @param {string} href */
  const step = (news, label, href) => ({ news, onward: linkButton(label, href, "primary") });
  if (!open) return step(t("path-test-failed"), t("path-to-map"), "#/path");
  if (next && !(done && number === puzzles.length)) {
    const news = t("path-solved", { count: earned.filter(Boolean).length, total: puzzles.length });
    return step(news, t("puzzle-next"), stageAddress(id, earned.indexOf(0, number) + 1 || next));
  }
  const news = next ? t("path-tested-out") : t("path-stage-finished");
  if (game_won === false) return step(news, t("path-to-game"), stageAddress(id));
  const following = stages.at(place + 1);
  return following
    ? step(news, t("path-to-next-stage"), stageAddress(following.id))
    : step(news, t("run-title"), "#/run");
}
