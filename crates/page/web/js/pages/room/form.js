/** Opening a room: a race for friends or a class, or a lesson. */
/** @import { Path, Room, Visit } from "../../types.js" */
/** @import { Child } from "../../ui/dom.js" */
import { get, send } from "../../api.js";
import { boardPicker } from "../../board/picker.js";
import { boardFor, settingsOf, withPalette } from "../../board/settings.js";
import { LESSONS } from "../../learning/lessons.js";
import { keep, ownCodes } from "../../rooms/keys.js";
import { join } from "../../rooms/live.js";
import { LEVEL_TITLES } from "../../rooms/topics.js";
import { termsOf, timeInWords } from "../../rooms/words.js";
import { go } from "../../router.js";
import { t } from "../../say.js";
import { site } from "../../site.js";
import { checkbox, field, form, nameField, select } from "../../ui/controls.js";
import { fill, h, times } from "../../ui/dom.js";
import { listed } from "../../words.js";

const MOST_ROUNDS = 20;
const MOST_PUZZLES = 30;
const CLOCKS = [30, 60, 120, 180, 300, 600, 1200, 3600];
export const VERBATIM = {
  autocomplete: "off",
  autocapitalize: "characters",
  spellcheck: "false",
  dir: "ltr",
};

/**
 * What the form held when it was left, as for the boards' page. It may hold secrets, so it is not stored.
 * @type {Record<string, string>}
 */
let draft = {};

/** @param {number} most @returns {[string, string][]} */
const upTo = (most) => times(most, (index) => [`${index + 1}`, `${index + 1}`]);

/** @param {Visit["query"]} query @param {AbortSignal} signal */
export async function roomForm({ for: asked, ...settings }, signal) {
  let board = await boardFor(settings, signal);
  /** @type {Record<string, string>} */
  const start = asked ? { ...draft, purpose: asked } : draft;
  const secrets = h("input", { name: "secrets", value: start.secrets, ...VERBATIM });
  const rounds = select(upTo(MOST_ROUNDS), start.rounds ?? "1", { name: "rounds" });
  const clocks = CLOCKS.map((time) => /** @type {[string, string]} */ ([`${time}`, timeInWords(time)]));
  const seconds = select([["", t("open-no-clock")], ...clocks], start.seconds ?? "", { name: "seconds" });
  const topic = topics(await get("path", signal), start.topic);
  const puzzles = select([["", t("open-usual")], ...upTo(MOST_PUZZLES)], start.puzzles ?? "", {
    name: "puzzles",
  });
  const name = nameField(t("room-your-name"));
  name?.querySelector("input")?.setAttribute("placeholder", t("name-numbered", { number: 1 }));
  const letters = h("small");
  const spell = () =>
    fill(
      letters,
      t("open-letters", {
        letters: listed(
          board.palette.map(({ name, label, letter }) =>
            name === letter ? letter : t("open-letter", { letter, color: label }),
          ),
        ),
      }),
    );
  const picker = boardPicker("rooms", board, signal, (chosen) => ((board = chosen), spell()));
  /** @param {string} value @param {string} label @param {string} help */
  const purpose = (value, label, help) =>
    h(
      "label",
      {},
      h("input", { type: "radio", name: "purpose", value, checked: value === (start.purpose ?? "friends") }),
      h("span", {}, label, h("small", {}, help)),
    );
  /** @param {string} name @param {string} label @param {string} help */
  const option = (name, label, help) => checkbox(label, { name, checked: name in start }, help);
  /** @param {...Child} content */
  const part = (...content) => h("div", { class: "stack" }, ...content);
  const ofLesson = part(
    field(t("open-topic"), topic, t("open-topic-help")),
    field(t("room-puzzles-title"), puzzles),
  );
  const ofClass = part(option("nicknames", t("open-nicknames"), t("open-nicknames-help")));
  const ofRace = part(
    h("div", { class: "fields" }, field(t("open-rounds"), rounds), field(t("open-clock"), seconds)),
    h(
      "details",
      { open: Boolean(start.secrets || start.hints || start.coach) },
      h("summary", {}, t("open-more")),
      part(
        site.offers("hint") && option("hints", t("open-hints"), t("open-hints-help")),
        option("coach", t("open-coach"), t("open-coach-help")),
        field(t("open-codes"), secrets, t("open-codes-help")),
        letters,
      ),
    ),
  );

  /** @param {Record<string, string>} values */
  function request(values) {
    const [by, chosen] = values.topic.split(" ");
    const common = {
      ...(values.purpose === "lesson" && by === "stage" ? {} : withPalette(settingsOf(board))),
      class: values.purpose !== "friends",
      nicknames: values.purpose !== "friends" && "nicknames" in values,
    };
    if (values.purpose === "lesson")
      return { ...common, [by]: chosen, puzzles: by === "stage" ? undefined : values.puzzles };
    const own = ownCodes(values.secrets);
    const codes = own.length ? { secrets: own } : { rounds: values.rounds };
    return {
      ...common,
      ...codes,
      seconds: values.seconds,
      hints: "hints" in values,
      coach: "coach" in values,
    };
  }

  /** @param {Record<string, string>} values */
  async function open(values) {
    /** @type {Room} */
    const room = await send("POST", "rooms", request(values));
    keep(room.code, { host: room.host_key, terms: termsOf(room) });
    draft = {};
    const plays = !room.class && !room.own_secrets;
    // If this fails, the room's page offers to join, and says why not.
    if (plays) await join(room, site.player, signal).catch(() => {});
    if (!signal.aborted) await go(`#/${plays ? "room" : "screen"}/${room.code}`);
  }

  const element = form(
    t("open-submit"),
    open,
    h(
      "fieldset",
      { class: "choices" },
      h("legend", {}, t("open-purpose")),
      purpose("friends", t("open-friends"), t("open-friends-help")),
      purpose("class", t("open-class"), t("open-class-help")),
      purpose("lesson", t("open-lesson"), t("open-lesson-help")),
    ),
    name,
    ofLesson,
    picker,
    ofClass,
    ofRace,
  );

  function arrange() {
    draft = /** @type {Record<string, string>} */ (Object.fromEntries(new FormData(element)));
    const isLesson = draft.purpose === "lesson";
    rounds.disabled = ownCodes(secrets.value).length > 0;
    [ofLesson.hidden, ofRace.hidden, ofClass.hidden] = [!isLesson, isLesson, draft.purpose === "friends"];
    // A stage has its own boards and puzzles.
    picker.hidden = puzzles.disabled = isLesson && topic.value.startsWith("stage ");
    if (name) name.hidden = draft.purpose !== "friends" || (rounds.disabled && !isLesson);
  }
  element.addEventListener("input", arrange);
  arrange();
  spell();
  return element;
}

/** Each value is an argument's name and its value. @param {Path} path @param {string} [chosen] */
function topics({ stages }, chosen = "level easy") {
  /** @param {string} label @param {string} by @param {[string, string][]} items */
  const group = (label, by, items) =>
    h(
      "optgroup",
      { label },
      items.map(([id, title]) =>
        h("option", { value: `${by} ${id}`, selected: `${by} ${id}` === chosen }, title),
      ),
    );
  return h(
    "select",
    { name: "topic" },
    group(t("open-level"), "level", Object.entries(LEVEL_TITLES)),
    group(
      t("open-technique"),
      "lesson",
      Object.entries(LESSONS).map(([id, { title }]) => [id, title]),
    ),
    group(
      t("open-stage"),
      "stage",
      stages.map(({ id, title }, index) => [id, `${index + 1}. ${title}`]),
    ),
  );
}
