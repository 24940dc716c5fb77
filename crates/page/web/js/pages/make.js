/** Setting a code, for the solver or for a friend. */
/** @import { Board, BoardInfo, Visit } from "../types.js" */
import { send } from "../api.js";
import { emptyDraft } from "../board/draft.js";
import { Editor } from "../board/editor.js";
import { PegBoard } from "../board/peg-board.js";
import { boardPicker } from "../board/picker.js";
import { lettersOf } from "../board/pieces.js";
import { boardFor, settingsOf, withPalette, withoutGaps } from "../board/settings.js";
import { onDevice } from "../host.js";
import { rememberChallenge, rememberGame, starter } from "../library.js";
import { go } from "../router.js";
import { t } from "../say.js";
import { site } from "../site.js";
import { field, nameField } from "../ui/controls.js";
import { fill, h, messageOf } from "../ui/dom.js";
import { card, page } from "../ui/layout.js";
import { boardFacts } from "../words.js";

/** @param {Visit} visit */
export default async function makePage({ query, signal }) {
  const { kept } = site;
  const first = await boardFor(query, signal);
  const strategy = h("select", {});
  const strategyField = field(t("make-strategy"), strategy, onDevice ? "" : t("make-strategy-note"));
  const [solver, friend] = [true, false].map((checked) =>
    h("input", { type: "radio", name: "breaker", checked }),
  );
  const opponent = h(
    "fieldset",
    { class: "choices", onchange: relabel },
    h("legend", {}, t("make-who")),
    h("label", {}, solver, h("span", {}, t("make-solver"), h("small", {}, t("make-solver-note")))),
    h(
      "label",
      {},
      friend,
      h(
        "span",
        {},
        t("make-friend"),
        h("small", {}, onDevice ? t("make-friend-note-device") : t("make-friend-note")),
      ),
    ),
  );
  const place = h("div", { class: "bench-board secret" });
  /** @type {Editor} */
  let editor;

  function relabel() {
    strategyField.hidden = friend.checked;
    editor.submit.textContent = friend.checked ? t("make-link") : t("make-solve");
  }

  /** @param {Board} board @param {number[]} ids */
  async function create(board, ids) {
    const secret = lettersOf(board.palette, ids);
    const request = { ...withPalette(settingsOf(board)), secret, ...starter() };
    if (friend.checked) {
      const challenge = await send("POST", "challenges", request);
      rememberChallenge(kept, challenge, secret);
      return `#/challenge/${challenge.challenge_id}`;
    }
    const game = await send("POST", "games", { ...request, mode: "maker", strategy: strategy.value });
    rememberGame(game, { signed: true });
    return `#/game/${game.game_id}`;
  }

  /** @param {BoardInfo} board */
  function lay(board) {
    const chosen = strategy.value;
    fill(
      strategy,
      board.strategies.map(({ name, label }) =>
        h("option", { value: name, selected: name === chosen }, label),
      ),
    );
    editor = new Editor(withoutGaps(board), {
      draft: emptyDraft(board.config.pegs),
      submitLabel: "",
      say: (text) => pegBoard.remark(text),
      async onSubmit(secret) {
        try {
          const next = await create(board, secret);
          if (!signal.aborted) await go(next);
          return true;
        } catch (error) {
          pegBoard.remark(messageOf(error), "refusal");
          return false;
        }
      },
    });
    const pegBoard = new PegBoard(editor.board, { editor, activeLabel: t("make-secret") });
    pegBoard.show({ rows: [], length: 1, active: 1 });
    pegBoard.say([h("b", {}, t("make-task")), h("br"), boardFacts(board.config)]);
    relabel();
    fill(place, pegBoard);
  }

  lay(first);
  const options = h(
    "div",
    { class: "stack" },
    opponent,
    boardPicker("make", first, signal, lay),
    strategyField,
    nameField(t("make-name")),
  );
  return page(
    t("make-title"),
    t("make-lead"),
    h("div", { class: "bench" }, card(t("make-match"), options), place),
  );
}
