/** Skill over time: a dot for each recent game, and a line through their running average. */
/** @import { SkillHistory } from "../../types.js" */
import { get } from "../../api.js";
import { t } from "../../say.js";
import { fill, h, messageOf, svg } from "../../ui/dom.js";
import { aside, card } from "../../ui/layout.js";
import { day, figure } from "../../words.js";

/** How many games each point of the line averages. */
const WINDOW = 5;

/**
 * The card fills in later, since every game in it is reviewed first.
 * @param {AbortSignal} signal
 */
export function skillCard(signal) {
  const place = h("div", {}, aside(t("skill-loading")));
  get("me/skill", signal).then(
    (/** @type {SkillHistory} */ { games }) =>
      fill(place, games.length > 1 ? chart(games) : aside(t("skill-too-few"))),
    (error) => fill(place, aside(messageOf(error))),
  );
  return card(t("skill-title"), place);
}

/** @param {SkillHistory["games"]} games */
function chart(games) {
  const skills = games.map((game) => game.skill);
  const averages = skills.map((_, index) => {
    const recent = skills.slice(Math.max(0, index + 1 - WINDOW), index + 1);
    return recent.reduce((sum, skill) => sum + skill) / recent.length;
  });
  const x = (/** @type {number} */ index) => (100 * index) / (games.length - 1);
  const outline = averages.map((average, index) => `${x(index)},${100 - average}`).join(" ");
  const shapes = svg(
    "svg",
    { viewBox: "0 0 100 100", preserveAspectRatio: "none" },
    svg("path", { d: "M0 0H100M0 50H100M0 100H100" }),
    svg("polyline", { points: outline }),
  );
  const dots = skills.map((skill, index) =>
    svg("circle", { cx: `${x(index)}%`, cy: `${100 - skill}%`, r: 3 }),
  );
  const scale = [0, 50, 100].map((skill) =>
    svg("text", { y: `${100 - skill}%`, dx: -9, dy: 4, class: "end" }, skill),
  );
  const dates = [0, games.length - 1].map((index) =>
    svg(
      "text",
      { x: `${x(index)}%`, y: "100%", dy: 20, class: index ? "end" : "start" },
      day(games[index].finished_at),
    ),
  );
  const label = t("skill-chart", { count: games.length, skills: skills.map(figure).join("; ") });
  return h(
    "figure",
    { class: "field-chart skill-chart" },
    svg("svg", { role: "img", "aria-label": label }, shapes, scale, dates, dots),
    h(
      "figcaption",
      {},
      t("skill-caption", {
        count: Math.min(WINDOW, games.length),
        average: Math.round(averages[games.length - 1]),
      }),
    ),
  );
}
