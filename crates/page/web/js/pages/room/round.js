/** A round: the usual table, with the others' key pegs beside it. */
/** @import { Game, Racer, Room } from "../../types.js" */
/** @import { Host } from "../../rooms/host.js" */
import { get } from "../../api.js";
import { resultCard, revealed } from "../../play/result.js";
import { playTable } from "../../play/table.js";
import { clock } from "../../rooms/news.js";
import { plates } from "../../rooms/pieces.js";
import { progress, roundName, timeInWords } from "../../rooms/words.js";
import { t } from "../../say.js";
import { tool } from "../../ui/controls.js";
import { announce, fill, h } from "../../ui/dom.js";
import { playerName } from "../../ui/layout.js";

/** How many rivals the line above a phone's board has room for. */
const IN_THE_STRIP = 3;
const PLATES = 12;

/** Those who are furthest along come first. @param {Racer} racer */
const lead = ({ status, key_pegs }) => {
  const { black = 0, white = 0 } = key_pegs.at(-1) ?? {};
  return status === "playing" || status === "won" ? 2 * black + white : -1;
};

/** @param {Room} room @param {Host | null} host @param {AbortSignal} signal */
export async function round(room, host, signal) {
  const time = clock(room, signal);
  /** @type {Game} */
  const game = await get(`games/${room.game_id}`, signal);
  const waiting = h("span");
  const { element, head, side } = playTable({ game }, signal, {
    match: {
      title: room.rounds > 1 ? t("race-round", { round: room.round }) : roundName(room),
      tools: host ? [tool("stop", t("race-end"), () => host.stop())] : [],
      hints: room.hints,
      coach: room.coach,
      resigning: t("race-resigning"),
      result: (ended) =>
        resultCard(ended, h("p", {}, ended.status !== "won" && `${revealed(ended)} `, waiting)),
    },
  });
  const [list, more] = [h("ul", { class: "rivals" }), h("p", { class: "muted" })];
  // The list says the same in full.
  const strip = h("div", { class: "strip", "aria-hidden": "true" });
  element.classList.add("race");
  if (time) head.querySelector("h1")?.after(time);
  head.append(strip);
  side.prepend(h("section", {}, h("h2", {}, t("race-others")), list, more));
  if (host) side.append(h("details", {}, h("summary", {}, t("room-host")), host.tools("room")));
  if (!game.finished)
    announce(
      t("race-begun", {
        round: room.round,
        rounds: room.rounds,
        timed: Boolean(room.seconds),
        time: timeInWords(room.seconds ?? 0),
      }),
    );

  /** @param {Room} now */
  function show(now) {
    const others = now.players?.filter(({ player }) => player !== now.player) ?? [];
    const unlisted = now.seats - 1 - others.length;
    const rivals = others.toSorted((a, b) => lead(b) - lead(a));
    fill(
      list,
      rivals.map((racer) =>
        h(
          "li",
          { class: racer.status },
          playerName(racer),
          h("small", {}, progress(racer)),
          plates(now, racer, PLATES),
        ),
      ),
    );
    more.textContent = others.length
      ? unlisted
        ? t("race-more", { count: unlisted })
        : ""
      : t("race-alone");
    fill(
      strip,
      rivals
        .slice(0, IN_THE_STRIP)
        .map((racer) =>
          h(
            "span",
            { class: racer.status },
            playerName(racer),
            plates(now, racer, rivals.length > 1 ? 1 : 5),
          ),
        ),
    );
    const playing =
      now.playing - Number(now.players?.find(({ player }) => player === now.player)?.status === "playing");
    waiting.textContent = playing ? t("race-waiting", { count: playing }) : "";
  }
  return { element, show };
}
