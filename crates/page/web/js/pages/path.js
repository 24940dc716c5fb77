/** The path: its map, a stage, or one of a stage's puzzles. */
/** @import { Visit } from "../types.js" */
import { loadPath } from "../learning/path.js";
import { progress } from "../learning/progress.js";
import { t } from "../say.js";
import { site } from "../site.js";
import { mapPage } from "./path/map.js";
import { pathPuzzle } from "./path/puzzle.js";
import { stagePage } from "./path/stage.js";

/** @param {Visit} visit */
export default async function pathPage({ id, query, signal }) {
  const [path, { path: standing, earned }] = await Promise.all([loadPath(signal), progress(signal)]);
  if (earned.boards_won.includes(site.kept.load("closing", { part: "" }).part))
    site.kept.save("closing", null);
  if (!id) return mapPage(path, standing, earned.best_run);
  const place = path.stages.findIndex((stage) => stage.id === id);
  if (place < 0) throw new Error(t("path-no-stage"));
  if (!query.puzzle) return stagePage(path, place, standing, signal);
  return pathPuzzle(path, place, Number(query.puzzle), standing, signal);
}
