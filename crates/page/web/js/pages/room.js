/** A room as one of its players sees it. Each phase is a page of its own. */
/** @import { Room, Visit } from "../types.js" */
import { doneAt, playingAt } from "../library.js";
import { chooseLanguage } from "../preferences.js";
import { Host } from "../rooms/host.js";
import { keep } from "../rooms/keys.js";
import { arrive, follow, look } from "../rooms/live.js";
import { news } from "../rooms/news.js";
import { t } from "../say.js";
import { linkButton, tool } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { actions } from "../ui/layout.js";
import { door, lobby } from "./room/lobby.js";
import { results } from "./room/results.js";
import { round } from "./room/round.js";

/** A phone is sent no more players than these unless it asks, since it hears of every move. */
const LISTED = 30;

/** @param {Visit} visit */
export default async function roomPage(visit) {
  const { query, signal } = visit;
  const keys = await arrive("room", visit);
  const { code } = keys;
  const key = keys.seat ?? keys.offered;
  const seated = { code, key, limit: keys.host || "all" in query ? undefined : LISTED };
  const own = key ? await look(seated, signal) : null;
  if (own ? !keys.seat : keys.seat) keep(code, own ? { seat: key, offered: undefined } : { seat: undefined });
  const room = own ?? /** @type {Room} */ (await look({ code }, signal));

  signal.throwIfAborted();
  (own && room.status !== "finished" ? playingAt : doneAt)(`#/room/${code}`);

  const host = keys.host ? new Host(room, keys.host, signal) : null;
  const phase = own ? await seat(room, host, visit) : door(room, Boolean(keys.seat), signal);
  const told = news(room, signal);
  phase.element.append(told.element);
  // The menu would lead to the assistant.
  const isMenuless = !host && (room.class || room.status === "playing");
  phase.element.classList.toggle("menuless", isMenuless);
  if (isMenuless) addLanguageSwitch(phase.element);
  if (isMenuless && room.status === "finished")
    phase.element.append(actions(linkButton(t("room-play-alone"), "#/")));
  phase.show(room);
  follow(own ? seated : { code }, room, signal, (next) => {
    for (const part of [phase, told, host]) part?.show(next);
  });
  return phase.element;
}

/** The menu has one, and has gone. @param {HTMLElement} page */
function addLanguageSwitch(page) {
  const globe = tool("globe", t("switch-language"), chooseLanguage, "language");
  const tools = page.querySelector(".tools");
  if (tools) tools.append(globe);
  else page.prepend(h("div", { class: "language-corner" }, globe));
}

/** @param {Room} room @param {Host | null} host @param {Visit} visit */
async function seat(room, host, visit) {
  if (room.lesson && room.round) return (await import("./room/lesson.js")).lesson(room, visit);
  return { lobby, playing: round, between: results, finished: results }[room.status](
    room,
    host,
    visit.signal,
  );
}
