/** A month of daily codes and puzzles, in which each day opens that day's. */
/** @import { PlayStatistics } from "../../types.js" */
import { star } from "../../learning/path.js";
import { locale, t } from "../../say.js";
import { fill, h, times } from "../../ui/dom.js";
import { emblem } from "../../ui/doors.js";
import { commas } from "../../words.js";

const A_MONDAY = Date.UTC(2024, 0, 1);
const DAY_MS = 86_400_000;

/** From 1 for Monday to 7 for Sunday. Browsers that do not know it start on Monday. */
function firstWeekday() {
  /** @type {Intl.Locale & {getWeekInfo?: () => {firstDay: number}, weekInfo?: {firstDay: number}}} */
  const place = new Intl.Locale(locale);
  return (place.getWeekInfo?.() ?? place.weekInfo)?.firstDay ?? 1;
}

/** @param {string | number} date @param {Intl.DateTimeFormatOptions} parts */
const worded = (date, parts) =>
  new Date(date).toLocaleDateString(locale, { ...parts, calendar: "gregory", timeZone: "UTC" });

/** @param {string} date */
export const longDate = (date) => worded(date, { weekday: "long", day: "numeric", month: "long" });

/** Months are counted from the year 0, so that the next is one more. @param {string} date */
const monthOf = (date) => new Date(date).getUTCFullYear() * 12 + new Date(date).getUTCMonth();

/** @param {PlayStatistics["daily"]} daily @param {string[]} puzzles The days whose puzzle is solved. @param {string} chosen */
export function calendar({ days, first, today }, puzzles, chosen) {
  const results = new Map(days.map(({ date, won }) => [date, won]));
  const title = h("h2", { "aria-live": "polite" });
  const grid = h("ol", { class: "month" });
  const weekStart = firstWeekday();
  let month = monthOf(chosen);

  /** @param {"back" | "on"} way @param {string} label @param {number} by */
  function turner(way, label, by) {
    const onclick = () => show(month + by);
    return h("button", { type: "button", class: "tool repeats", "aria-label": label, onclick }, emblem(way));
  }
  const [back, on] = [turner("back", t("today-earlier"), -1), turner("on", t("today-later"), 1)];

  /** @param {number} wanted */
  function show(wanted) {
    const [earliest, latest] = [first, today.date].map(monthOf);
    month = Math.max(earliest, Math.min(wanted, latest));
    const day = (/** @type {number} */ number) =>
      new Date(Date.UTC(Math.floor(month / 12), month % 12, number));
    const length = new Date(Date.UTC(Math.floor(month / 12), (month % 12) + 1, 0)).getUTCDate();
    title.textContent = worded(day(1).getTime(), { month: "long", year: "numeric" });
    grid.style.setProperty("--first", String(((day(1).getUTCDay() + 7 - weekStart) % 7) + 1));
    fill(
      grid,
      times(length, (index) =>
        h(
          "li",
          {},
          cell(
            day(index + 1)
              .toISOString()
              .slice(0, 10),
            index + 1,
          ),
        ),
      ),
    );
    back.setAttribute("aria-disabled", String(month === earliest));
    on.setAttribute("aria-disabled", String(month === latest));
  }

  /** @param {string} date @param {number} number */
  function cell(date, number) {
    if (date < first || date > today.date) return h("span", {}, number);
    const [won, solved] = [results.get(date), puzzles.includes(date)];
    const facts = [
      longDate(date),
      won && t("today-day-cracked"),
      won === false && t("today-day-not-cracked"),
      solved && t("today-day-solved"),
    ];
    return h(
      "a",
      {
        href: date === today.date ? "#/today" : `#/today/${date}`,
        class: won ? "won" : won === false && "lost",
        "aria-current": date === chosen && "date",
        "aria-label": commas(facts),
      },
      number,
      solved && star(),
    );
  }

  show(month);
  const weekdays = times(7, (index) =>
    h("span", {}, worded(A_MONDAY + (weekStart - 1 + index) * DAY_MS, { weekday: "narrow" })),
  );
  return h(
    "section",
    { class: "card calendar" },
    h("header", {}, back, title, on),
    h("div", { class: "month", "aria-hidden": "true" }, weekdays),
    grid,
    h(
      "p",
      { class: "muted" },
      h("span", {}, h("span", { class: "won" }), t("today-cracked")),
      h("span", {}, star(), t("today-solved")),
    ),
  );
}
