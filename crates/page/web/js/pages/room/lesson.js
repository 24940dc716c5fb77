/** A pupil's lesson: one puzzle at a time, which the server judges and notes. */
/** @import { AnswerCheck, PuzzleOutcome, Room, RoomPuzzle, Visit, WorkedPuzzle } from "../../types.js" */
import { get, insist } from "../../api.js";
import { keysOf } from "../../rooms/keys.js";
import { clock } from "../../rooms/news.js";
import { topicTitle } from "../../rooms/topics.js";
import { isolated } from "../../rooms/words.js";
import { go, loadStyle, readdress } from "../../router.js";
import { t } from "../../say.js";
import { linkButton, tool } from "../../ui/controls.js";
import { copyButton } from "../../ui/copy.js";
import { fill, h } from "../../ui/dom.js";
import { actions, aside, card, page } from "../../ui/layout.js";
import { puzzleTable } from "../puzzle/table.js";

/** @param {PuzzleOutcome} outcome */
const isSolved = (outcome) => ["unaided", "retried", "helped"].includes(outcome);

/** @param {Room} room */
const outcomesOf = (room) => room.lesson?.outcomes ?? [];

/** The next that is unsolved, going round; 0 if there is no other. @param {Room} room @param {number} number */
function after(room, number) {
  const open = outcomesOf(room).flatMap((outcome, index) =>
    isSolved(outcome) || index + 1 === number ? [] : index + 1,
  );
  return open.find((other) => other > number) ?? open[0] ?? 0;
}

/** @param {Room} room @param {number} number 0 leads to the overview. */
const addressOf = ({ code }, number) => `#/room/${code}?puzzle=${number}`;

/** @param {Room} room @param {Visit} visit */
export function lesson(room, { query, signal }) {
  const first = outcomesOf(room).findIndex((outcome) => ["untouched", "trying"].includes(outcome)) + 1;
  const number = query.puzzle ? Number(query.puzzle) : first;
  return room.status === "playing" && outcomesOf(room)[number - 1]
    ? puzzle(room, number, signal)
    : overview(room);
}

/** @param {Room} room @param {number} [current] */
function puzzleLinks(room, current) {
  /** @param {PuzzleOutcome} outcome @param {number} index */
  function link(outcome, index) {
    const [number, solved] = [index + 1, isSolved(outcome)];
    const label = solved ? t("class-puzzle-solved", { number }) : t("class-puzzle", { number });
    const props = {
      href: addressOf(room, number),
      class: solved && "solved",
      "aria-label": label,
      "aria-current": number === current && "page",
    };
    return h("li", {}, h("a", props, solved ? "✓" : number));
  }
  return h("ol", { class: "set-puzzles" }, outcomesOf(room).map(link));
}

/** @param {Room} room */
const ownLink = ({ url, code, local_only }) =>
  !local_only &&
  h(
    "section",
    {},
    aside(t("class-own-link")),
    copyButton(t("class-copy-link"), () => `${url}?key=${keysOf(code).seat}`),
  );

/** @param {Room} room */
function overview(room) {
  const [outcomes, isOpen, next] = [outcomesOf(room), room.status === "playing", after(room, 0)];
  const solved = outcomes.filter(isSolved).length;
  const together = aside();
  const element = page(
    isOpen ? (next ? t("class-yours") : t("class-all-solved")) : t("class-over"),
    solved > 0 && t("class-you-solved", { solved, count: outcomes.length }),
    card(
      room.lesson ? topicTitle(room.lesson) : "",
      isOpen && puzzleLinks(room),
      together,
      isOpen && next > 0 && actions(linkButton(t("class-try-left"), addressOf(room, next), "primary")),
    ),
  );
  element.classList.add("narrow");
  /** @param {Room} now */
  const show = ({ total_points }) => fill(together, t("class-together", { count: total_points }));
  return { element, show };
}

/** @param {Room} first @param {number} number @param {AbortSignal} signal */
async function puzzle(first, number, signal) {
  let room = first;
  const [path, key] = [`rooms/${room.code}/puzzles/${number}`, keysOf(room.code).seat ?? ""];
  const time = clock(room, signal);
  /** @type {[RoomPuzzle, ...unknown[]]} */
  const [posed] = await Promise.all([get(path, signal, { key }), loadStyle("proof"), loadStyle("learning")]);
  signal.throwIfAborted();
  readdress(addressOf(room, number));
  const [name, links] = [h("h2"), h("div")];
  const onward = () => addressOf(room, after(room, number));
  const skip = tool("flag", t("class-skip"), async () => {
    await insist("POST", `${path}/skip`, { key }, signal);
    await go(onward());
  });

  const element = await puzzleTable(posed, {
    // Another pupil may have used this device for the same puzzle.
    owner: key.slice(0, 8),
    answer: posed.answer?.letters ?? null,
    title: t("class-puzzle-of", { number, count: outcomesOf(room).length }),
    standing: time,
    /** @returns {Promise<AnswerCheck>} */
    check: (guess) => insist("POST", `${path}/answer`, { key, guess }, signal),
    /** @returns {Promise<WorkedPuzzle>} */
    solve: () => insist("POST", `${path}/help`, { key }, signal),
    tools: (help) => [help, skip],
    side: [h("section", { class: "own-puzzles" }, name, links), ownLink(room)],
    solved(reasoning) {
      skip.disabled = true;
      const next = linkButton(after(room, number) ? t("class-next") : t("class-finish"), onward(), "primary");
      return h("section", { class: "result won" }, h("h2", {}, t("class-solved")), actions(next, reasoning));
    },
  });

  let drawn = "";
  /** @param {Room} now */
  function show(now) {
    room = now;
    name.textContent = isolated(now.player ?? "");
    // The others' answers wake this page too, and must not take the focus from a link.
    if (drawn !== (drawn = outcomesOf(now).join())) fill(links, puzzleLinks(now, number));
  }
  return { element, show };
}
