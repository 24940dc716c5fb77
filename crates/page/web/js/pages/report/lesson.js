/** A lesson's report: what to teach next, who is stuck, and pupils by techniques. */
/** @import { Grasp, LessonReport, PupilReport, PupilTechnique, PuzzleOutcome, Room } from "../../types.js" */
/** @import { Child } from "../../ui/dom.js" */
import { techniqueTitle } from "../../rooms/topics.js";
import { isolated } from "../../rooms/words.js";
import { rich, t } from "../../say.js";
import { h } from "../../ui/dom.js";
import { aside, card, columns, dataTable, playerName } from "../../ui/layout.js";
import { listed } from "../../words.js";

/** Each has a sign, so that it prints in black and white. @type {Record<PuzzleOutcome, [string, string]>} */
const OUTCOMES = {
  unaided: ["✓", t("report-unaided")],
  retried: ["2", t("report-retried")],
  helped: [t("report-helped-sign"), t("report-helped")],
  trying: ["?", t("report-trying")],
  skipped: ["→", t("report-skipped")],
  untouched: ["·", t("report-untouched")],
};

/** @type {Record<Grasp, string>} */
const GRASPS = {
  on_track: t("report-on-track"),
  mixed: t("report-mixed"),
  needs_practice: t("report-needs-practice"),
  unclear: t("report-unclear"),
  too_few: t("report-too-few"),
};

/** @typedef {[heading: string, cell: (pupil: PupilReport) => Child]} Column */

/** @param {Room} room @param {LessonReport} report */
export function lessonReport(room, report) {
  const { pupils, techniques, puzzles } = report;
  /** @type {Column[]} */
  const byTechnique = techniques.map(({ technique }, place) => [
    techniqueTitle(technique),
    (pupil) => grasp(pupil.techniques[place]),
  ]);
  return [
    columns(card(t("report-next"), advice(report)), room.status === "playing" && stuck(pupils)),
    card(
      t("report-pupils"),
      h(
        "div",
        { class: "wide", tabindex: 0, role: "group", "aria-label": t("report-table") },
        dataTable(
          pupils,
          [
            [t("report-pupil"), playerName],
            ...byTechnique,
            [t("report-each"), ({ outcomes }) => h("span", { class: "marks" }, outcomes.map(mark))],
          ],
          t("report-nobody"),
        ),
      ),
      h(
        "ul",
        { class: "marks-key" },
        Object.entries(OUTCOMES).map(([outcome, [sign, meaning]]) =>
          h("li", {}, h("i", { class: `mark ${outcome}` }, sign), meaning),
        ),
      ),
      aside(t("report-lesson-note")),
    ),
    card(
      t("room-puzzles-title"),
      dataTable(puzzles, [
        [t("report-puzzle"), ({ number, shown }) => (shown ? t("report-shown", { number }) : number)],
        [t("report-technique"), ({ technique }) => techniqueTitle(technique)],
        [t("report-unaided-column"), ({ unaided }) => unaided, "number"],
        [t("report-trouble"), ({ trouble }) => trouble, "number"],
        [
          t("report-projector"),
          ({ number }) => [
            h("a", { href: `#/screen/${room.code}?puzzle=${number}` }, t("report-this")),
            h("a", { href: `#/screen/${room.code}?example=${number}` }, t("report-like")),
          ],
          "extra unprinted",
        ],
      ]),
    ),
  ];
}

/** @param {PuzzleOutcome} outcome @param {number} index */
function mark(outcome, index) {
  const [sign, meaning] = OUTCOMES[outcome];
  return h(
    "i",
    { class: `mark ${outcome}`, role: "img", "aria-label": t("report-mark", { number: index + 1, meaning }) },
    sign,
  );
}

/** @param {PupilTechnique} technique */
function grasp({ grasp, unaided, trouble }) {
  if (!(unaided + trouble)) return h("span", { class: "grasp too_few" }, t("report-not-tried"));
  return h(
    "span",
    { class: `grasp ${grasp}` },
    h("b", {}, GRASPS[grasp]),
    h("small", {}, t("report-share", { unaided, count: unaided + trouble })),
  );
}

/** @param {LessonReport} report */
function advice({ teach_next, techniques, pupils }) {
  const groups = techniques.flatMap(({ technique }) => {
    const names = pupils.filter(({ needs }) => needs === technique).map(({ player }) => isolated(player));
    return names.length
      ? h(
          "li",
          {},
          rich("report-group", { technique: h("b", {}, techniqueTitle(technique)), names: listed(names) }),
        )
      : [];
  });
  const practice = groups.length > 0 && [
    h("h3", {}, t("report-practice")),
    h("ul", { class: "groups" }, groups),
  ];
  if (!teach_next) return [aside(t("report-no-topic")), ...(practice || [])];
  const { technique, again } = teach_next;
  const [some, count] = [teach_next.pupils, pupils.length];
  const last = techniqueTitle(techniques.at(-1)?.technique ?? "");
  const title = technique && techniqueTitle(technique);
  return [
    h(
      "p",
      { class: "next-topic" },
      again ? t("report-again", { title }) : title ? t("report-move-on", { title }) : t("report-whole-games"),
    ),
    h(
      "p",
      {},
      again ? t("report-again-why", { some, count }) : t("report-move-on-why", { some, count, last }),
    ),
    ...(practice || []),
  ];
}

/** @param {PupilReport[]} pupils */
function stuck(pupils) {
  const items = pupils.flatMap((pupil) =>
    pupil.stuck_on
      ? h("li", {}, playerName(pupil), h("small", {}, t("report-stuck-on", { number: pupil.stuck_on })))
      : [],
  );
  const element = card(
    t("report-stuck"),
    items.length ? h("ul", { class: "names" }, items) : h("p", {}, t("report-nobody-stuck")),
    aside(t("report-stuck-note")),
  );
  element.classList.add("unprinted");
  return element;
}
