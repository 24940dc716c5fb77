/** What the engine's lessons are called. */
import { t } from "../say.js";

const IDS = [
  "blacks",
  "counting",
  "whites",
  "missing",
  "compare-holes",
  "compare-colors",
  "add-rows",
  "suppose",
];

/** @type {Record<string, {title: string}>} */
export const LESSONS = Object.fromEntries(
  IDS.map((lesson) => [lesson, { title: t("lesson-title", { lesson }) }]),
);
