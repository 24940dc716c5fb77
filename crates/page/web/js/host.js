/** Where the page finds itself, and so who answers its requests: a server, or the engine on this device. */
import { firstReplies, inLanguage, withWords } from "./say.js";

const query = new URLSearchParams(location.search);
const asked = (/** @type {string} */ name) => query.get(name)?.toLowerCase() === "true";

/** The static site, which has no server at all. */
export const standalone = document.documentElement.hasAttribute("data-standalone");
/** A server's page in a frame is always the bare board, so that no other site can dress up an account's pages. */
export const embedded = asked("embed") || (!standalone && top !== self);
/** A server's page on which games are played apart from that server. */
export const besideServer = !standalone && !embedded && asked("device");
export const onDevice = standalone || besideServer;

/** A server's page whose files, the engine among them, the service worker has stored. */
export const canOutlastServer = () => !onDevice && !embedded && Boolean(navigator.serviceWorker?.controller);

const SERVERS_PAGES = ["rooms", "room", "screen", "report", "scores", "rankings", "account", "signup"];
const GAMES_PAGES = ["", "new", "game", "games", "review", "boards", "rules", "how"];

/** @param {string} name A route's. */
export const hasPage = (name) => !standalone || !SERVERS_PAGES.includes(name);

/** Beside a server only the games are apart: any other page leads back to it. @param {string} name */
export const leadsToServer = (name) => besideServer && !GAMES_PAGES.includes(name);

/**
 * `fetch` for the API.
 * @param {string} path What follows `api/`.
 * @param {RequestInit & {method: string, body?: string}} init
 * @returns {Promise<Response>}
 */
export async function request(path, init) {
  if (Object.hasOwn(firstReplies, path)) return new Response(JSON.stringify(firstReplies[path]));
  if (onDevice)
    return (await withWords(() => import("./device/ask.js"))).ask(init.method, `/api/${path}`, init.body);
  const fromServer = fetch(inLanguage(`api/${path}`), {
    ...init,
    credentials: embedded ? "omit" : "same-origin",
  });
  if (!canOutlastServer()) return fromServer;
  fromServer.catch(() => {}); // It may fail before it is awaited.
  return (await withWords(() => import("./device/tunnel.js"))).orFromDevice(path, init, fromServer);
}
