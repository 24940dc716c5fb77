/** What stands beside the board: the state of the game, a legend and the player's options. */
/** @import { Config, Game } from "../types.js" */
import { key, medal, usesMarks } from "../board/pieces.js";
import { sound } from "../preferences.js";
import { besideServer, onDevice } from "../host.js";
import { rich, t } from "../say.js";
import { site } from "../site.js";
import { checkbox, nameField } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { boardTwists, dotted, shownName } from "../words.js";

/** @param {Config} config @param {Game | null} game */
export function standing(config, game) {
  const extras = [
    game?.hints_used && t("standing-hints", { count: game.hints_used }),
    game?.debug && t("standing-debug"),
    besideServer && t("standing-device"),
    game && site.account && !game.verified && t("standing-guest"),
  ].filter(Boolean);
  const line = (/** @type {string} */ text) => h("p", {}, [text, ...extras].join(" · "));
  if (!config.unlimited) {
    const guess = (game?.guesses_used ?? 0) + 1;
    return [
      line(
        game?.finished
          ? t("standing-over", { status: game.status })
          : t("standing-guess", { guess, total: config.max_guesses }),
      ),
    ];
  }
  const penalty = game?.penalty ?? 0;
  const limit = config.penalty_limit;
  return [
    line(limit ? t("standing-penalty-of", { penalty, limit }) : t("standing-penalty", { penalty })),
    limit ? h("span", { class: "bar", "--share": Math.min(1, penalty / limit) }) : null,
    ladder(config, game),
  ];
}

/** @param {string} reward */
const rewardName = (reward) => t("reward-name", { reward });

/** @param {Config} config @param {Game | null} game */
function rewardInReach({ rewards }, game) {
  if (game?.finished && game.status !== "won") return undefined;
  return rewards?.find(({ up_to }) => up_to === null || (game?.penalty ?? 0) <= up_to);
}

/** @param {Config} config @param {Game | null} game */
function ladder(config, game) {
  const steps = config.rewards?.map((step) =>
    h(
      "li",
      { "aria-current": step === rewardInReach(config, game) && "true" },
      medal(step.reward),
      rewardName(step.reward),
      h("span", {}, step.up_to === null ? t("reward-beyond") : t("reward-up-to", { limit: step.up_to })),
    ),
  );
  return h("ul", { class: "ladder", "aria-label": t("rewards") }, steps);
}

/**
 * For a phone, which has no room for all the facts: those that the board does not show by itself.
 * @param {Config} config
 * @param {Game | null} game
 */
export function twists(config, game) {
  const step = rewardInReach(config, game);
  if (!step) return dotted(boardTwists(config));
  const { reward, up_to: limit } = step;
  return dotted([
    ...boardTwists(config),
    limit === null ? rewardName(reward) : t("reward-in-reach", { reward, limit }),
  ]);
}

/**
 * What each key peg or mark means.
 * @param {Config} config
 */
export function legend(config) {
  const { noun, unlimited: penalties, allow_blank_guesses: gaps } = config;
  const marks = usesMarks(config);
  const bulls = config.key_style === "bulls";
  /** @type {[Parameters<typeof key>[0], string, string, number?][]} */
  const entries = marks
    ? [
        ["check", t("legend-check"), t("legend-check-means", { noun })],
        ["yield", t("legend-yield"), t("legend-yield-means", { noun }), 1],
        ["square", t("legend-square"), t("legend-square-means"), 2],
        ["cross", t("legend-cross"), t("legend-none-means"), 3],
      ]
    : [
        ["black", bulls ? t("legend-bull") : t("legend-black"), t("legend-black-means", { noun })],
        ["white", bulls ? t("legend-cow") : t("legend-white"), t("legend-white-means", { noun })],
        ["none", t("legend-none"), t("legend-none-means")],
      ];
  const items = entries
    .filter(([kind]) => gaps || kind !== "square")
    .map(([kind, name, meaning, penalty]) =>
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
    site.kept.save("coach", target.checked);
    onCoach();
  }
  const rewards = h("section", { class: "rewards", hidden: !config.rewards });
  const player = h("div", { class: "stack" }, !onDevice && nameField(t("side-name"), t("side-name-help")));
  const element = h(
    "div",
    { class: "side" },
    rewards,
    h(
      "section",
      {},
      h("h2", {}, usesMarks(config) ? t("side-marks") : t("side-keys")),
      legend(config),
      h("p", { class: "muted" }, t("side-how-many")),
    ),
    h(
      "section",
      { class: "stack" },
      h("h2", {}, t("side-options")),
      checkbox(t("side-coach"), { checked: site.kept.load("coach", true), onchange }, t("side-coach-help")),
      sound.checkbox(t("switch-sound")),
      player,
    ),
    h(
      "p",
      { class: "muted typing" },
      rich("side-typing", {
        backspace: h("kbd", {}, t("key-backspace")),
        enter: h("kbd", {}, t("key-enter")),
      }),
    ),
  );

  /** @param {Game | null} game */
  function show(game) {
    fill(rewards, h("h2", {}, t("rewards")), ladder(config, game));
    // A game keeps the name that it began with.
    if (game && !onDevice)
      fill(
        player,
        h("p", { class: "muted" }, rich("side-played-as", { name: h("bdi", {}, shownName(game.player)) })),
      );
  }
  return { element, show };
}
