/**
 * Two people on one device, as with the boxed game: one sets a code, the other breaks it, and they swap.
 * The match is the device's, whoever is logged in, and its games count for nobody.
 */
/** @import { Board, Game, Settings, Visit } from "../types.js" */
import { get, nullIfMissing } from "../api.js";
import { emptyDraft } from "../board/draft.js";
import { Editor } from "../board/editor.js";
import { PegBoard } from "../board/peg-board.js";
import { boardPicker } from "../board/picker.js";
import { lettersOf } from "../board/pieces.js";
import { boardFor, settingsOf, withPalette, withoutGaps } from "../board/settings.js";
import { doneAt, playingAt } from "../library.js";
import { resultCard } from "../play/result.js";
import { startGame } from "../play/session.js";
import { playTable } from "../play/table.js";
import { isolated } from "../rooms/words.js";
import { redraw } from "../router.js";
import { t } from "../say.js";
import { site } from "../site.js";
import { guest } from "../storage.js";
import { confirmed } from "../ui/confirm.js";
import { button, field, form, nameInput, select, tool } from "../ui/controls.js";
import { h, messageOf } from "../ui/dom.js";
import { actions, aside, card, columns, dataTable, page } from "../ui/layout.js";
import { settle } from "../ui/settle.js";
import { boardFacts } from "../words.js";

const LENGTHS = [1, 2, 3, 5];

/**
 * @typedef {object} Match
 * @property {string[]} names The first sets the first code.
 * @property {Settings} settings
 * @property {number} codes How many there are in all.
 * @property {number[]} points What each code that is over has earned its maker.
 * @property {string} [game] The game on the code that has been set.
 * @property {boolean} [waiting] The device has yet to be handed over for it.
 * @property {{challenge: string, attempt_key: string}} [hidden] In place of these, from version 1.1.
 */

/** @param {Match | null} match */
function goOn(match) {
  guest.save("match", match);
  return redraw();
}

/** @param {Match} match @param {0 | 1} later */
const nameOf = ({ names, points }, later) => names[(points.length + later) % 2];
/** @param {Match} match */
const maker = (match) => isolated(nameOf(match, 0));
/** @param {Match} match */
const breaker = (match) => isolated(nameOf(match, 1));

/** @param {Match} match */
const totals = ({ points }) =>
  [0, 1].map((side) => points.reduce((sum, it, code) => sum + (code % 2 === side ? it : 0), 0));

/** @param {Visit} visit */
export default async function matchPage({ query, signal }) {
  // Version 1.1 kept a match for each account.
  if (site.account && !guest.load("match", null)) site.kept.move("match", guest);
  const match = guest.load("match", /** @type {Match | null} */ (null));
  guest.watch((key) => key === "match" && redraw(), signal);
  (match && match.points.length < match.codes ? playingAt : doneAt)("#/match");
  if (!match) return setUp(await boardFor(query, signal), signal);
  if (match.points.length === match.codes) return verdict(match);
  if (match.game && !match.waiting) return breaking(match, signal);
  return match.game || match.hidden
    ? handOver(match, signal)
    : setting(match, await boardFor(match.settings, signal), signal);
}

/** @param {Board} board @param {AbortSignal} signal */
function setUp(board, signal) {
  const inputs = [site.account ?? site.player, ""].map((name) => nameInput(name));
  inputs.forEach((input, side) => (input.placeholder = t("name-numbered", { number: side + 1 })));
  const length = select(
    LENGTHS.map((each) => [`${2 * each}`, `${each}`]),
    "2",
  );
  async function begin() {
    const names = inputs.map((input) => input.value.trim() || input.placeholder);
    if (names[0].toLowerCase() === names[1].toLowerCase()) throw new Error(t("match-same-names"));
    await goOn({ names, settings: settingsOf(board), codes: Number(length.value), points: [] });
  }
  const element = page(
    t("title-match"),
    t("match-lead"),
    card(
      t("make-match"),
      form(
        t("match-begin"),
        begin,
        h(
          "div",
          { class: "fields" },
          field(t("match-first"), inputs[0]),
          field(t("match-second"), inputs[1]),
        ),
        boardPicker("match", board, signal, (chosen) => (board = chosen)),
        field(t("match-length"), length),
      ),
    ),
  );
  element.classList.add("narrow");
  return element;
}

/** @param {Match} match @param {Board} board @param {AbortSignal} signal */
function setting(match, board, signal) {
  const editor = new Editor(withoutGaps(board), {
    draft: emptyDraft(board.config.pegs),
    submitLabel: t("match-hide"),
    masked: true,
    say: (text) => pegBoard.remark(text),
    async onSubmit(ids) {
      const request = {
        ...withPalette(match.settings),
        secret: lettersOf(board.palette, ids),
        player: nameOf(match, 1),
        friend: true,
      };
      try {
        const { game_id } = await startGame(request, signal);
        if (!signal.aborted) await goOn({ ...match, game: game_id, waiting: true });
      } catch (error) {
        pegBoard.remark(messageOf(error), "refusal");
      }
      return false; // Nothing typed ahead may reach the other player's screen.
    },
  });
  const pegBoard = new PegBoard(editor.board, { editor, activeLabel: t("make-secret") });
  pegBoard.show({ rows: [], length: 1, active: 1 });
  pegBoard.say([h("b", {}, t("match-masked")), h("br"), boardFacts(board.config)]);
  return page(
    t("match-sets", { name: maker(match) }),
    t("match-look-away", { name: breaker(match) }),
    h(
      "div",
      { class: "bench" },
      h("div", { class: "bench-board secret" }, pegBoard),
      scoreCard(match, signal),
    ),
  );
}

/** @param {Match} match @param {AbortSignal} signal */
function handOver(match, signal) {
  async function take() {
    const request = { ...match.hidden, player: nameOf(match, 1), friend: true };
    const game = match.game ?? (await startGame(request, signal)).game_id;
    if (!signal.aborted) await goOn({ ...match, game, waiting: false });
  }
  return page(
    t("match-hand-over", { name: breaker(match) }),
    t("match-hidden", { name: maker(match) }),
    columns(card(t("match-ready"), settle(form(t("match-break"), take))), scoreCard(match, signal)),
  );
}

/** @param {Match} match @param {AbortSignal} signal */
async function breaking(match, signal) {
  /** @param {Game} game */
  function result(game) {
    const earned = game.maker_points ?? 0;
    const { names, settings, codes } = match;
    const next = { names, settings, codes, points: [...match.points, earned] };
    return resultCard(
      game,
      h("p", {}, t("match-earns", { name: maker(match), count: earned })),
      button(
        next.points.length < codes ? t("match-swap") : t("match-see-winner"),
        () => goOn(next),
        "primary",
      ),
    );
  }
  const game = await get(`games/${match.game}`, signal).catch(nullIfMissing);
  // The server has lost it, or the account that it belonged to is gone.
  if (!game) return setting({ ...match, game: undefined }, await boardFor(match.settings, signal), signal);
  const { element, side } = playTable({ game }, signal, {
    match: {
      title: breaker(match),
      tools: [tool("stop", t("match-end"), () => abandon(signal))],
      hints: false,
      resigning: t("match-resigning", { name: maker(match) }),
      result,
    },
  });
  element.classList.add("duel");
  side.prepend(h("section", {}, h("h2", {}, t("match-score")), scoreTable(match)));
  return element;
}

/** @param {Match} match */
function verdict(match) {
  const [first, second] = totals(match);
  const [most, least] = [Math.max(first, second), Math.min(first, second)];
  const again = { ...match, names: match.names.toReversed(), points: [] };
  return page(
    first === second
      ? t("match-draw")
      : t("match-winner", { name: isolated(match.names[first > second ? 0 : 1]) }),
    first === second ? t("match-draw-points", { count: most }) : t("match-margin", { count: most, least }),
    card(
      t("match-score"),
      scoreTable(match),
      settle(
        actions(
          button(t("match-rematch"), () => goOn(again), "primary"),
          button(t("match-new"), () => goOn(null)),
        ),
      ),
    ),
  );
}

/** @param {AbortSignal} signal */
async function abandon(signal) {
  const question = {
    title: t("match-end-question"),
    text: t("match-end-text"),
    yes: t("match-end-yes"),
    risky: true,
  };
  if (await confirmed(question, signal)) await goOn(null);
}

/** @param {Match} match @param {AbortSignal} signal */
function scoreCard(match, signal) {
  return card(
    t("match-score"),
    scoreTable(match),
    aside(t("match-code", { number: match.points.length + 1, total: match.codes })),
    actions(button(t("match-end"), () => abandon(signal))),
  );
}

/** @param {Match} match */
function scoreTable(match) {
  return dataTable(
    [0, 1],
    [
      [t("match-maker"), (side) => h("bdi", { class: "player" }, match.names[side])],
      [
        t("match-each"),
        (side) => match.points.filter((_, code) => code % 2 === side).join(t("comma")) || "–",
      ],
      [t("match-points"), (side) => totals(match)[side], "number"],
    ],
  );
}
