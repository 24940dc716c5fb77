/** What changes in a room, for those who cannot see it: the clock's last moments, and the others. */
/** @import { Racer, Room } from "../types.js" */
import { t } from "../say.js";
import { h } from "../ui/dom.js";
import { keysInWords, sentences } from "../words.js";
import { isolated, names, onAClock, timeInWords } from "./words.js";

/** A class makes several moves a second, so they are gathered for this long. */
const PAUSE_MS = 8000;
const WARNINGS = [60, 10];
const TICK_MS = 250;

const liveRegion = () => h("p", { class: "unseen room-news", "aria-live": "polite" });

/** @param {Room} first @param {AbortSignal} signal */
export function news(first, signal) {
  const element = liveRegion();
  let [told, latest, pausing] = [first, first, false];

  function tell() {
    const text = signal.aborted ? "" : difference(told, latest);
    [told, pausing] = [latest, Boolean(text)];
    if (!text) return;
    element.textContent = text;
    setTimeout(tell, PAUSE_MS);
  }

  /** @param {Room} room */
  function show(room) {
    latest = room;
    if (!pausing) tell();
  }
  return { element, show };
}

/** @param {Room} before @param {Room} after */
function difference(before, after) {
  const earlier = new Map(before.players?.map((racer) => [racer.player, racer]));
  const others = after.players?.filter(({ player }) => player !== after.player) ?? [];
  /** @param {(racer: Racer, was: Racer | undefined) => boolean} test */
  const those = (test) => others.filter((racer) => test(racer, earlier.get(racer.player)));
  const joined = after.seats > before.seats ? those((_, was) => !was) : [];
  const cracked = those(({ status }, was) => status === "won" && was?.status !== "won");
  const [rival] = others.length === 1 ? those((it, was) => it.guesses_used > (was?.guesses_used ?? 0)) : [];
  const keys = rival?.status !== "won" && rival?.key_pegs.at(-1);
  return sentences([
    joined.length > 0 && t("news-joined", { count: joined.length, names: names(joined) }),
    after.seats !== before.seats && t("news-here", { count: after.seats }),
    keys &&
      t("news-row", {
        name: isolated(rival.player),
        row: rival.guesses_used,
        keys: keysInWords(keys, after.config),
      }),
    cracked.length > 0 && t("news-cracked", { count: cracked.length, names: names(cracked) }),
    after.playing < before.playing && others.length > 1 && t("news-playing", { count: after.playing }),
  ]);
}

/**
 * The time left by the server's clock, whatever this device's says; nothing without a clock.
 * @param {Room} room Just received.
 * @param {AbortSignal} signal
 */
export function clock({ ends_at, time }, signal) {
  if (!ends_at) return null;
  const end = Date.now() + Date.parse(ends_at) - Date.parse(time);
  const [face, warning] = [h("span", { role: "timer", "aria-label": t("news-clock") }), liveRegion()];
  let shown = -1;

  function tick() {
    const left = Math.max(0, Math.ceil((end - Date.now()) / 1000));
    if (!signal.aborted) setTimeout(tick, TICK_MS);
    if (left === shown) return;
    const passed = WARNINGS.findLast((mark) => left <= mark && shown > mark);
    if (passed) warning.textContent = t("news-time-left", { time: timeInWords(passed) });
    face.textContent = onAClock((shown = left));
    face.classList.toggle("late", left <= Math.min(...WARNINGS));
  }
  tick();
  return h("div", { class: "clock" }, face, warning);
}
