/** A room on a projector. It asks for no game, so it has no guess to show, and it names nobody for doing badly. */
/** @import { Room, Visit } from "../types.js" */
import { Host } from "../rooms/host.js";
import { arrive, follow, look } from "../rooms/live.js";
import { news } from "../rooms/news.js";
import { headCount } from "../rooms/words.js";
import { t } from "../say.js";
import { button, linkButton } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { actions } from "../ui/layout.js";
import { lesson, lobby, race, standings, wayIn } from "./screen/phases.js";

/** @param {Visit} visit */
export default async function screenPage(visit) {
  const { query, signal } = visit;
  const keys = await arrive("screen", visit);
  const access = { code: keys.code, key: keys.host ?? keys.seat };
  const room = access.key && (await look(access, signal));
  if (!room || (room.lesson && !keys.host)) throw new Error(t("screen-hosts-only"));
  if (keys.host && (query.puzzle || query.example))
    return (await import("./screen/walk.js")).walkThrough(room, keys.host, visit);

  const host = keys.host ? new Host(room, keys.host, signal) : null;
  const draw =
    room.lesson && room.round
      ? lesson
      : { lobby, playing: race, between: standings, finished: standings }[room.status];
  const phase = draw(room, signal);
  const [told, tally, late, walks] = [
    news(room, signal),
    h("p", { class: "head-count" }),
    wayIn(room),
    actions(),
  ];
  const element = h(
    "div",
    { class: `screen menuless ${room.status}` },
    h("header", {}, h("h1", {}, phase.title), phase.beside, tally),
    phase.body,
    h("footer", {}, !phase.body.querySelector(".way-in") && late, walks, controls(host)),
    told.element,
  );
  const example = linkButton(t("screen-example"), `#/screen/${room.code}?example=1`);
  const hardest = linkButton(t("screen-hardest"), "");
  fill(walks, room.lesson && [example, hardest]);

  /** @param {Room} now */
  function show(now) {
    tally.textContent = whoIsHere(now);
    late.hidden = now.locked || now.status === "finished";
    hardest.hidden = !now.lesson?.hardest;
    hardest.href = `#/screen/${now.code}?puzzle=${now.lesson?.hardest}`;
    for (const part of [phase, told, host]) part?.show(now);
  }
  show(room);
  follow(access, room, signal, show);
  return element;
}

/** @param {Room} room */
function whoIsHere({ seats, status, locked, lesson, players: racers = [] }) {
  const players = t("room-players", { count: seats });
  if (lesson || status === "lobby")
    return headCount(lesson ? t("room-pupils", { count: seats }) : players, locked);
  const cracked = racers.filter((racer) => racer.status === "won").length;
  return cracked && status !== "finished" ? t("screen-cracked", { count: cracked, seats }) : players;
}

/** @param {Host | null} host */
function controls(host) {
  const toggle = () =>
    document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  const sheet = h("dialog", { "aria-label": t("room-host"), class: "host" });
  fill(sheet, host?.tools("screen"), actions(button(t("dialog-close"), () => sheet.close(), "primary")));
  return actions(
    document.fullscreenEnabled && button(t("screen-full"), toggle),
    host && [button(t("screen-tools"), () => sheet.showModal()), sheet, host.nextButton()],
  );
}
