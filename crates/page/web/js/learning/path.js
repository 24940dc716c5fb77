/** The path's addresses, its stars, and the way on along it. */
/** @import { LearningProgress, Path, PathStage, Settings } from "../types.js" */
import { get } from "../api.js";
import { t } from "../say.js";
import { h, times } from "../ui/dom.js";

/** The parts take these in turn. */
export const HUES = ["teal", "azure", "plum", "coral", "violet"];
export const MOST_STARS = 3;

/** @type {Path | undefined} */
let path;

/** @param {AbortSignal} signal @returns {Promise<Path>} */
export const loadPath = async (signal) => (path ??= await get("path", signal));

/** @param {string} stage @param {number} [puzzle] From 1. */
export const stageAddress = (stage, puzzle) => `#/path/${stage}${puzzle ? `?puzzle=${puzzle}` : ""}`;

/**
 * A stage that has not been begun opens on its idea.
 * @param {LearningProgress["path"]} standing
 */
export function nextAddress({ next }) {
  if (!next) return "#/run";
  return stageAddress(next.stage, next.puzzle && next.puzzle > 1 ? next.puzzle : undefined);
}

/** The engine's arguments as they stand in an address. @param {object} given @returns {Settings} */
export const asSettings = (given) =>
  Object.fromEntries(Object.entries(given).map(([name, value]) => [name, `${value}`]));

/** @param {Path} path @param {PathStage} stage */
export const hueOf = ({ parts }, stage) => HUES[parts.findIndex(({ id }) => id === stage.part) % HUES.length];

/** @param {boolean} [earned] */
export const star = (earned = true) => h("span", { class: earned ? "star earned" : "star" });

/** @param {number} earned */
export function stars(earned) {
  const label = t("path-stars", { count: earned, most: MOST_STARS });
  return h(
    "span",
    { class: "stars", role: "img", "aria-label": label },
    times(MOST_STARS, (index) => star(index < earned)),
  );
}

/** @param {LearningProgress["path"]} standing */
export function nextInWords({ next, stages }) {
  if (!next) return t("run-door");
  if (!next.puzzle) return t("path-next-game");
  return t("path-next-stage", {
    number: stages.findIndex(({ id }) => id === next.stage) + 1,
    title: next.title,
  });
}
