/** A lesson's address leads to the stage of the path where it begins. */
/** @import { Visit } from "../types.js" */
import { loadPath, stageAddress } from "../learning/path.js";
import { redirect } from "../router.js";
import { t } from "../say.js";

/** @param {Visit} visit */
export default async function learnPage({ id, signal }) {
  if (!id) return redirect("#/path");
  const stage = (await loadPath(signal)).stages.find(({ lesson }) => lesson === id);
  if (!stage) throw new Error(t("path-no-lesson"));
  return redirect(stageAddress(stage.id));
}
