/** The teacher's report, which follows the room and prints. */
/** @import { RoomReport, Visit } from "../types.js" */
import { get } from "../api.js";
import { download } from "../rooms/files.js";
import { spacedCode } from "../rooms/keys.js";
import { arrive, follow, look } from "../rooms/live.js";
import { terms } from "../rooms/words.js";
import { t } from "../say.js";
import { button, linkButton } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { actions, aside } from "../ui/layout.js";
import { dotted, moment } from "../words.js";
import { lessonReport } from "./report/lesson.js";
import { raceReport } from "./report/race.js";

/** A class answers several times a second, and nobody reads that fast. */
const PAUSE_MS = 1500;

/** @param {Visit} visit */
export default async function reportPage(visit) {
  const { signal } = visit;
  const { code, host: key } = await arrive("report", visit);
  const access = { code, key, limit: 1 };
  const first = key && (await look(access, signal));
  if (!key || !first) throw new Error(t("report-hosts-only"));
  const [lead, body] = [h("span"), h("div", { class: "stack" })];
  let [room, drawn, isAsking] = [first, "", false];

  const refresh = async () => {
    /** @type {RoomReport} */
    const { lesson, race, time } = await get(`rooms/${code}/report`, signal, { key });
    lead.textContent = t("report-lead", {
      terms: terms(room),
      facts: dotted([t("room-pupils", { count: room.seats }), moment(time)]),
    });
    // Drawing it anew would take the focus from a link.
    const content = JSON.stringify(lesson ?? race);
    if (content !== drawn) fill(body, lesson && lessonReport(room, lesson), race && raceReport(room, race));
    drawn = content;
  };
  await refresh();
  follow(access, first, signal, (next) => {
    room = next;
    if (isAsking) return;
    isAsking = true;
    // The next change, or the end of the wait for one, asks again.
    setTimeout(() => ((isAsking = false), refresh().catch(() => {})), PAUSE_MS);
  });

  const save = () => download({ code, key }, "report", "report");
  return h(
    "div",
    { class: "page report" },
    h("div", {}, h("h1", {}, t("report-title", { code: spacedCode(code) })), aside(lead)),
    actions(
      button(t("report-print"), () => print(), "primary"),
      button(t("report-download"), save),
      linkButton(t("room-projector"), `#/screen/${code}`),
    ),
    body,
  );
}
