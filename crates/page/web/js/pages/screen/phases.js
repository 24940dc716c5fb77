/** What the projector shows in each phase of a room. */
/** @import { Racer, Room } from "../../types.js" */
/** @import { Child } from "../../ui/dom.js" */
import { code, medal } from "../../board/pieces.js";
import { clock } from "../../rooms/news.js";
import { BEST, bestOf, byName, joinCode, plates, qrCode } from "../../rooms/pieces.js";
import { topicTitle } from "../../rooms/topics.js";
import { ordinal, progress, roundName, roundOver, terms, winners } from "../../rooms/words.js";
import { rich, t } from "../../say.js";
import { fill, h } from "../../ui/dom.js";
import { unreachable } from "../../ui/link.js";
import { shownName } from "../../words.js";

const MEDALS = ["gold", "silver", "bronze"];
/** With more players than these, each has one line and not two. */
const TWO_LINES = 48;

/** Its width in letters, of which a capital takes more, and a character of Chinese two. @param {string} text */
const width = (text) =>
  [...text].reduce(
    (sum, it) => sum + (/[\u2e80-\u{10ffff}]/u.test(it) ? 2 : /[\p{Lu}mw]/u.test(it) ? 1.4 : 1),
    0,
  );

/** A long name is set smaller, since two that were cut short could read the same. @param {Racer} racer */
const fitted = ({ player }) =>
  h(
    "span",
    { class: "player", "--letters": width(player), "--word": Math.max(...player.split(" ").map(width)) },
    h("bdi", {}, shownName(player)),
  );

/** A tile for every player, each as large as their number allows. */
function wall() {
  const element = h("ol", { class: "wall" });
  /** @param {Racer[]} racers @param {number} shape How many lines to a column. @param {(racer: Racer) => Child} content */
  function show(racers, shape, content) {
    const columns = Math.max(1, Math.round(Math.sqrt(racers.length / shape)));
    element.style.setProperty("--columns", `${columns}`);
    element.style.setProperty("--lines", `${Math.max(1, Math.ceil(racers.length / columns))}`);
    fill(
      element,
      racers.map((racer) => h("li", { class: racer.status }, h("div", {}, content(racer)))),
    );
  }
  return { element, show };
}

/** @param {Room} room */
export function wayIn(room) {
  if (room.local_only) return h("div", { class: "way-in closed" }, joinCode(room), unreachable());
  const site = room.url.replace(/^\w+:\/\/|\/#.*/g, "");
  return h(
    "div",
    { class: "way-in" },
    qrCode(room),
    joinCode(room),
    h("p", {}, rich("screen-way-in", { address: h("b", { dir: "ltr" }, `${site}/#/rooms`) })),
  );
}

/** @param {Room} room */
export function lobby(room) {
  const names = wall();
  return {
    title: room.lesson ? t("screen-join-lesson") : t("screen-join-race"),
    beside: h("p", { class: "terms" }, terms(room)),
    body: h("div", { class: "stage" }, wayIn(room), names.element),
    show: (/** @type {Room} */ now) => names.show(now.players ?? [], 3.5, fitted),
  };
}

/** @param {Room} room @param {AbortSignal} signal */
export function race(room, signal) {
  const lanes = wall();
  /** @param {Room} now */
  function show(now) {
    const roomy = now.seats <= TWO_LINES;
    const shown = roomy ? Math.max(2, Math.floor(10 / Math.ceil(now.config.pegs / 2))) : 1;
    /** @param {Racer} racer */
    const lane = (racer) => [
      fitted(racer),
      (roomy || racer.status !== "won") && plates(now, racer, shown),
      racer.status === "won" &&
        h(
          "span",
          { class: "used", role: "img", "aria-label": progress(racer) },
          racer.guesses_used + racer.hints_used,
        ),
    ];
    lanes.element.classList.add("lanes");
    lanes.element.classList.toggle("roomy", roomy);
    lanes.show(byName(now.players), roomy ? 1.2 : 2.4, lane);
  }
  return { title: roundName(room), beside: clock(room, signal), body: lanes.element, show };
}

/**
 * The total of all, over those of the best five who are not shown elsewhere.
 * @param {(racer: Racer) => Child} line
 */
function together(line) {
  const [total, list, more] = [h("div", { class: "total" }), wall(), h("p", { class: "more" })];
  /** @param {Room} room @param {Child} sum @param {number} elsewhere */
  function show(room, sum, elsewhere = 0) {
    const { best, level } = bestOf(room);
    fill(total, sum);
    list.show(best.slice(elsewhere), Infinity, line);
    if (level) more.textContent = t("screen-level", { count: level });
    else
      more.textContent =
        best.length === BEST && room.seats > BEST ? t("screen-best", { count: room.seats }) : "";
  }
  return { element: h("div", { class: "together" }, total, list.element, more), show };
}

/** @param {Racer} racer @param {string} label */
const score = ({ points }, label) => h("span", { class: "used", role: "img", "aria-label": label }, points);

/** @param {Room} room */
export function standings(room) {
  const finished = room.status === "finished";
  const podium = h("ol", { class: "podium" });
  const rest = together((racer) => [
    h("span", { class: "rank" }, racer.rank),
    fitted(racer),
    score(racer, t("race-points", { count: racer.points })),
  ]);
  /** @param {Racer} racer */
  const step = (racer) =>
    h(
      "li",
      { "--rank": racer.rank },
      fitted(racer),
      h(
        "div",
        {},
        h("b", {}, medal(MEDALS[racer.rank - 1]), ordinal(racer.rank)),
        t("race-points", { count: racer.points }),
      ),
    );
  /** @param {Room} now */
  function show(now) {
    const steps = bestOf(now).best.slice(0, finished ? MEDALS.length : 0);
    fill(podium, steps.map(step));
    const sum = now.total_points
      ? [h("b", {}, t("race-points", { count: now.total_points })), h("p", {}, t("screen-together"))]
      : [h("b", {}, t("screen-hard")), h("p", {}, t("screen-hard-text"))];
    rest.show(now, sum, steps.length);
  }
  return {
    title: finished ? winners(room) : roundOver(room),
    beside: h(
      "p",
      { class: "solution" },
      t("race-code"),
      " ",
      code(room.palette, room.secret?.letters ?? ""),
    ),
    body: h("div", { class: "stage" }, podium, rest.element),
    show,
  };
}

/** @param {Room} room @param {AbortSignal} signal */
export function lesson(room, signal) {
  const way = wayIn(room);
  const best = together((racer) => [
    fitted(racer),
    score(racer, t("screen-solved", { count: racer.points })),
  ]);
  /** @param {Room} now */
  function show(now) {
    const [value, max] = [now.total_points, now.seats * (now.lesson?.puzzles ?? 0)];
    const sum = [
      h("b", {}, t("screen-puzzles-solved", { count: value })),
      h("progress", { value, max, "aria-label": t("screen-progress") }),
      h("p", {}, t("screen-of-all", { count: max })),
    ];
    best.show(
      now,
      value ? sum : h("b", {}, now.status === "playing" ? t("screen-no-hurry") : t("screen-none-solved")),
    );
    way.hidden = now.locked || now.status !== "playing";
  }
  return {
    title: room.status === "playing" && room.lesson ? topicTitle(room.lesson) : t("class-over"),
    beside: clock(room, signal),
    body: h("div", { class: "stage" }, way, best.element),
    show,
  };
}
