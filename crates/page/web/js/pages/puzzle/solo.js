/** A puzzle that one player solves alone: on the path, in a run or by its address. */
/** @import { Puzzle, Settings } from "../../types.js" */
/** @import { Child } from "../../ui/dom.js" */
/** @import { Setting } from "./table.js" */
import { get, insist } from "../../api.js";
import { withPalette } from "../../board/settings.js";
import { redraw } from "../../router.js";
import { t } from "../../say.js";
import { announce, h } from "../../ui/dom.js";
import { sentences } from "../../words.js";
import { puzzleTable } from "./table.js";
import { Work } from "./work.js";

/** @typedef {{helped: boolean, stars: number, retry: () => unknown}} Outcome */
/** @typedef {{picture?: Child, news: string, onward: (HTMLElement | false)[]}} Praise */
/**
 * `onSolved` is called again whenever the solved puzzle is opened.
 * @typedef {Omit<Setting, "check" | "solve" | "solved"> & {onSolved: (outcome: Outcome) => Promise<Praise>}} Series
 */

/** @param {Puzzle} puzzle @param {Settings} which What makes it again. @param {Series} series @param {AbortSignal} signal */
export function soloPuzzle(puzzle, which, series, signal) {
  function retry() {
    new Work(puzzle, series.owner).forget();
    return redraw();
  }

  return puzzleTable(puzzle, {
    ...series,
    check(guess, { wrong, stepsSeen }) {
      const request = { ...withPalette(which), guess, mistakes: wrong.length, helped: stepsSeen > 0 };
      return insist("POST", "puzzle/answer", request, signal);
    },
    solve: () => get("puzzle/solution", signal, withPalette(which)),
    async solved(reasoning, { stepsSeen, stars }) {
      const helped = stepsSeen > 0;
      const headline = helped ? t("puzzle-solved-helped") : t("puzzle-solved");
      const { picture, news, onward } = await series.onSolved({ helped, stars, retry });
      announce(sentences([headline, news]));
      return h(
        "div",
        { class: "result won" },
        picture,
        h("h2", { tabindex: -1 }, headline),
        h("p", {}, news),
        h("div", { class: "actions" }, onward, reasoning),
      );
    },
  });
}
