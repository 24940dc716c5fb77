/** Help with a game played elsewhere: guesses and key pegs in, the next guess out. */
/** @import { Visit } from "../types.js" */
import { boardPicker } from "../board/picker.js";
import { CLASSIC, boardFor } from "../board/settings.js";
import { t } from "../say.js";
import { site } from "../site.js";
import { h } from "../ui/dom.js";
import { page } from "../ui/layout.js";
import { Worksheet } from "./assistant/worksheet.js";

/** @param {Visit} visit */
export default async function assistantPage({ query, signal }) {
  if (!site.offers("solve")) throw new Error(t("assistant-off"));
  const board = await boardFor(
    Object.keys(query).length ? query : site.kept.load("assistant", CLASSIC),
    signal,
  );
  const bench = h("div", { class: "bench" });
  let sheet = new Worksheet(board, bench, signal);
  await sheet.consult();
  const picker = boardPicker("assistant", board, signal, (chosen) => {
    sheet.close();
    sheet = new Worksheet(chosen, bench, signal);
    sheet.consult();
  });
  return page(t("assistant-title"), t("assistant-lead"), picker, bench);
}
