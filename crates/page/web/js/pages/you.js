/** Whoever is playing: their statistics, games, account and switches. */
/** @import { PlayStatistics, Visit } from "../types.js" */
import { onDevice } from "../host.js";
import { statistics } from "../play/statistics.js";
import { dark, sound } from "../preferences.js";
import { locale, rich, t } from "../say.js";
import { site } from "../site.js";
import { h, times } from "../ui/dom.js";
import { door, doors, emblem } from "../ui/doors.js";
import { card, columns, page, tiles } from "../ui/layout.js";
import { figure } from "../words.js";

/** Longer wins share the chart's last bar. */
const MOST_BARS = 12;
const FEWEST_BARS = 6;
const PERCENT = new Intl.NumberFormat(locale, { style: "percent", maximumFractionDigits: 1 });

/** @param {Visit} visit */
export default async function youPage({ signal }) {
  const { played, won, win_rate, streak, best_streak, guesses_per_win, daily } = await statistics(signal);
  const account = site.account
    ? { title: t("you-account-title"), text: t("you-account-door") }
    : { title: t("you-log-in"), text: t("you-log-in-door") };
  const guest = onDevice ? t("you-device") : t("you-guest");
  return page(
    t("you-title"),
    site.account ? rich("you-account", { name: h("bdi", {}, site.account) }) : guest,
    tiles([
      [t("you-played"), figure(played), t("you-won", { count: won })],
      [t("you-win-rate"), played ? PERCENT.format((win_rate ?? 0) / 100) : "–", t("you-win-rate-note")],
      [t("you-wins-in-a-row"), figure(streak), t("you-best", { count: best_streak })],
      [t("you-days-in-a-row"), figure(daily.streak), t("you-best", { count: daily.best_streak })],
    ]),
    columns(
      card(t("you-chart"), winsChart(guesses_per_win)),
      doors(
        door({
          href: "#/games",
          hue: "violet",
          picture: emblem("list"),
          title: t("games-title"),
          text: t("you-games-door"),
        }),
        door({ href: "#/account", hue: "azure", picture: emblem("key"), ...account }),
        door({
          href: "#/rules",
          hue: "teal",
          picture: emblem("ask"),
          title: t("rules-title"),
          text: t("you-rules-door"),
        }),
      ),
    ),
    card(t("you-switches"), sound.checkbox(t("switch-sound")), dark.checkbox(t("switch-dark"))),
  );
}

/** @param {PlayStatistics["guesses_per_win"]} tally */
function winsChart(tally) {
  const longest = Math.max(FEWEST_BARS, ...tally.map(({ guesses }) => guesses));
  const bars = times(Math.min(longest, MOST_BARS), () => 0);
  for (const { guesses, wins } of tally) bars[Math.min(guesses, MOST_BARS) - 1] += wins;
  const items = bars.map((wins, index) => {
    const more = index + 1 === MOST_BARS && longest > MOST_BARS;
    return h(
      "li",
      {},
      h("span", { class: "unseen" }, t("you-bar", { guesses: index + 1, more, wins })),
      h("span", { "aria-hidden": "true" }, index + 1, more && "+"),
      h("span", { class: "bar", "--share": wins / Math.max(1, ...bars) }),
      h("b", { "aria-hidden": "true" }, figure(wins)),
    );
  });
  return h("ol", { class: "wins-chart" }, items);
}
