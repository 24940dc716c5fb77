/** The table on which a code is broken: the board, with its tools and result. */
/** @import { Board, Coaching, Daily, Game, Lapse, Row } from "../types.js" */
/** @import { Seat } from "./session.js" */
import { failedWith, get } from "../api.js";
import { Editor } from "../board/editor.js";
import { PegBoard } from "../board/peg-board.js";
import { idsOf, lettersOf } from "../board/pieces.js";
import { address, settingsOf } from "../board/settings.js";
import { openedGame, playingAt } from "../library.js";
import { embedded } from "../host.js";
import { go, notLoaded, readdress } from "../router.js";
import { t, withWords } from "../say.js";
import { site } from "../site.js";
import { confirmed } from "../ui/confirm.js";
import { tool } from "../ui/controls.js";
import { fill, focusOn, h, messageOf } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { settle } from "../ui/settle.js";
import { boardFacts, boardTitle, sentences } from "../words.js";
import { hintStages } from "./hint.js";
import { answer, answerInWords, isNewcomer, opening } from "./messages.js";
import { companion, standing, twists } from "./panels.js";
import { result } from "./result.js";
import { Session, draftKey } from "./session.js";

/**
 * What a table says and offers when its game is one of a match between people.
 * @typedef {object} Match
 * @property {string} title
 * @property {HTMLElement[]} tools In place of New Game.
 * @property {boolean} hints Each counts as a guess.
 * @property {boolean} [coach] False keeps the coach away, whatever the player has chosen.
 * @property {string} resigning What it leads to.
 * @property {(game: Game) => HTMLElement} result
 */

/** Rows drawn ahead on a board without a guess limit. */
const OPEN_ENDED_ROWS = 10;

/** @param {Board} board */
export function newGame(board) {
  const next = address("new", settingsOf(board));
  site.kept.save(draftKey(next), null);
  return go(next);
}

/**
 * @param {Seat} seat
 * @param {AbortSignal} signal
 * @param {object} [options]
 * @param {(game: Game | null) => string} [options.home] The table's address, which it takes once play
 *   begins, and to which Play then leads.
 * @param {Daily} [options.daily]
 * @param {(game: Game) => void} [options.onGame]
 * @param {Match} [options.match]
 */
export function playTable(seat, signal, { home, daily, onGame, match } = {}) {
  const session = new Session(seat, signal);
  const { config, palette } = session.board;
  const editor = new Editor(session.board, {
    draft: session.draft,
    submitLabel: t("table-submit"),
    notes: true,
    onChange: (draft) => session.keep(draft),
    onSubmit: (guess) => attempt(() => session.guess(lettersOf(palette, guess))),
    say: (text) => board.remark(text),
  });
  const board = new PegBoard(session.board, {
    editor,
    shielded: true,
    onRow: { verb: "copy", act: (row) => put("copy", idsOf(palette, row.letters)) },
  });
  const status = h("div", { class: "standing" });
  const brief = h("p", { class: "twists" });
  const side = companion(config, () => session.game?.finished || draw());
  const hint =
    site.offers("hint") && (match?.hints ?? !session.game?.match) && tool("hint", t("table-hint"), askHint);
  const resign = tool("flag", t("table-resign"), askToResign);
  const stages = hintStages(session, board, {
    use: (ids) => put("fill", ids),
    onClose: () => editor.focus(),
  });
  const coaching = () => match?.coach !== false && site.kept.load("coach", true);
  /** The last turn that the coach was asked about. */
  let coached = 0;
  /** What it had to say, `of` which turn. @type {(Lapse & {of: number}) | undefined} */
  let lapse;

  /** @param {"copy" | "fill"} type @param {number[]} ids */
  function put(type, ids) {
    editor.input({ type, code: ids });
    editor.focus();
  }

  /** @param {() => Promise<void>} move */
  async function attempt(move) {
    try {
      await move();
      return true;
    } catch (error) {
      const rule =
        failedWith(error, "inconsistent_guess") && h("b", {}, t("table-hard-refuses"), t("sentence-gap"));
      if (!session.game?.finished) board.remark([rule, messageOf(error)], "refusal");
      return false;
    }
  }

  async function askHint() {
    const price = match ? "guess" : config.unlimited ? "penalty" : "points";
    const warning = limitWarning(session, config.hint_cost);
    const text = sentences([
      t("hint-price", { price, count: config.hint_cost }),
      warning || (session.turn === 1 ? t("hint-promise-first") : t("hint-promise")),
    ]);
    const question = { title: t("hint-question"), text, yes: t("hint-yes"), risky: Boolean(warning) };
    if (session.hint) return stages.again();
    if (session.game?.hint_paid || (await confirmed(question, signal)))
      await attempt(() => session.askHint());
    stages.show();
  }

  async function askToResign() {
    const text = match?.resigning ?? t("resign-cost");
    if (await confirmed({ title: t("resign-question"), text, yes: t("table-resign"), risky: true }, signal)) {
      await attempt(() => session.resign());
    }
  }

  /** @param {Row | undefined} row */
  function comment(row) {
    if (session.hint) return stages.show();
    if (!row) return board.say(...opening(config, !match && isNewcomer()));
    if (lapse?.of === row.turn && coaching())
      board.say(
        [
          h("span", { class: "unseen" }, answerInWords(row, config), " "),
          h("b", {}, t("coach-says"), t("sentence-gap")),
          lapse.message,
        ],
        "advice",
      );
    else board.say(answer(row, config));
  }

  /** Only a guess that could not have been the code can have wasted anything. */
  async function askCoach() {
    const { game } = session;
    const row = game?.history.at(-1);
    if (!game || game.finished || !row || coached === row.turn || !coaching()) return;
    if (!row.contradicts && !row.letters.includes(".")) return;
    coached = row.turn;
    /** @type {Coaching | null} */
    const said = await get(`games/${game.game_id}/coach`, signal, { turn: `${row.turn}` }).catch(() => null); // The game goes on without.
    if (!said?.lapse || session.game !== game || session.hint) return;
    lapse = { ...said.lapse, of: row.turn };
    draw();
  }

  function draw() {
    const { game } = session;
    const rows = game?.history ?? [];
    const over = Boolean(game?.finished);
    const wasted = !over && coaching() && lapse?.of === rows.length && lapse.turn;
    stages.hide();
    askCoach();
    board.show({
      rows,
      length: config.max_guesses ?? OPEN_ENDED_ROWS,
      active: over ? undefined : session.turn,
      secret: game?.secret,
      pairs: game?.pairs,
      flagged: wasted ? [wasted] : [],
    });
    fill(status, standing(config, game));
    brief.textContent = twists(config, game);
    side.show(game);
    resign.disabled = !game || over;
    if (hint) hint.disabled = over;
    if (!game || !over) return comment(rows.at(-1));
    board.message.hidden = true;
    const card = match?.result(game) ?? result(game, signal, () => newGame(game));
    fill(board.tray, board.isConnected ? settle(card) : card);
    if (board.isConnected) focusOn(card.querySelector("h2"));
  }

  function moveIn() {
    const { game, draft } = session;
    if (!home || signal.aborted || (!game && draft.holes.every((color) => color === null))) return;
    if (location.hash !== home(game)) readdress(home(game));
    if (game) openedGame(game, home(game));
    else playingAt(home(game));
  }

  async function openRules() {
    const { showRules } = await withWords(() => import("./rules-dialog.js")).catch(notLoaded);
    await showRules(config, signal);
  }

  editor.addEventListener("edit", () => session.game || moveIn());
  session.addEventListener("draft", () => editor.show(session.draft));
  session.addEventListener("game", () => {
    moveIn();
    if (session.game) onGame?.(session.game);
    draw();
  });
  moveIn();
  draw();

  const head = h(
    "div",
    { class: "head" },
    h(
      "div",
      { class: "title" },
      h("h1", {}, match?.title ?? title(session, daily)),
      h("p", { class: "facts" }, boardFacts(config)),
      status,
    ),
    h(
      "div",
      { class: "tools" },
      match?.tools ?? tool("plus", t("table-new-game"), () => newGame(session.board)),
      hint,
      resign,
      tool("book", t("table-rules"), openRules),
    ),
    brief,
  );
  const element = h("div", { class: "table" }, head, board, side.element);
  return { element, session, head, side: side.element };
}

/**
 * What to say before selling help that uses up the rest of a penalty limit.
 * @param {Session} session
 * @param {number} cost
 */
function limitWarning({ board, game }, cost) {
  const limit = board.config.penalty_limit;
  const after = (game?.penalty ?? 0) + cost;
  if (!limit || after < limit) return "";
  return t("hint-reaches-limit", { penalty: after, limit });
}

/** @param {Session} session @param {Daily} [daily] */
function title({ game, board }, daily = game?.daily) {
  if (daily) return t("title-daily", { number: `${daily.number}` });
  if (game?.match) return t("title-match");
  if (game?.room) return t("title-room", { code: game.room.code, round: game.room.round });
  if (game?.challenge_id) return t("title-challenge");
  if (embedded) return boardTitle(board.config);
  return h("a", { href: "#/boards", title: t("title-choose") }, boardTitle(board.config), icon("down"));
}
