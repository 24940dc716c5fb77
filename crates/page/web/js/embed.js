/** The page on somebody's own site: only a board or a puzzle, which tells its parent how it ended. */
/** @import { Route } from "./routes.js" */
import { connection } from "./api.js";
import { current } from "./library.js";
import { loadStyle, readdress } from "./router.js";
import { site } from "./site.js";

const SHOWN = ["", "new", "game", "puzzle"];
/** Any of these in the query asks for a puzzle. */
const OF_PUZZLES = ["puzzle", "level", "lesson"];
const OF_THE_PAGE = ["embed", "theme", "debug", "puzzle", "lang"];

/** A move that is sent again is answered again. @type {Set<string>} */
const told = new Set();

/** @param {Record<string, Route>} routes */
export async function embed(routes) {
  document.documentElement.classList.add("embedded");
  connection.onReply = tellParent;
  const query = new URLSearchParams(location.search);
  const isPuzzle = OF_PUZZLES.some((name) => query.has(name));
  for (const name of OF_THE_PAGE) query.delete(name);
  if (!isPuzzle) site.kept.save("current", { ...current(), settings: Object.fromEntries(query) });
  else if (!location.hash) readdress(`#/puzzle?${query}`);
  await loadStyle("embed");
  return Object.fromEntries(SHOWN.map((name) => [name, routes[name]]));
}

/**
 * Any site may be the parent, so it hears neither the game's id nor its code.
 * @param {string} path
 * @param {any} reply
 */
function tellParent(path, reply) {
  const type = "mastermind:finished";
  if (path === "puzzle/answer" && reply.solved)
    parent.postMessage({ type, kind: "puzzle", status: "won" }, "*");
  if (!/^games\/[^/]+\/(guess|resign)$/.test(path) || !reply.finished || told.has(reply.game_id)) return;
  told.add(reply.game_id);
  const { status, guesses_used, hints_used, score = 0 } = reply;
  parent.postMessage({ type, kind: "game", status, guesses_used, hints_used, score }, "*");
}
