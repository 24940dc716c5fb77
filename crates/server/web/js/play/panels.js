/** What stands beside the board: the state of the game, a legend and the player's options. */
/** @import { Config, Game } from "../types.js" */
import { key, medal, usesMarks } from "../board/pieces.js";
import { load, save } from "../storage.js";
import { checkbox, nameField } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { capital, count, figure } from "../words.js";

/** @param {Config} config @param {Game | null} game */
export function standing(config, game) {
  const extras = [game?.hints_used && count(game.hints_used, "hint"), game?.debug && "debug"].filter(Boolean);
  const line = (/** @type {string} */ text) => h("p", {}, [text, ...extras].join(" · "));
  if (!config.unlimited) {
    const guess = (game?.guesses_used ?? 0) + 1;
    return [line(game?.finished ? capital(game.status) : `Guess ${guess} of ${config.max_guesses}`)];
  }
  const penalty = game?.penalty ?? 0;
  const limit = config.penalty_limit;
  const rewards = config.rewards ?? [];
  const inReach = rewards.find(({ up_to }) => up_to === null || penalty <= up_to);
  const ladder = rewards.map((step) =>
    h(
      "li",
      { "aria-current": step === inReach && (!game?.finished || game.status === "won") && "true" },
      medal(step.reward),
      capital(step.reward),
      h("span", {}, step.up_to === null ? "beyond" : `up to ${figure(step.up_to)}`),
    ),
  );
  return [
    line(`Penalty ${figure(penalty)}${limit ? ` of ${figure(limit)}` : ""}`),
    limit ? h("span", { class: "bar", "--share": Math.min(1, penalty / limit) }) : null,
    h("ul", { class: "ladder", "aria-label": "Rewards by penalty" }, ladder),
  ];
}

/**
 * What each key peg or mark means.
 * @param {boolean} marks
 * @param {boolean} [penalties]
 */
export function legend(marks, penalties = false) {
  /** @type {[Parameters<typeof key>[0], string, string, number?][]} */
  const entries = marks
    ? [
        ["check", "Green check", "Right colour, right place, like a black key peg."],
        ["yield", "Yellow yield", "Right colour, wrong place, like a white key peg.", 1],
        ["square", "Empty square", "A hole that you left empty.", 2],
        ["cross", "Red X", "A peg with no match in the code.", 3],
      ]
    : [
        ["black", "Black", "Right colour in the right place."],
        ["white", "White", "Right colour in the wrong place."],
        ["none", "No key peg", "A peg with no match in the code."],
      ];
  const items = entries.map(([kind, name, meaning, penalty]) =>
    h(
      "li",
      {},
      h("span", { class: marks ? "keys marks" : "keys" }, key(kind)),
      h("span", {}, h("b", {}, name, penalties && penalty && ` +${penalty}`), meaning),
    ),
  );
  return h("ul", { class: "legend" }, items);
}

/** @param {Config} config @param {() => void} onCoach */
export function companion(config, onCoach) {
  /** @param {{target: HTMLInputElement}} event */
  function onchange({ target }) {
    save("coach", target.checked);
    onCoach();
  }
  return h(
    "div",
    { class: "side" },
    h(
      "section",
      {},
      h("h2", {}, usesMarks(config) ? "The marks" : "The key pegs"),
      legend(usesMarks(config), config.unlimited),
      h("p", { class: "muted" }, "They say how many, never which."),
    ),
    h(
      "section",
      { class: "stack" },
      h("h2", {}, "Options"),
      checkbox(
        "Coach",
        { checked: load("coach", true), onchange },
        "Says when a guess could not have been the code.",
      ),
      nameField("Name for the scoreboard", "Optional. A game takes it at its first guess."),
    ),
    h(
      "p",
      { class: "muted typing" },
      "You can type: letters or digits place pegs, ",
      h("kbd", {}, "Backspace"),
      " takes one back, ",
      h("kbd", {}, "Enter"),
      " submits.",
    ),
  );
}
