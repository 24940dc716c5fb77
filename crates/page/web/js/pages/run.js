/** The endless run: puzzles that get harder until three mistakes. */
/** @import { Puzzle, Run, Visit } from "../types.js" */
/** @import { Series } from "./puzzle/solo.js" */
import { get } from "../api.js";
import { asSettings } from "../learning/path.js";
import { noteEarned, progress } from "../learning/progress.js";
import { go, redraw } from "../router.js";
import { t } from "../say.js";
import { site } from "../site.js";
import { button, linkButton, tool } from "../ui/controls.js";
import { fill, h, times } from "../ui/dom.js";
import { emblem } from "../ui/doors.js";
import { actions, banner, tiles } from "../ui/layout.js";
import { soloPuzzle } from "./puzzle/solo.js";

const LIFE = { class: "peg", "data-peg": "R" };
const LOST = { class: "socket" };

/**
 * `earlier` counts the mistakes before the puzzle on the table, and `best` is the best before this run.
 * @typedef {{seed: string, solved: number, mistakes: number, earlier: number, best: number}} Kept
 */

/** @param {Visit} visit */
export default async function runPage({ signal }) {
  const { kept } = site;
  const load = () => kept.load("run", /** @type {Kept | null} */ (null));
  /** @param {Kept} state @returns {Promise<Run>} */
  const judge = ({ seed, solved, mistakes }) => get("run", signal, asSettings({ seed, solved, mistakes }));
  const state = load();
  const run = state && (await judge(state));
  if (!state || !run?.puzzle) return startPage(state, signal);

  /** Another tab may have moved the run on. @param {Partial<Kept>} changes */
  function advance(changes) {
    const now = load();
    if (!now || now.seed !== run?.seed || now.solved !== run.solved) return null;
    kept.save("run", { ...now, ...changes });
    return load();
  }

  const allowed = run.mistakes + run.mistakes_left;
  const lives = h("span", { class: "lives", role: "img" });
  /** @param {number} left */
  function showLives(left) {
    lives.setAttribute("aria-label", t("run-lives", { count: left }));
    fill(
      lives,
      times(allowed, (index) => h("span", index < left ? LIFE : LOST)),
    );
  }
  showLives(run.mistakes_left);

  const which = asSettings(run.puzzle);
  /** @type {Puzzle} */
  const puzzle = await get("puzzle", signal, which);
  const solved = run.solved + 1;
  /** @type {Series} */
  const series = {
    title: t("run-puzzle", { number: solved }),
    standing: h("p", {}, lives),
    tools: () => [tool("path", t("path-tool-map"), () => go("#/path"))],
    side: null,
    owner: `run ${run.seed}:`,
    async onMistake(here) {
      const now = advance({ mistakes: Math.min(allowed, state.earlier + here) });
      const judged = now && (await judge(now));
      if (!judged || judged.over) return redraw();
      showLives(judged.mistakes_left);
    },
    async onSolved() {
      const { mistakes = allowed } = load() ?? {};
      if (mistakes < allowed && advance({ solved, earlier: mistakes }))
        noteEarned(kept, { best_run: solved });
      await progress(signal);
      return {
        news:
          solved > state.best
            ? t("run-so-far-best", { count: solved })
            : t("run-so-far", { count: solved, best: state.best }),
        onward: [linkButton(t("puzzle-next"), "#/run", "primary")],
      };
    },
  };
  return soloPuzzle(puzzle, which, series, signal);
}

/** @param {Kept | null} ended The last run. @param {AbortSignal} signal */
async function startPage(ended, signal) {
  const { kept } = site;
  const best = (await progress(signal)).earned.best_run;
  async function start() {
    /** @type {Run} */
    const { seed } = await get("run", signal);
    kept.save("run", { seed, solved: 0, mistakes: 0, earlier: 0, best });
    await redraw();
  }
  const verdict = ended && ended.solved > ended.best ? t("run-was-best") : t("run-ended");
  return h(
    "div",
    { class: "page narrow coral" },
    banner(t("run-title"), t("run-lead"), h("span", { class: "score" }, emblem("endless"))),
    h(
      "section",
      { class: "showcase night" },
      h(
        "div",
        { class: "hoard" },
        times(3, () => h("span", ended ? LOST : LIFE)),
      ),
      h("p", {}, ended ? verdict : t("run-begins")),
      actions(
        button(ended ? t("run-again") : t("path-start"), start, "primary"),
        linkButton(t("path-to-map"), "#/path"),
      ),
    ),
    tiles([
      [t("run-last"), ended?.solved ?? "–"],
      [t("run-best"), best || "–"],
    ]),
  );
}
