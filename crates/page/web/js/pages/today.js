/** What a returning player comes for: the day's code and puzzle, the streak, and where they left off. */
/** @import { Daily, Game, LearningProgress, Visit } from "../types.js" */
import { get, nullIfMissing } from "../api.js";
import { colorsOf, keyPlate, mystery, peg } from "../board/pieces.js";
import { unlessAway } from "../device/meanwhile.js";
import { nextAddress, nextInWords } from "../learning/path.js";
import { progress } from "../learning/progress.js";
import { puzzleAddress } from "../learning/puzzles.js";
import { gameUnderWay, ownAttempt } from "../library.js";
import { dayOf, greet, shareText, today } from "../play/daily.js";
import { headline } from "../play/result.js";
import { statistics } from "../play/statistics.js";
import { redraw } from "../router.js";
import { t } from "../say.js";
import { site } from "../site.js";
import { linkButton } from "../ui/controls.js";
import { shareButton } from "../ui/copy.js";
import { h, times } from "../ui/dom.js";
import { door, doors, emblem } from "../ui/doors.js";
import { icon } from "../ui/icons.js";
import { actions, banner } from "../ui/layout.js";
import { boardTitle } from "../words.js";
import { calendar, longDate } from "./today/calendar.js";

const CLOCK_MS = 5000;

/** @param {Visit} visit */
export default async function todayPage({ id, signal }) {
  const [{ daily }, standing, unfinished] = await Promise.all([
    statistics(signal),
    progress(signal),
    unlessAway(gameUnderWay(signal), signal),
  ]);
  const day = id ? dayOf(id) : daily.today;
  const isToday = day.date === daily.today.date;
  const attempt = await unlessAway(ownAttempt({ daily: day.date }, signal), signal);
  /** @type {Game | null | undefined} */
  const game =
    attempt && (await unlessAway(get(`games/${attempt.game_id}`, signal).catch(nullIfMissing), signal));
  const { won } = daily.days.find(({ date }) => date === day.date) ?? {};
  signal.throwIfAborted();
  greet();
  const { date } = today();
  const clock = setInterval(() => today().date === date || redraw(), CLOCK_MS);
  signal.addEventListener("abort", () => clearInterval(clock));

  const streak = h(
    "p",
    { class: daily.streak ? "score streak lit" : "score streak" },
    emblem("flame"),
    h("b", {}, daily.streak),
    h("small", {}, t("today-streak", { count: daily.streak })),
  );
  return h(
    "div",
    { class: "page" },
    isToday
      ? banner(t("today-title"), longDate(day.date), streak)
      : banner(longDate(day.date), h("a", { href: "#/today" }, t("today-back")), streak),
    h(
      "div",
      { class: "columns uneven" },
      h(
        "div",
        { class: "stack" },
        isToday && unfinished && continueDoor(unfinished),
        codeCard(day, game ?? null, game === undefined && typeof won === "boolean" ? won : undefined),
        doors(puzzleDoor(day, standing), isToday && pathDoor(standing)),
      ),
      calendar(daily, standing.earned.daily_puzzles, day.date),
    ),
  );
}

/** @param {Game} game */
function continueDoor({ game_id, config, palette, history, guesses_used }) {
  const pegs = colorsOf(palette, history.at(-1)?.letters ?? "").slice(0, 4);
  return door({
    href: `#/game/${game_id}`,
    hue: "indigo",
    picture: pegs.length ? h("span", { class: "four" }, pegs.map(peg)) : emblem("play"),
    title: t("today-continue"),
    text: t("today-continue-at", { board: boardTitle(config), number: guesses_used + 1 }),
  });
}

/** @param {Daily} day @param {Game | null} game @param {boolean} [won] How it ended, if the game itself is out of reach. */
function codeCard({ date, number }, game, won) {
  const href = `#/daily/${date}`;
  const { pegs } = site.rules.presets.classic;
  const secret = game?.secret ? colorsOf(game.palette, game.secret.letters).map(peg) : times(pegs, mystery);
  const plates = game?.history.map((row) => keyPlate(pegs, row, game.config));
  const state = game?.guesses_used ? t("today-guesses", { count: game.guesses_used }) : t("today-code-note");
  return h(
    "section",
    { class: "showcase night" },
    h("h2", {}, t("today-code", { number })),
    h("div", { class: game?.secret ? "hoard open" : "hoard", "aria-hidden": "true" }, secret),
    h(
      "p",
      {},
      game?.finished
        ? headline(game)
        : won === undefined
          ? state
          : t("standing-over", { status: won ? "won" : "lost" }),
    ),
    Boolean(plates?.length) && h("div", { class: "answers" }, plates),
    game?.finished
      ? actions(
          shareButton(t("today-copy"), () => shareText(game), "primary"),
          linkButton(t("review-see-board"), href),
        )
      : actions(
          linkButton(
            won !== undefined ? t("review-see-board") : game ? t("path-go-on") : t("today-play"),
            href,
            "primary",
          ),
        ),
  );
}

/** @param {Daily} day @param {LearningProgress} standing */
function puzzleDoor({ date }, { earned, next_level }) {
  const done = earned.daily_puzzles.includes(date);
  return door({
    href: puzzleAddress({ level: next_level, daily: date }),
    hue: "azure",
    picture: emblem("piece"),
    title: t("today-puzzle"),
    text: done ? t("puzzle-solved") : t("today-puzzle-note"),
    done,
  });
}

/** @param {LearningProgress} standing */
function pathDoor({ path }) {
  return door({
    href: nextAddress(path),
    hue: "teal",
    picture: path.next ? icon("path") : emblem("endless"),
    title: path.next ? t("today-path") : t("run-title"),
    text: nextInWords(path),
  });
}
