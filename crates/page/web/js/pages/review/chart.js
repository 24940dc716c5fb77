/** The shrinking field. The scale is logarithmic, so an equal drop is an equal gain in knowledge. */
/** @import { ReviewedTurn } from "../../types.js" */
import { t } from "../../say.js";
import { h, svg, times } from "../../ui/dom.js";
import { figure, shortFigure } from "../../words.js";

/** More labels than this would collide on a phone. */
const MOST_LABELS = 8;

/** @param {ReviewedTurn[]} turns */
export function fieldChart(turns) {
  // A win leaves no other code, but the secret itself is still one.
  const codes = [turns[0].codes_before, ...turns.map((turn) => Math.max(1, turn.codes_after))];
  const x = (/** @type {number} */ turn) => (100 * turn) / turns.length;
  const y = (/** @type {number} */ amount) => 100 - (100 * Math.log(amount)) / Math.log(codes[0]);
  const outline = codes.map((amount, turn) => `${x(turn)},${y(amount)}`).join(" ");
  const stride = Math.ceil(codes.length / MOST_LABELS);
  const points = codes.flatMap((amount, turn) => {
    if (turn % stride) return [];
    const at = { x: `${x(turn)}%`, y: `${y(amount)}%` };
    return [
      svg("circle", { cx: at.x, cy: at.y, r: 4.5 }),
      svg("text", { ...at, dx: turn ? 8 : 0, dy: -11, class: "value" }, shortFigure(amount)),
      svg("text", { x: at.x, y: "100%", dy: 22 }, turn || t("review-chart-start")),
    ];
  });
  const decades = times(Math.floor(Math.log10(codes[0])) + 1, (power) => `M0 ${y(10 ** power)}H100`);
  const shapes = svg(
    "svg",
    { viewBox: "0 0 100 100", preserveAspectRatio: "none" },
    svg("path", { d: decades.join("") }),
    svg("polygon", { points: `0,100 ${outline} 100,100` }),
    svg("polyline", { points: outline }),
  );
  const label = t("review-chart-heard", { figures: codes.map(figure).join("; ") });
  return h(
    "figure",
    { class: "field-chart" },
    svg("svg", { role: "img", "aria-label": label }, shapes, points),
    h("figcaption", {}, t("review-chart-caption")),
  );
}
