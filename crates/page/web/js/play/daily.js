/** The daily code's calendar, which is the player's own, and its streak and shareable result. */
/** @import { Daily, Game, Profile } from "../types.js" */
import { get } from "../api.js";
import { guestGames } from "../library.js";
import { t } from "../say.js";
import { site } from "../site.js";
import { guest } from "../storage.js";

const DAY_MS = 86_400_000;
/** The date of daily code number 1. */
const FIRST_DAY = Date.UTC(2026, 0, 1);

/** @param {string} date */
const numberOf = (date) => (Date.parse(date) - FIRST_DAY) / DAY_MS + 1;

/** @returns {Daily} */
export function today() {
  const now = new Date();
  const date = new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()))
    .toISOString()
    .slice(0, 10);
  return { date, number: numberOf(date) };
}

/** @param {string} date As in an address. @returns {Daily} */
export function dayOf(date) {
  const number = /^\d{4}-\d\d-\d\d$/.test(date) ? numberOf(date) : NaN;
  if (!(number >= 1 && number <= today().number)) throw new Error(t("daily-no-such-day"));
  return { date, number };
}

export function minutesToMidnight() {
  return Math.ceil((new Date().setHours(24, 0, 0, 0) - Date.now()) / 60_000);
}

/**
 * A streak lives on until a whole day passes without a win.
 * @param {Profile} profile
 * @param {Daily} [day]
 */
export function accountStreak({ statistics: { daily_streak, last_daily_win } }, day = today()) {
  return last_daily_win && numberOf(last_daily_win) >= day.number - 1 ? daily_streak : 0;
}

/**
 * Days won in a row, up to today or yesterday.
 * @param {AbortSignal} signal
 * @param {Daily} [playing] While yesterday's code is still being played, it has not broken the streak.
 */
export async function dailyStreak(signal, playing) {
  const now = today();
  const day = playing?.number === now.number - 1 ? playing : now;
  if (site.account) return accountStreak(await get("me", signal), day);
  const won = new Set(guestGames().map((game) => game.status === "won" && game.daily?.number));
  const last = [now.number, now.number - 1].find((number) => won.has(number)) ?? day.number - 1;
  let days = 0;
  while (won.has(last - days)) days++;
  return days;
}

/**
 * Key pegs without the guesses give nothing of the secret away.
 * @param {Game} game
 */
export function shareText({ daily, status, guesses_used, hints_used, config, history }) {
  const tally = `${status === "won" ? guesses_used : "X"}/${config.max_guesses ?? "∞"}`;
  return [
    t("daily-shared", { number: `${daily?.number}`, tally, hints: hints_used }),
    ...history.map(
      ({ black, white }) =>
        "⚫".repeat(black) + "⚪".repeat(white) + "➖".repeat(config.pegs - black - white),
    ),
    ...(site.sharedUrl ? [`${site.sharedUrl}#/daily`] : []),
  ].join("\n");
}

/** Notes that the player has been shown today, or is here for the first time. */
export const greet = () => guest.save("greeted", today().date);

/** Whether a day has begun since then. */
export function isNewDay() {
  if (!guest.load("greeted", "")) greet();
  return guest.load("greeted", "") < today().date;
}
