/** My games: the account's, and those played in this browser as a guest. */
/** @import { ChallengeSummary, GameSummary, Visit } from "../types.js" */
import { get, nullIfMissing } from "../api.js";
import {
  accountGames,
  forgetGame,
  guestChallenges,
  guestGames,
  lastChangedFirst,
  updateGame,
} from "../library.js";
import { site } from "../site.js";
import { button, linkButton } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { actions, aside, card, page } from "../ui/layout.js";
import { boardFacts, boardName, count, day, dotted, outcome } from "../words.js";

/** How many of a guest's unfinished games are checked for moves made elsewhere. */
const REFRESHED = 12;

/** @param {GameSummary} game */
const unfinished = (game) => game.status === "playing";

/** @param {Visit} visit */
export default async function gamesPage({ signal }) {
  const [profile] = await Promise.all([site.account && get("me", signal), refreshGuestGames(signal)]);
  const [playing, finished] = await Promise.all([
    gameList("playing", guestGames().filter(unfinished), signal),
    gameList(
      "finished",
      guestGames().filter((game) => !unfinished(game)),
      signal,
    ),
  ]);
  /** @type {ChallengeSummary[]} */
  const challenges = [...(profile?.challenges ?? []), ...guestChallenges()];
  return page(
    "My games",
    site.account
      ? "Your account’s games follow you to any device."
      : [
          "This browser remembers your games. ",
          h("a", { href: "#/account" }, "Log in"),
          " to carry new ones to other devices.",
        ],
    card(
      "In progress",
      playing ?? [aside("Nothing is waiting for you."), actions(linkButton("Play", "#/", "primary"))],
    ),
    challenges.length > 0 &&
      card("Challenges you made", h("ul", { class: "entries" }, challenges.map(challengeEntry))),
    card("Finished", finished ?? aside("Finished games will show here, each with its review.")),
  );
}

/** @param {AbortSignal} signal */
function refreshGuestGames(signal) {
  const checks = guestGames()
    .filter(unfinished)
    .slice(0, REFRESHED)
    .map(async ({ game_id }) => {
      const game = await get(`games/${game_id}`, signal).catch(nullIfMissing);
      if (game) updateGame(game);
      else forgetGame(game_id);
    });
  return Promise.all(checks);
}

/**
 * Null when there are no such games.
 * @param {string} status
 * @param {GameSummary[]} games
 * @param {AbortSignal} signal
 */
async function gameList(status, games, signal) {
  const list = h("ul", { class: "entries" });
  const more = button("Show more", () => {
    more.disabled = true;
    extend()
      .catch(() => {})
      .finally(() => (more.disabled = false)); // After a fault the button tries again.
  });
  /** @type {string | undefined} */
  let cursor;

  async function extend() {
    const batch = await accountGames(signal, { status, limit: "30", ...(cursor && { cursor }) });
    games = [...games, ...batch.games].sort(lastChangedFirst);
    cursor = batch.next;
    more.hidden = !cursor;
    fill(list, games.map(gameEntry));
  }

  await extend();
  return games.length ? [list, more] : null;
}

/** @param {GameSummary} game */
function gameEntry(game) {
  const { game_id, daily, challenge_id, mode, preset, pegs, colors, score } = game;
  const board = preset === "custom" ? `${count(pegs, "peg")}, ${count(colors, "colour")}` : boardName(preset);
  const kind =
    (daily && `Daily #${daily.number}`) || (challenge_id && "Challenge") || (mode === "maker" && "Your code");
  const reviewable = !unfinished(game) && mode === "breaker" && game.guesses_used > 0;
  return entry(
    kind ? `${kind} · ${board}` : board,
    dotted([outcome(game), score && count(score, "point"), day(game.updated_at)]),
    reviewable && linkButton("Review", `#/review/${game_id}`, "small"),
    unfinished(game)
      ? linkButton("Continue", `#/game/${game_id}`, "small primary")
      : linkButton("Board", `#/game/${game_id}`, "small"),
  );
}

/** @param {ChallengeSummary} challenge */
function challengeEntry({ challenge_id, config, created_at }) {
  return entry(
    boardName(config.preset),
    `${boardFacts(config)} · ${day(created_at)}`,
    linkButton("Link and attempts", `#/challenge/${challenge_id}`, "small"),
  );
}

/** @param {string} title @param {string} details @param {...(HTMLElement | false)} links */
function entry(title, details, ...links) {
  return h("li", {}, h("div", {}, h("b", {}, title), h("small", {}, details)), actions(links));
}
