/** A hint in its stages, all for one price: where to look, the next deduction, and then a guess. */
/** @import { PegBoard } from "../board/peg-board.js" */
/** @import { Hint } from "../types.js" */
/** @import { Session } from "./session.js" */
import { code } from "../board/pieces.js";
import { notLoaded } from "../router.js";
import { t } from "../say.js";
import { button } from "../ui/controls.js";
import { h, messageOf } from "../ui/dom.js";
import { settle } from "../ui/settle.js";

/**
 * @param {Session} session
 * @param {PegBoard} board
 * @param {{use: (ids: number[]) => void, onClose: () => void}} handlers
 */
export function hintStages(session, board, { use, onClose }) {
  let stopWalking = () => {};

  /** Before the first row there is only a guess to give. */
  function hasReasons() {
    const stages = session.hint?.stages;
    return session.turn > 1 && Boolean(stages?.steps.length || stages?.known);
  }

  function show() {
    const { hint } = session;
    if (!hint) return;
    const { stages, suggestion } = hint;
    /** @param {string} text @param {(HTMLElement | false)[]} offer */
    const say = (text, offer) => board.say([text, settle(h("span", { class: "offer" }, offer))], "advice");
    if (stages && hasReasons() && !hint.guessShown) {
      board.light({ rows: stages.rows, holes: [], symbols: "" });
      return say(stages.look, [
        button(stages.steps.length ? t("hint-show-step") : t("what-is-known"), explain, "small"),
        button(t("hint-show-guess"), showGuess, "small"),
      ]);
    }
    board.light(null);
    say(offerOf(hint), [
      code(session.board.palette, suggestion.letters),
      button(t("hint-use"), () => use(suggestion.ids), "small"),
    ]);
  }

  function showGuess() {
    stopWalking();
    session.showGuess();
    show();
    settle(board.tray);
    board.message.querySelector("button")?.focus();
  }

  async function explain() {
    const { hint } = session;
    try {
      const walk = await (await import("../proof/load.js").catch(notLoaded)).loadWalk();
      if (!hint?.stages || hint !== session.hint || board.covered) return;
      const { steps, known } = hint.stages;
      stopWalking = walk(board, session.board, {
        steps,
        ending: steps.length ? null : known,
        start: steps.at(-1),
        finish: { label: t("hint-show-guess"), act: showGuess },
        onClose() {
          show();
          onClose();
        },
      });
    } catch (error) {
      board.remark(messageOf(error), "refusal");
    }
  }

  function hide() {
    stopWalking();
    board.light(null);
  }

  /** Asking again is free, and brings back the step. */
  const again = () => (hasReasons() ? explain() : show());

  return { show, again, hide };
}

/** @param {Hint} hint */
function offerOf({ remaining_codes, could_win }) {
  if (remaining_codes === 1) return t("hint-only-code");
  return could_win
    ? t("hint-could-win", { count: remaining_codes })
    : t("hint-probe", { count: remaining_codes });
}
