/** The map: a land for each part, with its stages along a winding trail and its game at the end. */
/** @import { LearningProgress, Path } from "../../types.js" */
/** @import { Child } from "../../ui/dom.js" */
import {
  HUES,
  MOST_STARS,
  nextAddress,
  nextInWords,
  stageAddress,
  star,
  stars,
} from "../../learning/path.js";
import { t } from "../../say.js";
import { h, svg } from "../../ui/dom.js";
import { door, emblem } from "../../ui/doors.js";
import { banner, toss } from "../../ui/layout.js";

/** Where stop after stop stands, in hundredths of the land's width. */
const BENDS = [30, 62, 74, 42, 24, 56, 72];

/** @typedef {LearningProgress["path"]} Standing */
/**
 * @typedef {object} Stop
 * @property {string} href
 * @property {string} title
 * @property {Child} face
 * @property {Child} below
 * @property {"done" | "open" | "shut"} state
 * @property {boolean} current
 * @property {number} share How much of it is solved, from 0 to 1.
 */

/** @param {Path} path @param {Standing} standing @param {number} bestRun */
export function mapPage(path, standing, bestRun) {
  const { next } = standing;
  const lands = path.parts.map((part, index) => {
    const stops = path.stages.flatMap((stage, place) =>
      stage.part === part.id ? stopsAt(path, place, standing) : [],
    );
    return land(part.title, index, stops);
  });
  const run = door({
    href: "#/run",
    hue: "coral",
    picture: emblem("endless"),
    title: t("run-title"),
    text: bestRun ? t("run-door-best", { count: bestRun }) : t("run-door"),
  });
  const tally = h(
    "p",
    { class: "score" },
    star(),
    h("b", {}, standing.stars),
    h("small", {}, t("path-most-stars", { count: standing.most_stars })),
  );
  const onward =
    next &&
    door({
      href: nextAddress(standing),
      hue: "teal",
      picture: emblem("play"),
      title: standing.stars ? t("path-go-on") : t("path-start-here"),
      text: nextInWords(standing),
    });
  const puzzles = door({
    href: "#/puzzles",
    hue: "violet",
    picture: emblem("piece"),
    title: t("puzzles-title"),
    text: t("path-puzzles-door"),
  });
  const lead = next ? t("path-lead") : t("path-lead-finished");
  return h(
    "div",
    { class: "page journey" },
    h("div", { class: "stack" }, banner(t("path-title"), lead, tally), onward, puzzles),
    h("div", { class: "lands" }, lands, run),
  );
}

/** A stage, and the game that follows it if one does. @param {Path} path @param {number} place @param {Standing} standing @returns {Stop[]} */
function stopsAt(path, place, { stages, next }) {
  const { id, title, game } = path.stages[place];
  const { stars: earned, open, done, game_won } = stages[place];
  const sum = earned.reduce((all, some) => all + some);
  const average = stars(Math.floor(sum / earned.length));
  average.setAttribute("aria-label", t("path-stars", { count: sum, most: MOST_STARS * earned.length }));
  const isNext = next?.stage === id;
  /** @type {Stop} */
  const stage = {
    href: stageAddress(id),
    title,
    face: open ? place + 1 : emblem("lock"),
    below: open && average,
    state: done ? "done" : open ? "open" : "shut",
    current: isNext && Boolean(next.puzzle),
    share: earned.filter(Boolean).length / earned.length,
  };
  if (!game) return [stage];
  return [
    stage,
    {
      href: stageAddress(id),
      title: t("path-game"),
      face: emblem("cup"),
      below: game_won && h("small", { "aria-hidden": "true" }, t("path-won")),
      state: game_won ? "done" : done ? "open" : "shut",
      current: isNext && !next.puzzle,
      share: Number(game_won),
    },
  ];
}

/** @param {string} title @param {number} index @param {Stop[]} stops */
function land(title, index, stops) {
  const x = (/** @type {number} */ place) => {
    const bend = BENDS[place % BENDS.length];
    return index % 2 ? 100 - bend : bend;
  };
  const legs = stops.slice(1).map(({ state }, from) =>
    svg("path", {
      class: state !== "shut" && "trodden",
      d: `M${x(from)} ${from + 0.5}C${x(from)} ${from + 1.1} ${x(from + 1)} ${from + 0.9} ${x(from + 1)} ${from + 1.5}`,
    }),
  );
  const items = stops.map(({ href, title, face, below, state, current, share }, place) =>
    h(
      "li",
      { class: x(place) > 50 ? `${state} far` : state, "--x": x(place), "--share": share },
      h(
        "a",
        // Further on, the map opens where the player is.
        { href, "aria-current": current && "step", "data-start": current && (index > 0 || place > 2) },
        h("span", { class: "stone", "aria-hidden": "true" }, h("span", {}, face)),
        h(
          "span",
          { class: "sign" },
          h("b", {}, title),
          h("span", { class: "unseen" }, t("comma"), t("path-state", { state }), " "),
          below,
        ),
      ),
    ),
  );
  return h(
    "section",
    { class: `land ${HUES[index % HUES.length]}` },
    h(
      "header",
      {},
      h("div", {}, h("small", {}, t("path-part", { number: index + 1 })), h("h2", {}, title)),
      toss(index),
    ),
    h(
      "div",
      { class: "trail" },
      svg(
        "svg",
        { viewBox: `0 0 100 ${stops.length}`, preserveAspectRatio: "none", "aria-hidden": "true" },
        legs,
      ),
      h("ol", {}, items),
    ),
  );
}
