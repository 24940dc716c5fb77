/** Accounts by average score on one unchanged preset. */
/** @import { Rankings, Visit } from "../types.js" */
import { get } from "../api.js";
import { CLASSIC } from "../board/settings.js";
import { t } from "../say.js";
import { site } from "../site.js";
import { h } from "../ui/dom.js";
import { aside, card, dataTable, page, playerName, withOwn } from "../ui/layout.js";
import { boardName, figure } from "../words.js";
import { scoreTabs } from "./scores.js";

/** @param {Visit} visit */
export default async function rankingsPage({ id, signal }) {
  const preset = id || CLASSIC.preset;
  /** @type {Rankings} */
  const { players, min_games, own: mine } = await get("rankings", signal, { preset, limit: "50" });
  const [rows, own] = withOwn(players, mine?.rank ? { ...mine, rank: mine.rank } : undefined);
  const boards = site.rules.levels.map((level) =>
    h("a", { href: `#/rankings/${level}`, "aria-current": level === preset && "true" }, boardName(level)),
  );
  const table = dataTable(
    rows,
    [
      [t("scores-rank"), (row) => row.rank, "rank"],
      [t("room-player"), playerName],
      [t("rankings-games"), (row) => figure(row.games), "number"],
      [t("rankings-wins"), (row) => figure(row.wins), "number extra"],
      [t("rankings-guesses"), (row) => figure(row.average_guesses), "number extra"],
      [t("rankings-average"), (row) => figure(row.average_score), "number"],
    ],
    t("rankings-none", { count: min_games }),
    own,
  );
  return page(
    t("rankings-title"),
    t("rankings-lead", { count: min_games }),
    scoreTabs("#/rankings"),
    h("nav", { class: "chips", "aria-label": t("rankings-boards") }, boards),
    card(
      boardName(preset),
      table,
      mine && !own && aside(t("rankings-short", { games: mine.games, count: min_games })),
    ),
    aside(t("rankings-note")),
  );
}
