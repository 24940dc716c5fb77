/** A stage: its idea in a picture and a sentence, its puzzles, and the game that closes a part. */
/** @import { Idea, LearningProgress, Path, PathStage } from "../../types.js" */
import { PegBoard } from "../../board/peg-board.js";
import { code, colorsOf, keyPlate, mystery, peg } from "../../board/pieces.js";
import { address, boardFor, settingsOf } from "../../board/settings.js";
import { asSettings, hueOf, stageAddress, stars } from "../../learning/path.js";
import { newGame } from "../../play/table.js";
import { knownGrid } from "../../proof/grid.js";
import { t } from "../../say.js";
import { site } from "../../site.js";
import { button, linkButton } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { emblem } from "../../ui/doors.js";
import { actions, aside, card } from "../../ui/layout.js";
import { boardFacts } from "../../words.js";

/** The stage that teaches how to read the grid. Pictures before it do without one. */
const GRID = "grid";

/** @param {Path} path @param {number} place @param {LearningProgress["path"]} standing @param {AbortSignal} signal */
export async function stagePage(path, place, standing, signal) {
  const stage = path.stages[place];
  const { id, title, idea, puzzles } = stage;
  const { stars: earned, open, done, tested_out, next, game_won } = standing.stages[place];
  const last = puzzles.length;
  const stones = earned.map((amount, index) =>
    h(
      "li",
      { class: amount ? "done" : open ? "open" : "shut" },
      h(
        open ? "a" : "span",
        { href: open && stageAddress(id, index + 1), "aria-current": open && index + 1 === next && "step" },
        h("span", { class: "unseen" }, t("puzzle-numbered", { number: index + 1 })),
        h("span", { class: "stone", "aria-hidden": "true" }, h("span", {}, index + 1)),
        stars(amount),
      ),
    ),
  );
  const following = path.stages.at(place + 1);
  const closing = stage.game && (await closingCard(stage, stage.game, done, Boolean(game_won), signal));
  const begin =
    open &&
    next &&
    linkButton(
      earned.some(Boolean) ? t("path-go-on") : t("path-start"),
      stageAddress(id, next),
      done ? "" : "primary",
    );
  const onward =
    done &&
    linkButton(
      following ? t("path-to-next-stage") : t("run-title"),
      following ? stageAddress(following.id) : "#/run",
      game_won === false ? "" : "primary",
    );
  const tasks = h(
    "section",
    { class: "card" },
    h("ol", { class: "stones", "aria-label": t("puzzles-title") }, stones),
    actions(
      begin,
      onward,
      !done && linkButton(t("path-test-out"), stageAddress(id, last), open ? "" : "primary"),
    ),
    !done && aside(t("path-how-to-test-out")),
    tested_out && next && aside(t("path-tested-out")),
  );
  const head = h(
    "div",
    { class: "banner" },
    h("a", { class: "back", href: "#/path", "aria-label": t("path-back") }, emblem("back")),
    h(
      "div",
      {},
      h("p", { class: "lead" }, t("path-stage-number", { number: place + 1, total: path.stages.length })),
      h("h1", {}, title),
    ),
  );
  const knowsGrid = place >= path.stages.findIndex((it) => it.id === GRID);
  return h(
    "div",
    { class: `page stage-page ${hueOf(path, stage)}` },
    head,
    done && closing,
    idea && ideaCard(idea, knowsGrid),
    tasks,
    !done && closing,
  );
}

/** @param {Idea} idea @param {boolean} withGrid */
function ideaCard(idea, withGrid) {
  const { text, shows, history, known } = idea;
  const letters = idea.palette.map(({ letter }) => letter).join("");
  const colors = h("p", { class: "offer muted" }, t("path-colors"), code(idea.palette, letters));
  const board = new PegBoard(idea, {});
  board.show({ rows: history, length: 0 });
  board.cover([withGrid ? knownGrid(idea, { text: shows, grid: known.grid, supposing: [] }) : settled(idea)]);
  return h(
    "section",
    { class: "card idea" },
    h("h2", {}, text),
    !withGrid && colors,
    board,
    h("p", {}, shows),
  );
}

/** The code as far as the rows settle it, under their holes. @param {Idea} idea */
function settled({ config, palette, known }) {
  const pegs = known.grid.holes.map((letters) => {
    const [only, other] = colorsOf(palette, letters);
    return other ? mystery() : peg(only);
  });
  return h(
    "div",
    { class: "shield settled", role: "img", "aria-label": known.summary },
    emblem("on"),
    h("span", { class: "pegs" }, pegs),
    keyPlate(config.pegs),
  );
}

/**
 * @param {PathStage} stage
 * @param {object} game Its arguments.
 * @param {boolean} due
 * @param {boolean} won
 * @param {AbortSignal} signal
 */
async function closingCard({ part }, game, due, won, signal) {
  const board = await boardFor(asSettings(game), signal);
  function play() {
    // The result of a game on this board reads it.
    site.kept.save("closing", { part, board: address("new", settingsOf(board)) });
    return newGame(board);
  }
  return card(
    won ? t("path-closing-won") : t("path-closing"),
    aside(boardFacts(board.config)),
    actions(button(won ? t("path-play-again") : t("path-play"), play, due && !won ? "primary" : "")),
  );
}
