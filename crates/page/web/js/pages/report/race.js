/** A race's report: each pupil's lapses in words. */
/** @import { RaceReport, RacerReport, Room } from "../../types.js" */
import { code } from "../../board/pieces.js";
import { t } from "../../say.js";
import { h } from "../../ui/dom.js";
import { aside, card, dataTable, playerName } from "../../ui/layout.js";
import { figure } from "../../words.js";

/** @param {Room} room @param {RaceReport} report */
export function raceReport(room, { match, rounds, players }) {
  if (!rounds) return [aside(t("report-too-soon"))];
  /** @param {RacerReport} racer */
  const lapses = (racer) =>
    h(
      "section",
      { class: "lapses" },
      h("h3", {}, playerName(racer)),
      h(
        "ul",
        {},
        racer.lapses.map(({ round, turn, letters, message }) =>
          h(
            "li",
            {},
            h("small", {}, t("report-where", { round, row: turn })),
            code(room.palette, letters),
            h("p", {}, message),
          ),
        ),
      ),
    );
  const slipped = players.filter((racer) => racer.lapses.length);
  return [
    card(
      t("report-match", { match, count: rounds }),
      dataTable(
        players,
        [
          [t("report-pupil"), playerName],
          [t("report-cracked"), ({ wins, games }) => t("report-wins", { wins, games }), "number"],
          [t("scores-points"), ({ points }) => points, "number"],
          [t("scores-guesses"), ({ guesses }) => guesses, "number extra"],
          [t("room-skill"), ({ skill }) => figure(skill), "number"],
          [t("report-lapses"), (racer) => racer.lapses.length, "number"],
        ],
        t("report-empty"),
      ),
      aside(t("report-race-note")),
    ),
    card(t("report-lapses"), slipped.length ? slipped.map(lapses) : aside(t("report-no-lapses"))),
  ];
}
