/** What could have been known before a guess, with its proof on request. */
/** @import { Game, Known } from "../../types.js" */
import { PegBoard } from "../../board/peg-board.js";
import { explain } from "../../proof/explain.js";
import { walk } from "../../proof/walk.js";
import { t } from "../../say.js";
import { site } from "../../site.js";
import { button } from "../../ui/controls.js";
import { fill, h, messageOf } from "../../ui/dom.js";

/** @param {Game} game @param {number} turn @param {Known} known @param {AbortSignal} signal */
export function couldHaveKnown(game, turn, known, signal) {
  const rows = game.history.slice(0, turn - 1);
  const proved = site.offers("solve");
  const place = h("div", { class: "why" });
  const why = button(proved ? t("review-why") : t("review-grid"), show, "small");
  why.ariaLabel = proved ? t("review-why-heard", { number: turn }) : t("review-grid-heard", { number: turn });

  async function show() {
    try {
      const steps = proved ? (await explain(game, rows, signal)).steps : [];
      const board = new PegBoard(game, {});
      board.show({ rows, length: 0 });
      fill(place, board);
      walk(board, game, {
        steps,
        ending: known,
        start: "fitting",
        onClose() {
          fill(place, why);
          why.focus();
        },
      });
    } catch (error) {
      fill(place, why, h("p", { class: "refusal", role: "alert" }, messageOf(error)));
    }
  }

  place.append(why);
  return h(
    "div",
    { class: "could-know" },
    h("p", {}, h("b", {}, t("review-could-know")), t("sentence-gap"), known.summary),
    place,
  );
}
