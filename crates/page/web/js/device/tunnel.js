/** While the server is away, the device answers whatever needs nothing that the server keeps. */
/** @import { Kept } from "../storage.js" */
/** @import { PlayStatistics } from "../types.js" */
import { site } from "../site.js";
import { ask } from "./ask.js";
import { lastIdentity, noteIdentity } from "./operator.js";

const NEEDS_NOTHING_KEPT = /^(whoami|rules|board|puzzle|path|run|progress|statistics|solve|explain)\b/;
const AWAY_STATUSES = [502, 503, 504];
/** A weak signal neither answers nor fails. Once that has shown, the server gets less time. */
const PATIENCE_MS = { present: 4000, away: 500 };

/** Fires `back` when the server answers again. */
export const tunnel = new EventTarget();
/** @type {keyof typeof PATIENCE_MS} */
let server = "present";

/**
 * @param {string} path
 * @param {{method: string, body?: string}} init
 * @param {Promise<Response>} fromServer
 */
export async function orFromDevice(path, { method, body }, fromServer) {
  const { kept } = site;
  const answered = fromServer
    .then((response) => (AWAY_STATUSES.includes(response.status) ? null : heard(path, response, kept)))
    .catch(() => null);
  if (!NEEDS_NOTHING_KEPT.test(path)) return (await answered) ?? fromServer;
  const patience = new Promise((giveUp) => setTimeout(giveUp, PATIENCE_MS[server]));
  const response = await Promise.race([answered, patience]);
  if (response instanceof Response) return response;
  server = "away";
  const identity = lastIdentity();
  if (!identity) return fromServer;
  if (path.startsWith("whoami")) return new Response(JSON.stringify(identity));
  // A guest sends the games to be counted.
  if (path === "statistics" && site.account)
    return (await lastStatistics(kept, body).catch(() => null)) ?? fromServer;
  return ask(method, `/api/${path}`, path === "progress" ? withStanding(body) : body).catch(() => fromServer);
}

/**
 * An account sends only what is new, so the device adds what the server last had.
 * @param {string} [body]
 */
function withStanding(body = "{}") {
  const sent = JSON.parse(body);
  for (const [name, had] of Object.entries(site.kept.load("standing", {})))
    sent[name] = Array.isArray(had) ? [...had, ...(sent[name] ?? [])] : Math.max(had, sent[name] ?? 0);
  return JSON.stringify(sent);
}

/**
 * What the server last counted for an account, with the calendar and its streak as of today.
 * @param {Kept} kept
 * @param {string} [body]
 */
async function lastStatistics(kept, body = "{}") {
  const had = kept.load("statistics", /** @type {PlayStatistics | null} */ (null));
  if (!had) return null;
  const { days } = had.daily;
  const daily_won = days.flatMap(({ date, won }) => (won ? date : []));
  const counted = await ask("POST", "/api/statistics", JSON.stringify({ ...JSON.parse(body), daily_won }));
  if (!counted.ok) return counted;
  return new Response(JSON.stringify({ ...had, daily: { ...(await counted.json()).daily, days } }));
}

/** @param {string} path @param {Response} response @param {Kept} kept Of whoever asked. */
async function heard(path, response, kept) {
  if (path === "progress" && response.ok) {
    const { saved, earned, recent } = await response.clone().json();
    if (saved) kept.save("standing", { ...earned, helped: recent });
  }
  if (path === "statistics" && response.ok && kept === site.kept && site.account)
    kept.save("statistics", await response.clone().json());
  if (path === "whoami") await noteIdentity(response);
  const wasAway = server === "away";
  server = "present";
  // Not for the replies that it leads to, or a slow server would be sent the progress without end.
  if (wasAway && path !== "progress" && path !== "statistics") tunnel.dispatchEvent(new Event("back"));
  return response;
}
