/** Today's code, or an earlier day's: the game that the player already has, or a board on which to start it. */
/** @import { Game, Visit } from "../types.js" */
import { get, nullIfMissing } from "../api.js";
import { CLASSIC, boardFor, withPalette } from "../board/settings.js";
import { ownAttempt } from "../library.js";
import { dailyStreak, dayOf, minutesToMidnight, today } from "../play/daily.js";
import { startGame } from "../play/session.js";
import { playableDay } from "../play/statistics.js";
import { playTable } from "../play/table.js";
import { go, redirect } from "../router.js";
import { t } from "../say.js";
import { button } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { aside } from "../ui/layout.js";

const CLOCK_MS = 1000;

/** @param {Visit} visit */
export default async function dailyPage({ id, query, signal }) {
  const opened = today().date;
  const latest = id === opened ? dayOf(id) : await playableDay(signal);
  const daily = id ? dayOf(id) : latest;
  const wasLatest = daily.date === latest.date;

  /** @returns {Promise<Game | null>} */
  async function existing() {
    const own = await ownAttempt({ daily: daily.date }, signal);
    return own ? get(`games/${own.game_id}`, signal).catch(nullIfMissing) : null;
  }
  // Another device may start the day's game while this board waits for its first guess.
  const start = async () =>
    (await existing()) ?? startGame({ ...withPalette(CLASSIC), daily: daily.date }, signal);

  const [own, board, days] = await Promise.all([
    existing(),
    boardFor(CLASSIC, signal),
    dailyStreak(signal, daily),
  ]);
  // A link may name a game of that day which is not the player's own, such as the guest's.
  const other = query.game !== own?.game_id && query.game;
  /** @type {Game | null} */
  const game = other ? await get(`games/${encodeURIComponent(other)}`, signal) : own;
  if (other && game?.daily?.date !== daily.date) throw new Error(t("no-such-page"));
  signal.throwIfAborted();

  /** With its date in the address, a game under way outlasts a reload after midnight. @param {Game | null} now */
  function home(now) {
    if (other) return `#/daily/${daily.date}?game=${other}`;
    return now?.finished && daily.date === today().date ? "#/daily" : `#/daily/${daily.date}`;
  }
  const streak = h("p", {}, t("today-side-streak", { count: days }));
  const countdown = aside();
  const { element, session, side } = playTable(game ? { game } : { board, name: daily.date, start }, signal, {
    home,
    daily,
    // The result card tells the new streak.
    onGame: ({ finished }) => (streak.hidden = finished),
  });
  streak.hidden = Boolean(game?.finished);
  side.prepend(h("section", {}, h("h2", {}, t("today-side")), streak, countdown));

  function tick() {
    if (wasLatest && today().date === opened) {
      const minutes = minutesToMidnight();
      countdown.textContent = t("today-countdown", {
        hours: Math.floor(minutes / 60),
        minutes: minutes % 60,
      });
      return;
    }
    clearInterval(clock);
    const playing = session.game
      ? !session.game.finished
      : session.draft.holes.some((color) => color !== null);
    if (wasLatest && !playing) redirect("#/daily");
    else
      fill(
        countdown,
        button(t("today-play-todays"), () => go("#/daily")),
      );
  }
  // The device's date is ahead: its midnight brings no new code, and there is no later one to offer.
  if (wasLatest && latest.date !== opened) return element;
  const clock = setInterval(tick, CLOCK_MS);
  signal.addEventListener("abort", () => clearInterval(clock));
  tick();
  return element;
}
