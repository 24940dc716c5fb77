/** Turns `sheet.html` into the sheet of puzzles that its query names. */
import { language, t, withWords } from "../say.js";

const query = new URLSearchParams(location.search);
query.set("lang", language);
document.title = t("sheet-title");

try {
  const { answer } = await withWords(() => import("./engine.js"));
  const reply = await answer({ method: "GET", url: `/api/puzzle/sheet?${query}` });
  if ("need" in reply) throw new TypeError();
  if (reply.status !== 200) throw new Error(JSON.parse(reply.body).error.message);
  document.documentElement.replaceWith(
    new DOMParser().parseFromString(reply.body, "text/html").documentElement,
  );
} catch (error) {
  document.querySelector("p")?.replaceChildren(error instanceof Error ? error.message : String(error));
}
