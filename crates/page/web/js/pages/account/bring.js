/** Bringing what was played in this browser as a guest into the account. */
/** @import { Brought, LeftBehind, ListedGame } from "../../types.js" */
/** @import { Marks } from "../../library.js" */
import { insist } from "../../api.js";
import {
  earnedHere,
  earnedIds,
  noteEarned,
  noteSolved,
  progress,
  solvedHere,
} from "../../learning/progress.js";
import { forgetGame, friendsGames, guestChallenges, guestGames, ownerKey } from "../../library.js";
import { draftKey } from "../../play/session.js";
import { t } from "../../say.js";
import { site } from "../../site.js";
import { guest } from "../../storage.js";
import { confirmed, told } from "../../ui/confirm.js";
import { listed } from "../../words.js";

/** The most ids of each kind that one request takes. */
const BATCH = 100;

/** @type {Record<LeftBehind["reason"], string>} */
const REASONS = {
  already_played: t("bring-already-played"),
  public: t("bring-public"),
  not_found: t("bring-not-found"),
};

/** The id of a game that is in no public list proves as much as the key. @param {ListedGame & Marks} game */
const canCome = (game) =>
  !game.room && Boolean(game.signed || game.daily || game.challenge_id || game.status === "playing");

/** What can be brought. */
const luggage = () => ({
  games: guestGames().filter(canCome),
  challenges: guestChallenges().filter(({ signed }) => signed),
  puzzles: solvedHere(guest),
  earned: earnedIds(guest),
});

/** The ids of all that. */
export function bringable() {
  const { games, challenges, puzzles, earned } = luggage();
  return [
    ...games.map((game) => game.game_id),
    ...challenges.map((made) => made.challenge_id),
    ...puzzles.map(({ id }) => id),
    ...earned,
  ];
}

/**
 * If there is any that the account has not been asked about yet.
 * @param {AbortSignal} signal
 */
export function offerNewGames(signal) {
  const asked = new Set(site.kept.load("asked", /** @type {string[]} */ ([])));
  return bringable().some((id) => !asked.has(id)) && offerToBring(signal);
}

/** @param {[items: unknown[], kind: string][]} kinds */
const counted = (kinds) =>
  listed(kinds.flatMap(([{ length }, kind]) => (length ? [t("bring-things", { kind, count: length })] : [])));

/** Whose games they are, what comes and what stays. */
function terms() {
  const { games, challenges, puzzles, earned } = luggage();
  const others = games.filter((game) => !game.daily);
  const coming = counted([
    [games.filter((game) => game.daily), "daily"],
    [others.filter((game) => game.status !== "playing"), "finished"],
    [others.filter((game) => game.status === "playing"), "unfinished"],
    [challenges, "challenge"],
    [puzzles, "puzzle"],
    [earned, "earned"],
  ]);
  const left = guestGames().filter((game) => !canCome(game));
  const shared = counted([
    [left.filter((game) => game.room), "room"],
    [friendsGames(), "friend"],
  ]);
  const unproven = counted([
    [left.filter((game) => !game.room), "finished"],
    [guestChallenges().filter(({ signed }) => !signed), "challenge"],
  ]);
  const name = guest.load("name", "").trim() || t("name-anonymous");
  return [
    t("bring-coming", { name, things: coming }),
    t("bring-owner", { name: site.account }),
    shared && t("bring-staying", { things: shared }),
    unproven && t("bring-unproven", { things: unproven }),
    !shared && !unproven && t("bring-all"),
  ].flatMap((sentence) => sentence || []);
}

/**
 * Resolves to whether the player said yes.
 * @param {AbortSignal} signal
 */
export async function offerToBring(signal) {
  const { kept } = site;
  const { games, challenges, puzzles, earned } = luggage();
  const title = t("bring-question");
  const wanted = await confirmed(
    { title, text: terms(), yes: t("bring-yes"), no: t("bring-no"), unasked: true },
    signal,
  );
  if (!signal.aborted) kept.save("asked", bringable());
  if (!wanted) return false;

  /** @type {LeftBehind[]} */
  const left = [];
  for (let start = 0; start < Math.max(games.length, challenges.length); start += BATCH) {
    const request = {
      games: games.slice(start, start + BATCH).map((game) => game.game_id),
      challenges: challenges.slice(start, start + BATCH).map((made) => made.challenge_id),
      owner_key: ownerKey(),
    };
    /** @type {Brought} */
    const came = await insist("POST", "me/games", request, signal);
    for (const id of came.brought) guest.move(draftKey(id), kept);
    for (const id of came.challenges) guest.move(`code:${id}`, kept);
    forgetGame(...came.brought);
    guest.save(
      "challenges",
      guestChallenges().filter((made) => !came.challenges.includes(made.challenge_id)),
    );
    left.push(...came.left);
  }
  guest.move("screen", kept);
  if (puzzles.length || earned.length) {
    noteSolved(kept, puzzles);
    noteEarned(kept, earnedHere(guest));
    for (const key of ["solved", "earned"]) guest.save(key, null);
    await progress(signal);
  }
  if (left.length) {
    const text = [...new Set(left.map(({ reason }) => REASONS[reason]))];
    await told({ title: t("bring-left", { count: left.length }), text }, signal);
  }
  return true;
}
