/** Rooms and their players in plain words. */
/** @import { Racer, Room } from "../types.js" */
import { locale, t } from "../say.js";
import { boardName, dotted, listed, shownName } from "../words.js";
import { topicTitle } from "./topics.js";

const ORDINALS = new Intl.PluralRules(locale, { type: "ordinal" });
/** More names than these in a sentence are counted instead. */
const NAMED = 3;

/** @param {number} rank */
export const ordinal = (rank) => t("room-rank", { rank, ordinal: ORDINALS.select(rank) });

/** @param {number} seconds */
export const onAClock = (seconds) => `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;

/** @param {number} seconds */
export const timeInWords = (seconds) =>
  seconds % 60 ? t("room-seconds", { count: seconds }) : t("room-minutes", { count: seconds / 60 });

/** @param {Room} room */
export const roundName = ({ round, rounds }) =>
  rounds > 1 ? t("room-round-of", { round, rounds }) : t("room-race");

/** @param {Room} room */
export const roundOver = ({ round, rounds }) => t("room-round-over", { round, rounds });

/**
 * @typedef {Pick<Room, "rounds" | "seconds" | "hints" | "own_secrets" | "lesson"> & {config: {preset: string}}} Terms
 */

/** What `terms` needs, to be kept without its words. @param {Room} room @returns {Terms} */
export const termsOf = ({ config: { preset }, rounds, seconds, hints, own_secrets, lesson }) => ({
  config: { preset },
  rounds,
  seconds,
  hints,
  own_secrets,
  lesson,
});

/** @param {Terms} room */
export function terms({ config, rounds, seconds, hints, own_secrets, lesson }) {
  const clock = seconds && t("room-clock", { time: timeInWords(seconds) });
  if (lesson)
    return dotted([
      topicTitle(lesson),
      t("room-puzzles", { count: lesson.puzzles }),
      clock || t("room-own-pace"),
    ]);
  return dotted([
    boardName(config.preset),
    t("room-rounds", { count: rounds }),
    clock || t("room-no-clock"),
    hints && t("room-hints-allowed"),
    own_secrets && t("room-own-codes"),
  ]);
}

/** @param {string} people @param {boolean} locked */
export const headCount = (people, locked) => (locked ? t("room-locked", { people }) : people);

/** @param {Racer[]} racers */
export const names = (racers) =>
  racers.length > NAMED
    ? t("room-players", { count: racers.length })
    : listed(racers.map(({ player }) => isolated(player)));

/** A player's name for a sentence, which a right-to-left one must not reorder. @param {string} name */
export const isolated = (name) =>
  /[\p{sc=Arab}\p{sc=Hebr}]/u.test(name) ? `\u2068${name}\u2069` : shownName(name);

/** @param {Racer} racer */
export function progress({ status, guesses_used, hints_used }) {
  const guesses = t("count-guesses", { count: guesses_used });
  const used = hints_used ? t("room-with-hints", { guesses, count: hints_used }) : guesses;
  return t("room-progress", {
    status: status === "playing" && !(guesses_used + hints_used) ? "thinking" : status,
    used,
  });
}

/** @param {Room} room */
export function winners({ players = [] }) {
  const first = players.filter(({ rank, points }) => rank === 1 && points > 0);
  return t("room-winners", { count: first.length, names: names(first) });
}
