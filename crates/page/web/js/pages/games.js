/** My games: those of whoever is playing and, apart from an account's, the guest's of this browser. */
/** @import { ListedChallenge, ListedGame, Visit } from "../types.js" */
/** @import { Marks } from "../library.js" */
import { get, nullIfMissing } from "../api.js";
import { canOutlastServer, onDevice } from "../host.js";
import { earnedIds, solvedHere } from "../learning/progress.js";
import {
  accountGames,
  forgetGame,
  friendsGames,
  guestChallenges,
  guestGames,
  updateGame,
} from "../library.js";
import { draftKey } from "../play/session.js";
import { isolated } from "../rooms/words.js";
import { redraw } from "../router.js";
import { rich, t } from "../say.js";
import { site } from "../site.js";
import { guest } from "../storage.js";
import { confirmed } from "../ui/confirm.js";
import { button, linkButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { actions, aside, card, page } from "../ui/layout.js";
import {
  boardFacts,
  boardName,
  boardSize,
  boardTitle,
  commas,
  day,
  dotted,
  listed,
  moment,
  outcome,
} from "../words.js";
import { bringable, offerToBring } from "./account/bring.js";

/** How many of a guest's unfinished games are checked for moves made elsewhere. */
const REFRESHED = 12;
const AT_A_TIME = 30;

/** @param {ListedGame} game */
const unfinished = (game) => game.status === "playing";

/** @param {HTMLElement[]} items */
const entries = (items) => (items.length ? h("ul", { class: "entries" }, items) : null);

/** @param {Visit} visit */
export default async function gamesPage({ signal }) {
  const device = onDevice && (await import("../device/file.js"));
  if (device) await device.relist();
  const [profile] = await Promise.all([site.account && get("me", signal), refreshGuestGames(signal)]);
  const [playing, finished] = await Promise.all(
    [true, false].map((open) =>
      gameList(
        site.account
          ? pagesOfAccount(open ? "playing" : "finished", signal)
          : pagesOf(guestGames().filter((game) => unfinished(game) === open)),
      ),
    ),
  );
  const match = matchEntry();
  const friends = await gameList(pagesOf(friendsGames()));
  /** @type {ListedChallenge[]} */
  const challenges = site.account ? profile.challenges : guestChallenges();
  return page(
    t("games-title"),
    site.account
      ? t("games-lead-account")
      : !onDevice && rich("games-lead-guest", { link: h("a", { href: "#/account" }, t("you-log-in")) }),
    card(
      t("games-playing"),
      match && entries([match]),
      playing ??
        (!match && [aside(t("games-none-playing")), actions(linkButton(t("today-play"), "#/", "primary"))]),
    ),
    challenges.length > 0 && card(t("games-challenges"), entries(challenges.map(challengeEntry))),
    card(t("games-finished"), finished ?? aside(t("games-none-finished"))),
    friends && card(t("games-friends"), friends),
    site.account && (await guestCard(signal)),
    device && (await device.deviceCard()),
    canOutlastServer() &&
      card(
        t("games-device"),
        aside(t("games-device-note")),
        actions(linkButton(t("games-to-device"), "?device=true#/games")),
      ),
  );
}

/** @param {AbortSignal} signal */
function refreshGuestGames(signal) {
  /** Whether it is still there. @param {ListedGame} listed */
  async function refresh({ game_id }) {
    const game = await get(`games/${game_id}`, signal).catch(nullIfMissing);
    if (game) updateGame(game);
    else forgetGame(game_id);
    return Boolean(game);
  }
  const games = guestGames();
  const rooms = [...new Set(games.flatMap(({ room }) => room?.code ?? []))];
  /** A room's games go with it, or with the seat, the latest first. @param {string} code */
  async function refreshRoom(code) {
    for (const game of games) if (game.room?.code === code && (await refresh(game))) return;
  }
  const open = games.filter((game) => unfinished(game) && !game.room).slice(0, REFRESHED);
  return Promise.all([...open.map(refresh), ...rooms.map(refreshRoom)]);
}

/**
 * What was played in this browser without logging in; nothing if there is none.
 * @param {AbortSignal} signal
 */
async function guestCard(signal) {
  const list = await gameList(pagesOf(guestGames()));
  const challenges = entries(guestChallenges().map(challengeEntry));
  const puzzles = solvedHere(guest).length;
  const earned = earnedIds(guest).length;

  async function bring() {
    if (await offerToBring(signal)) await redraw();
  }

  async function clear() {
    const text = t("games-clear-text");
    if (
      !(await confirmed(
        { title: t("games-clear-question"), text, yes: t("games-clear-yes"), risky: true },
        signal,
      ))
    )
      return;
    const drafts = [...guestGames(), ...friendsGames()].map((game) => draftKey(game.game_id));
    const codes = guestChallenges().map((made) => `code:${made.challenge_id}`);
    for (const key of [
      "games",
      "challenges",
      "owner",
      "screen",
      "current",
      "name",
      "solved",
      "puzzles",
      ...["earned", "run", "closing", "presets won", "older games"],
      ...drafts,
      ...codes,
    ])
      guest.save(key, null);
    await redraw();
  }
  return (
    (list || challenges || puzzles + earned > 0) &&
    card(
      t("games-guest"),
      aside(t("games-guest-note")),
      actions(
        bringable().length > 0 && button(t("games-bring"), bring, "primary"),
        button(t("games-clear"), clear),
      ),
      list,
      challenges,
      puzzles > 0 && h("p", {}, t("games-guest-puzzles", { count: puzzles })),
      earned > 0 && h("p", {}, t("games-guest-achievements", { count: earned })),
    )
  );
}

/** @typedef {() => Promise<{games: ListedGame[], last: boolean}>} NextPage */

/** @param {string} status @param {AbortSignal} signal @returns {NextPage} */
function pagesOfAccount(status, signal) {
  /** @type {string | undefined} */
  let cursor;
  return async () => {
    const batch = await accountGames(signal, { status, limit: `${AT_A_TIME}`, ...(cursor && { cursor }) });
    cursor = batch.next;
    return { games: batch.games.map((game) => ({ symbols: null, ...game })), last: !cursor };
  };
}

/** @param {ListedGame[]} games @returns {NextPage} */
const pagesOf = (games) => async () => ({ games: games.splice(0, AT_A_TIME), last: !games.length });

/**
 * Null when there are no games.
 * @param {NextPage} nextPage
 */
async function gameList(nextPage) {
  const list = h("ul", { class: "entries" });
  const more = button(t("games-more"), async () => (await extend())[0]?.querySelector("a")?.focus());

  async function extend() {
    const { games, last } = await nextPage();
    const added = games.map(gameEntry);
    list.append(...added);
    more.hidden = last;
    return added;
  }

  return (await extend()).length ? [list, more] : null;
}

/** @param {ListedGame & Marks} game */
function gameEntry(game) {
  const { game_id, daily, challenge_id, mode, preset, pegs, colors } = game;
  const score = game.room ? game.room.points : game.score;
  const nameless = preset === "custom" || (preset === "bulls" && game.symbols === null);
  const board = nameless ? commas(boardSize({ pegs, colors, noun: "colour" })) : boardName(preset);
  const kind =
    (daily && t("title-daily", { number: daily.number })) ||
    (game.friend && t("games-challenge-by", { name: isolated(game.friend) })) ||
    (challenge_id && t("games-challenge")) ||
    (game.room && t("room-title", { code: game.room.code })) ||
    (mode === "maker" && t("games-own-code"));
  const reviewable = !unfinished(game) && mode === "breaker" && game.guesses_used > 0;
  const item = entry(
    kind ? `${kind} · ${board}` : board,
    dotted([outcome(game), score && t("games-points", { count: score }), day(game.updated_at)]),
    reviewable && linkButton(t("review-title"), `#/review/${game_id}`, "small"),
    unfinished(game)
      ? linkButton(t("games-continue"), `#/game/${game_id}`, "small primary")
      : linkButton(t("games-board"), `#/game/${game_id}`, "small"),
  );
  item.classList.add("tokened", game.status);
  item.dataset.guesses = `${game.guesses_used}`;
  return item;
}

/** The match on this device, while it is under way. */
function matchEntry() {
  const match = guest.load("match", { names: [""], points: [], codes: 0 });
  return (
    match.points.length < match.codes &&
    entry(
      t("title-match"),
      dotted([
        listed(match.names.map(isolated)),
        t("games-match-code", { number: match.points.length + 1, total: match.codes }),
      ]),
      linkButton(t("games-continue"), "#/match", "small primary"),
    )
  );
}

/** @param {ListedChallenge} challenge */
function challengeEntry({ challenge_id, config, created_at }) {
  return entry(
    t("games-challenge-set", { board: boardTitle(config), time: moment(created_at) }),
    `${boardFacts(config)} · ${t("games-link-ending", { ending: challenge_id.slice(-4) })}`,
    linkButton(t("games-attempts"), `#/challenge/${challenge_id}`, "small"),
  );
}

/** @param {string} title @param {string} details @param {...(HTMLElement | false)} links */
function entry(title, details, ...links) {
  return h("li", {}, h("div", {}, h("b", {}, title), h("small", {}, details)), actions(links));
}
