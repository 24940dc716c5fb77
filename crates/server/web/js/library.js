/** The player's games and challenges. The server lists an account's; this browser remembers a guest's. */
/** @import { ChallengeSummary, Game, GameSummary } from "./types.js" */
import { get } from "./api.js";
import { site } from "./site.js";
import { load, save } from "./storage.js";

/** Beyond these, only unfinished games and the daily ones, which make the streak, are remembered. */
const RECENT_GAMES = 200;

/**
 * Last changed first.
 * @returns {GameSummary[]}
 */
export const guestGames = () => load("games", []);

/** @returns {ChallengeSummary[]} */
export const guestChallenges = () => load("challenges", []);

/** @param {GameSummary} a @param {GameSummary} b */
export const lastChangedFirst = (a, b) => b.updated_at.localeCompare(a.updated_at);

/** @param {Game} game */
export function rememberGame(game) {
  if (game.verified) return;
  const { game_id, mode, status, guesses_used, score, updated_at, daily, challenge_id } = game;
  const { preset, pegs, colors } = game.config;
  const summary = { game_id, mode, status, guesses_used, score, updated_at, daily, challenge_id };
  const games = [{ ...summary, preset, pegs, colors }, ...guestGames().filter((g) => g.game_id !== game_id)];
  save(
    "games",
    games.sort(lastChangedFirst).filter((g, age) => age < RECENT_GAMES || g.status === "playing" || g.daily),
  );
}

/**
 * Brings a remembered game up to date; a game that was only looked at stays out.
 * @param {Game} game
 */
export function updateGame(game) {
  if (guestGames().some((known) => known.game_id === game.game_id)) rememberGame(game);
}

/** @param {string} id */
export function forgetGame(id) {
  save(
    "games",
    guestGames().filter((game) => game.game_id !== id),
  );
}

/** @param {ChallengeSummary} challenge */
export function rememberChallenge(challenge) {
  if (!site.account) save("challenges", [challenge, ...guestChallenges()]);
}

/**
 * A page of the account's games; none for a guest.
 * @param {AbortSignal} signal
 * @param {Record<string, string>} [filter]
 * @returns {Promise<{games: GameSummary[], next?: string}>}
 */
export async function accountGames(signal, filter) {
  if (!site.account) return { games: [] };
  return get("games", signal, { player: site.account, status: "all", limit: "100", ...filter });
}

/** @param {(game: GameSummary) => boolean} wanted @param {AbortSignal} signal */
export async function findOwnGame(wanted, signal) {
  return (await accountGames(signal)).games.find(wanted) ?? guestGames().find(wanted);
}
