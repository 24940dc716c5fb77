/** How well a finished game was played, guess by guess. */
/** @import { Game, Review, ReviewedTurn, Visit } from "../types.js" */
import { failedWith, get } from "../api.js";
import { answeredCode, code } from "../board/pieces.js";
import { newGame } from "../play/table.js";
import { button, linkButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { actions, aside, card, columns, dataTable, page, tiles } from "../ui/layout.js";
import { boardTitle, count, figure, outcome, shortFigure } from "../words.js";
import { fieldChart } from "./review/chart.js";
import { couldHaveKnown } from "./review/known.js";

/** @param {Visit} visit */
export default async function reviewPage({ id, signal }) {
  /** @type {[Game, Review]} */
  const [game, review] = await Promise.all([
    get(`games/${id}`, signal),
    get(`games/${id}/review`, signal),
  ]).catch((error) => {
    throw failedWith(error, "game_in_progress")
      ? new Error("A game has no review until it is finished, and in a room its round too.")
      : error;
  });
  const { turns, solver_line, known_after } = review;
  const losses = turns.flatMap((turn) => turn.guesses_lost ?? []);
  const measured = turns.length > 0 && losses.length === turns.length;
  const overview = card(
    `${boardTitle(game.config)}: ${outcome(game).toLowerCase()}`,
    tiles([
      ["Skill", figure(review.skill)],
      ["Luck", figure(review.luck)],
      ...(measured
        ? /** @type {[string, string][]} */ ([
            ["Guesses lost", lost(losses.reduce((sum, loss) => sum + loss))],
          ])
        : []),
      ["Secret", code(game.palette, game.secret?.letters ?? "")],
    ]),
    aside(
      "Skill, from 0 to 100, sets each guess beside the one that a hint would have suggested. ",
      "Luck says how kind the answers were, and 50 is ordinary.",
      losses.length > 0 && " Guesses lost says how many more a choice needs than perfect play, on average.",
    ),
    actions(
      game.room
        ? linkButton("Back to the room", `#/room/${game.room.code}`, "primary")
        : button("Play again", () => newGame(game), "primary"),
      linkButton("See the board", `#/game/${id}`),
    ),
  );
  const solverLine = card(
    "The solver’s line",
    aside("How it plays against the same secret."),
    h(
      "ol",
      { class: "line" },
      solver_line.map((row) => h("li", {}, answeredCode(game, row))),
    ),
  );
  if (!turns.length) return page("Review", review.summary, columns(overview, solverLine));

  const list = h(
    "ol",
    { class: "turns" },
    turns.map((turn) => reviewedTurn(game, turn, turn.turn === known_after, signal)),
  );
  return page(
    "Review",
    review.summary,
    columns(overview, card("Codes still possible", fieldChart(turns))),
    h("div", { class: "columns uneven" }, card("Guess by guess", list), solverLine),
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
      h("h3", {}, h("span", { class: "unseen" }, "Guess "), turn.turn),
      answeredCode(game, game.history[turn.turn - 1]),
    ),
    h("p", { class: "verdict" }, turn.headline),
    known && turn.could_know && couldHaveKnown(game, turn.turn, known, signal),
    decisive && !won && h("p", {}, h("span", { class: "badge" }, "From here the secret could be known")),
    h(
      "details",
      {},
      h("summary", { "aria-label": `Details of guess ${turn.turn}` }, "Details"),
      h(
        "p",
        { class: "shrink" },
        won
          ? `${count(turn.codes_before, "code")} → cracked`
          : `${figure(turn.codes_before)} → ${count(turn.codes_after, "code")}`,
      ),
      h(
        "div",
        { class: "gauges" },
        gauge("Skill", turn.skill, "skill"),
        gauge("Luck", turn.luck, "luck"),
        guesses_lost !== null && h("span", {}, "Guesses lost ", h("b", {}, lost(guesses_lost))),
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
  if (turn.guesses_lost !== null) return h("p", { class: "offer" }, code(palette, turn.best.letters), "Best");
  return dataTable(
    [
      { ...turn, label: "Yours" },
      { ...turn.best, label: turn.exact ? "Best" : "Better" },
    ],
    [
      ["Codes left by", ({ label, letters }) => h("span", { class: "offer" }, code(palette, letters), label)],
      ["Average", (guess) => shortFigure(guess.expected_left), "number"],
      ["Worst", (guess) => shortFigure(guess.worst_case), "number"],
    ],
  );
}

/** A loss too small for two decimals is still a loss. @param {number} guesses */
const lost = (guesses) => (guesses === 0 ? "0" : guesses < 0.005 ? "< 0.01" : guesses.toFixed(2));

/** @param {string} name @param {number} value @param {"skill" | "luck"} kind */
function gauge(name, value, kind) {
  const bar = h("span", { class: `bar ${kind}`, "--share": value / 100 });
  return h("span", { class: "gauge" }, name, " ", h("b", {}, figure(value)), bar);
}
