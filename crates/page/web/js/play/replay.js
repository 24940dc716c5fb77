/** A maker game: the solver's guesses, shown one row at a time. */
/** @import { Game } from "../types.js" */
import { PegBoard } from "../board/peg-board.js";
import { address, settingsOf } from "../board/settings.js";
import { t } from "../say.js";
import { button, linkButton } from "../ui/controls.js";
import { announce, fill, h } from "../ui/dom.js";
import { actions } from "../ui/layout.js";
import { settle } from "../ui/settle.js";
import { boardFacts, sentences } from "../words.js";
import { answerInWords } from "./messages.js";
import { legend } from "./panels.js";

const ROW_MS = 900;

/** @param {Game} game @param {AbortSignal} signal */
export function replayTable(game, signal) {
  const { config, history, secret, solver } = game;
  const board = new PegBoard(game, { shielded: true });
  let timer = 0;
  signal.addEventListener("abort", () => clearTimeout(timer));

  /** @param {number} shown */
  function show(shown) {
    clearTimeout(timer);
    board.show({
      rows: history.slice(0, shown),
      length: config.max_guesses ?? 10,
      secret,
      pairs: shown < history.length ? undefined : game.pairs,
    });
    const row = history[shown - 1];
    board.say(row ? answerInWords(row, config) : t("replay-blind"));
    if (shown < history.length) timer = setTimeout(() => show(shown + 1), ROW_MS);
    else finish();
  }

  function watch() {
    board.message.hidden = false;
    setTray(actions(button(t("replay-skip"), () => show(history.length))));
    show(0);
  }

  function finish() {
    const headline = solver?.solved ? t("replay-solved", { count: history.length }) : t("replay-held");
    const points = t("replay-points", { count: solver?.points ?? 0 });
    announce(sentences([headline, points]));
    board.message.hidden = true;
    const again = linkButton(t("replay-another"), address("make", settingsOf(game)), "primary");
    setTray(
      h(
        "div",
        { class: "result" },
        h("h2", {}, headline),
        h("p", {}, points),
        actions(again, button(t("replay-again"), watch)),
      ),
    );
  }

  /** @param {HTMLElement} content */
  function setTray(content) {
    const focused = board.tray.contains(document.activeElement);
    fill(board.tray, focused ? settle(content) : content);
    if (focused) content.querySelector("button")?.focus();
  }

  if (matchMedia("(prefers-reduced-motion: reduce)").matches) show(history.length);
  else watch();
  const title = h(
    "div",
    { class: "title" },
    h("h1", {}, t("replay-title")),
    h("p", { class: "facts" }, boardFacts(config)),
  );
  const side = h(
    "section",
    { class: "side" },
    h("div", {}, h("h2", {}, t("replay-answers")), legend(config)),
  );
  return h("div", { class: "table" }, h("div", { class: "head" }, title), board, side);
}
