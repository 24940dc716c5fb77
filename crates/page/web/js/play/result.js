/** The card that takes the palette's place when a game ends. */
/** @import { Config, Game } from "../types.js" */
/** @import { Child } from "../ui/dom.js" */
import { colorsOf, medal } from "../board/pieces.js";
import { address, settingsOf } from "../board/settings.js";
import { onDevice } from "../host.js";
import { guestGames } from "../library.js";
import { t } from "../say.js";
import { site } from "../site.js";
import { button, linkButton } from "../ui/controls.js";
import { shareButton } from "../ui/copy.js";
import { announce, h } from "../ui/dom.js";
import { codeInWords, sentences } from "../words.js";
import { dailyStreak, shareText } from "./daily.js";

/** @param {Game} game @param {AbortSignal} signal @param {() => void} playAgain */
export function result(game, signal, playAgain) {
  const won = game.status === "won";
  const details = h("p", {}, won ? earnings(game) : revealed(game));
  if (game.daily && won) {
    dailyStreak(signal).then(
      (days) => days && details.append(t("sentence-gap"), t("result-streak", { count: days })),
      () => {}, // The result is complete without it.
    );
  }

  const next = won && !game.daily && !game.challenge_id && !game.room && nextLevel(game.config);
  const closes = won && noteWin(game);
  const offer = [
    game.daily && shareButton(t("result-copy"), () => shareText(game), "primary"),
    game.challenge_id && linkButton(t("result-attempts"), `#/challenge/${game.challenge_id}`, "primary"),
    game.room && linkButton(t("result-room"), `#/room/${game.room.code}`, "primary"),
    closes && linkButton(t("result-path"), "#/path", "primary"),
    next &&
      linkButton(
        t("result-next-level"),
        address("new", { preset: next, ...(game.config.hard && { hard: "true" }) }),
        "primary",
      ),
  ].find(Boolean);
  return resultCard(
    game,
    details,
    offer,
    button(t("result-again"), playAgain, offer ? "" : "primary"),
    game.guesses_used > 0 && game.secret && linkButton(t("result-review"), `#/review/${game.game_id}`),
  );
}

/**
 * Marks the board as won, and says whether that closes a part of the path.
 * @param {Game} game
 */
function noteWin(game) {
  const { kept } = site;
  if (game.debug || !(game.verified || guestGames().some(({ game_id }) => game_id === game.game_id)))
    return false;
  kept.save("presets won", [...new Set([...kept.load("presets won", []), game.config.preset])]);
  const { part, board } = kept.load("closing", { part: "", board: "" });
  if (board !== address("new", settingsOf(game))) return false;
  import("../learning/progress.js").then(({ noteEarned }) => noteEarned(kept, { boards_won: [part] }));
  return true;
}

/** @param {Game} game @param {HTMLElement} details @param {...Child} offers */
export function resultCard(game, details, ...offers) {
  announce(sentences([headline(game), details.textContent]));
  return h(
    "div",
    { class: game.status === "won" ? "result won" : "result" },
    h("h2", { tabindex: -1 }, game.reward && medal(game.reward), headline(game)),
    details,
    Boolean(game.pairs?.length) && h("small", {}, t("result-tap-row")),
    h("div", { class: "actions" }, ...offers),
  );
}

/** @param {Pick<Game, "palette" | "secret">} game */
export function revealed({ palette, secret }) {
  return secret
    ? t("result-code-was", { code: codeInWords(colorsOf(palette, secret.letters)) })
    : t("result-code-later");
}

/** @param {Game} game */
export function headline({ status, guesses_used, guesses_left, config, room, penalty = 0 }) {
  if (status === "won") return t("result-won", { count: guesses_used });
  if (status === "resigned") return t("result-resigned");
  if (config.penalty_limit && penalty >= config.penalty_limit) return t("result-limit");
  return room && guesses_left !== 0 ? t("result-round-ended") : t("result-lost");
}

/** @param {Game} game */
function earnings({ score = 0, reward, penalty, ranked, daily }) {
  return sentences([
    ranked || daily || onDevice
      ? t("result-points", { count: score })
      : t("result-unranked", { count: score }),
    reward && t("result-medal", { reward, penalty }),
  ]);
}

/**
 * The next harder preset, if there is one.
 * @param {Config} config
 */
function nextLevel({ preset, code_space }) {
  const { levels, presets } = site.rules;
  const level = levels.findIndex((name) => name === preset);
  if (level >= 0) return levels.at(level + 1);
  return levels.find((level) => presets[level].code_space > code_space);
}
