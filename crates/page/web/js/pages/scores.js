/** The open scoreboard, on which guests and accounts both appear. */
/** @import { Scoreboard, Visit } from "../types.js" */
import { get } from "../api.js";
import { t } from "../say.js";
import { site } from "../site.js";
import { aside, card, columns, dataTable, page, playerName, tabs, tiles, withOwn } from "../ui/layout.js";
import { boardName, figure, outcome } from "../words.js";

/** @param {string} current */
export function scoreTabs(current) {
  return tabs(
    [
      [t("scores-title"), "#/scores"],
      [t("rankings-title"), "#/rankings"],
    ],
    current,
  );
}

/** @returns {Record<string, string>} */
function ownFilter() {
  const player = site.account ?? site.player;
  return player ? { player, verified: String(Boolean(site.account)) } : {};
}

/** @param {Visit} visit */
export default async function scoresPage({ signal }) {
  /** @type {Scoreboard} */
  const { totals, top_scores, players, codemakers, recent, player } = await get(
    "scores",
    signal,
    ownFilter(),
  );
  const [rows, own] = withOwn(players, player?.games ? player : undefined);
  const board = (/** @type {{preset: string}} */ entry) => boardName(entry.preset);
  const best = dataTable(
    top_scores,
    [
      [t("scores-rank"), (entry) => entry.rank, "rank"],
      [t("room-player"), playerName],
      [t("scores-board"), board],
      [t("scores-guesses"), (entry) => entry.guesses_used, "number extra"],
      [t("scores-score"), (entry) => figure(entry.score), "number"],
    ],
    t("scores-no-best"),
  );
  const people = dataTable(
    rows,
    [
      [t("room-player"), playerName],
      [t("scores-played"), (row) => figure(row.games - row.maker_games), "number"],
      [t("scores-won"), (row) => figure(row.wins), "number extra"],
      [t("scores-best"), (row) => figure(row.best_score), "number"],
      [t("scores-total"), (row) => figure(row.total_score), "number extra"],
    ],
    t("scores-no-players"),
    own,
  );
  const makers = dataTable(
    codemakers,
    [
      [t("scores-rank"), (entry) => entry.rank, "rank"],
      [t("room-player"), playerName],
      [t("scores-board"), board],
      [t("scores-points"), (entry) => entry.points, "number"],
    ],
    t("scores-no-makers"),
  );
  const latest = dataTable(
    recent,
    [
      [t("room-player"), playerName],
      [t("scores-board"), board, "extra"],
      [t("scores-result"), outcome],
    ],
    t("scores-no-latest"),
  );
  return page(
    t("scores-title"),
    t("scores-lead"),
    scoreTabs("#/scores"),
    tiles([
      [t("scores-ranked"), figure(totals.games)],
      [t("scores-broken"), figure(totals.wins)],
      [t("scores-players"), figure(totals.players)],
    ]),
    columns(
      card(t("scores-best-games"), best),
      card(t("scores-players"), people),
      card(t("scores-makers"), makers),
      card(t("scores-latest"), latest),
    ),
    aside(t("scores-note")),
  );
}
