/** How well a finished game was played, guess by guess. */
/** @import { Game, Review, ReviewedTurn, Visit } from "../types.js" */
import { failedWith, get } from "../api.js";
import { answeredCode, code } from "../board/pieces.js";
import { newGame } from "../play/table.js";
import { locale, t } from "../say.js";
import { button, linkButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { actions, aside, card, columns, dataTable, page, tiles } from "../ui/layout.js";
import { boardTitle, figure, sentences, shortFigure } from "../words.js";
import { fieldChart } from "./review/chart.js";
import { couldHaveKnown } from "./review/known.js";

/** @param {Visit} visit */
export default async function reviewPage({ id, signal }) {
  /** @type {[Game, Review]} */
  const [game, review] = await Promise.all([
    get(`games/${id}`, signal),
    get(`games/${id}/review`, signal),
  ]).catch((error) => {
    throw failedWith(error, "game_in_progress") ? new Error(t("review-unfinished")) : error;
  });
  const { turns, solver_line, known_after } = review;
  const losses = turns.flatMap((turn) => turn.guesses_lost ?? []);
  const measured = turns.length > 0 && losses.length === turns.length;
  const overview = card(
    t("review-outcome", { board: boardTitle(game.config), status: game.status, count: game.guesses_used }),
    h(
      "dl",
      { class: "dials" },
      dial("skill", t("review-skill"), review.skill),
      dial("luck", t("review-luck"), review.luck),
    ),
    tiles([
      ...(measured
        ? /** @type {[string, string][]} */ ([
            [t("review-lost"), lost(losses.reduce((sum, loss) => sum + loss))],
          ])
        : []),
      [t("review-secret"), code(game.palette, game.secret?.letters ?? "")],
    ]),
    aside(sentences([t("review-figures"), losses.length > 0 && t("review-figures-lost")])),
    actions(
      game.room
        ? linkButton(t("review-to-room"), `#/room/${game.room.code}`, "primary")
        : button(t("review-again"), () => newGame(game), "primary"),
      linkButton(t("review-see-board"), `#/game/${id}`),
    ),
  );
  const solverLine = card(
    t("review-solver"),
    aside(t("review-solver-note")),
    h(
      "ol",
      { class: "line", "--pegs": game.config.pegs },
      solver_line.map((row) => h("li", {}, answeredCode(game, row))),
    ),
  );
  if (!turns.length) return page(t("review-title"), review.summary, columns(overview, solverLine));

  const list = h(
    "ol",
    { class: "turns", "--pegs": game.config.pegs },
    turns.map((turn) => reviewedTurn(game, turn, turn.turn === known_after, signal)),
  );
  return page(
    t("review-title"),
    review.summary,
    columns(overview, card(t("review-chart"), fieldChart(turns))),
    h("div", { class: "columns uneven" }, card(t("review-turns"), list), solverLine),
  );
}

/**
 * @param {Game} game
 * @param {ReviewedTurn} turn
 * @param {boolean} decisive Whether it left only the secret.
 * @param {AbortSignal} signal
 */
function reviewedTurn(game, turn, decisive, signal) {
  const { known, guesses_lost } = turn;
  const won = turn.grade === "won";
  return h(
    "li",
    { "data-grade": turn.grade },
    h(
      "div",
      { class: "turn-head" },
      h(
        "h3",
        {},
        h("span", { class: "unseen" }, t("review-guess", { number: turn.turn })),
        h("span", { "aria-hidden": "true" }, turn.turn),
      ),
      answeredCode(game, game.history[turn.turn - 1]),
    ),
    h("p", { class: "verdict" }, turn.headline),
    known && turn.could_know && couldHaveKnown(game, turn.turn, known, signal),
    decisive && !won && h("p", {}, h("span", { class: "badge" }, t("review-decisive"))),
    h(
      "details",
      {},
      h("summary", { "aria-label": t("review-details-heard", { number: turn.turn }) }, t("review-details")),
      h(
        "p",
        { class: "shrink" },
        won
          ? t("review-shrink-won", { count: turn.codes_before })
          : t("review-shrink", { before: turn.codes_before, count: turn.codes_after }),
      ),
      h(
        "div",
        { class: "gauges" },
        gauge("skill", t("review-skill"), turn.skill),
        gauge("luck", t("review-luck"), turn.luck),
        guesses_lost !== null && h("span", {}, t("review-lost"), " ", h("b", {}, lost(guesses_lost))),
      ),
      h("p", { class: "comment" }, turn.comment),
      turn.skill < 100 && comparison(game, turn),
    ),
  );
}

/**
 * By the measure that the skill has: perfect play may well leave more codes at first.
 * @param {Game} game
 * @param {ReviewedTurn} turn
 */
function comparison({ palette }, turn) {
  if (turn.guesses_lost !== null)
    return h("p", { class: "offer" }, code(palette, turn.best.letters), t("review-best"));
  return dataTable(
    [
      { ...turn, label: t("review-yours") },
      { ...turn.best, label: turn.exact ? t("review-best") : t("review-better") },
    ],
    [
      [
        t("review-left-by"),
        ({ label, letters }) => h("span", { class: "offer" }, code(palette, letters), label),
      ],
      [t("review-average"), (guess) => shortFigure(guess.expected_left), "number"],
      [t("review-worst"), (guess) => shortFigure(guess.worst_case), "number"],
    ],
  );
}

const HUNDREDTHS = new Intl.NumberFormat(locale, { minimumFractionDigits: 2, maximumFractionDigits: 2 });

/** A loss too small for two decimals is still a loss. @param {number} guesses */
const lost = (guesses) =>
  guesses === 0 ? figure(0) : guesses < 0.005 ? `< ${HUNDREDTHS.format(0.01)}` : HUNDREDTHS.format(guesses);

/** @param {"skill" | "luck"} kind @param {string} name @param {number} value */
function gauge(kind, name, value) {
  const bar = h("span", { class: `bar ${kind}`, "--share": value / 100 });
  return h("span", { class: "gauge" }, name, " ", h("b", {}, figure(value)), bar);
}

/** @param {"skill" | "luck"} kind @param {string} name @param {number | null} value */
function dial(kind, name, value) {
  return h(
    "div",
    { class: `dial ${kind}`, "--share": (value ?? 0) / 100 },
    h("dt", {}, name),
    h("dd", {}, figure(value)),
  );
}
