/** One game as this tab sees it: kept in step with the server, with storage and with other tabs. */
/** @import { Hint, Board, Game } from "../types.js" */
/** @import { Draft } from "../board/draft.js" */
import { failedWith, get, insist } from "../api.js";
import { codeOf, emptyDraft, fitsBoard, nextRow } from "../board/draft.js";
import { idsOf } from "../board/pieces.js";
import { forgetGame, rememberGame, starter, updateGame } from "../library.js";
import { language, t } from "../say.js";
import { site } from "../site.js";
import { guest } from "../storage.js";
import { notify } from "../ui/notice.js";

/**
 * A game under way, or a board on which the first move will start one.
 * @typedef {{game: Game} | {board: Board, name: string, start: () => Promise<Game>}} Seat
 */
/** @typedef {Hint & {guessShown?: boolean}} HeldHint */
/** @typedef {{draft: Draft, turn: number, hint: HeldHint | null, language?: string}} Saved */

/**
 * Starting twice after a lost reply leaves only an untouched game behind, which counts for nothing.
 * @param {Record<string, unknown> & {friend?: boolean, player?: string}} request
 * @param {AbortSignal} signal
 * @returns {Promise<Game>}
 */
export async function startGame(request, signal) {
  const game = await insist("POST", "games", { ...starter(), ...request, unlisted: true }, signal);
  rememberGame(game, request.friend ? { friend: game.player } : { signed: true });
  return game;
}

/** @param {string} name A game's id, or the name of a seat without a game. */
export const draftKey = (name) => `draft:${name}`;

/** How many boards' latest games are remembered, for the tabs that still show those boards empty. */
const STARTS = 10;

/** Fires `game` when the game changes, and `draft` when something other than the editor changes the draft. */
export class Session extends EventTarget {
  /** @type {Game | null} */
  game = null;
  /** @type {HeldHint | null} */
  hint = null;
  /** The turn that the draft and the hint are for. */
  #draftTurn = 1;
  /** @type {Promise<Game> | undefined} */
  #starting;
  #player = site.account;
  #kept;
  /** The last game that had been started from this seat when it was taken. @type {string | undefined} */
  #earlier;
  #seat;
  #signal;

  /** @param {Seat} seat @param {AbortSignal} signal */
  constructor(seat, signal) {
    super();
    this.#seat = seat;
    this.#signal = signal;
    /** @type {Board} */
    this.board = "game" in seat ? seat.game : seat.board;
    this.draft = emptyDraft(this.board.config.pegs);
    if ("game" in seat) this.game = seat.game;
    this.#kept = this.game?.match ? guest : site.kept;
    this.#earlier = this.#startedSince();
    this.#restore();
    if (this.game) this.#accept(this.game);

    // The next move reports any fault.
    const catchUp = () => document.hidden || this.#catchUp().catch(() => {});
    this.#kept.watch((key) => {
      if (key === "started" && !this.game) catchUp();
      if (key !== this.#key) return;
      const hinted = Boolean(this.hint);
      const present = this.#restore();
      this.dispatchEvent(new Event("draft"));
      if (!present || this.#draftTurn !== this.turn || hinted !== Boolean(this.hint)) catchUp();
    }, signal);
    addEventListener("focus", catchUp, { signal });
    document.addEventListener("visibilitychange", catchUp, { signal });
  }

  get turn() {
    return (this.game?.guesses_used ?? 0) + 1;
  }

  /** @param {Draft} draft */
  keep(draft) {
    this.draft = draft;
    this.#save();
  }

  /** @param {string} guess */
  async guess(guess) {
    const { turn } = this;
    try {
      this.#accept(await this.#move("guess", { guess, turn }));
    } catch (error) {
      const late = error instanceof Error && failedWith(error.cause, "game_over");
      // With the board gone, a refusal below it would not be seen. A login that has ended has its own page.
      if (late || this.#signal.aborted) this.#accountFor(guess, turn, late).catch(() => {});
      throw error;
    }
    this.#save();
  }

  /**
   * Says what became of a guess that got no answer.
   * @param {string} guess
   * @param {number} turn
   * @param {boolean} late
   */
  async #accountFor(guess, turn, late) {
    /** @type {Game | null} */
    const game = this.game && (await get(`games/${this.game.game_id}`));
    if (game?.history[turn - 1]?.letters === guess || this.#player !== site.account) return;
    if (!late && !game?.finished) notify(t("guess-unsent"));
    else if (game?.room) notify(t("guess-after-round"));
    else notify(t("guess-after-game"));
  }

  async askHint() {
    const { turn } = this;
    const hint = await this.#move("hint", { turn, stages: true, best: true });
    await this.#refresh();
    if (turn === this.turn) this.hint = hint;
    this.#save();
  }

  /** Moves the hint on to its last stage. */
  showGuess() {
    if (this.hint) this.hint = { ...this.hint, guessShown: true };
    this.#save();
  }

  async resign() {
    this.#accept(await this.#move("resign", {}));
    this.#save();
  }

  /**
   * `turn` in the body makes repeating safe.
   * @param {string} move
   * @param {object} body
   */
  async #move(move, body) {
    const game = this.game ?? (await this.#start());
    rememberGame(game);
    try {
      return await insist("POST", `games/${game.game_id}/${move}`, body, this.#signal);
    } catch (error) {
      if (!failedWith(error, "stale_turn", "game_over")) throw error;
      await this.#refresh();
      throw new Error(t("game-moved-on"), { cause: error });
    }
  }

  /** A hint and a guess may both be the first move. */
  #start() {
    return (this.#starting ??= this.#begin().finally(() => (this.#starting = undefined)));
  }

  /** Tabs that show the same empty board share the game that the first of them starts. */
  async #begin() {
    const seat = this.#seat;
    if ("game" in seat) return seat.game;
    const own = this.#startedSince() ? null : await seat.start();
    const id = this.#startedSince();
    if (own && id && id !== own.game_id) forgetGame(own.game_id);
    /** @type {Game} */
    const game = id ? await get(`games/${id}`, this.#signal) : own;
    if (!id) {
      const others = this.#starts.filter(([name]) => name !== seat.name);
      this.#kept.save("started", [[seat.name, game.game_id], ...others].slice(0, STARTS));
      this.#kept.save(this.#key, null);
    }
    this.#accept(game);
    if (!id) this.#save();
    return game;
  }

  /** @returns {[seat: string, game: string][]} */
  get #starts() {
    return this.#kept.load("started", []);
  }

  /** The id of a game that another tab has started from this seat. */
  #startedSince() {
    const seat = this.#seat;
    const id = "name" in seat ? this.#starts.find(([name]) => name === seat.name)?.[1] : undefined;
    return id === this.#earlier ? undefined : id;
  }

  async #catchUp() {
    if (!this.game) {
      if (this.#starting || !this.#startedSince()) return;
      await this.#start();
      if (this.#restore()) this.dispatchEvent(new Event("draft"));
    }
    await this.#refresh();
  }

  async #refresh() {
    if (this.game && !this.game.finished) this.#accept(await get(`games/${this.game.game_id}`, this.#signal));
  }

  /** @param {Game} game */
  #accept(game) {
    const news = !this.game || progress(game) > progress(this.game);
    if (!news && game !== this.game) return; // Replies may overtake each other.
    this.game = game;
    updateGame(game);
    if (this.#draftTurn < this.turn) {
      // If someone else played that turn, the row here is still unplayed and stays.
      const played = idsOf(game.palette, game.history[this.#draftTurn - 1].letters);
      if (played.join() === codeOf(this.draft).join()) this.draft = nextRow(this.draft);
      this.#draftTurn = this.turn;
      this.hint = null;
      this.dispatchEvent(new Event("draft"));
    }
    if (!this.#signal.aborted) this.dispatchEvent(new Event("game"));
  }

  get #key() {
    const seat = this.#seat;
    return draftKey(this.game?.game_id ?? ("name" in seat ? seat.name : seat.game.game_id));
  }

  #save() {
    this.#kept.save(
      this.#key,
      this.game?.finished ? null : { draft: this.draft, turn: this.#draftTurn, hint: this.hint, language },
    );
  }

  #restore() {
    const saved = this.#kept.load(this.#key, /** @type {Saved | null} */ (null));
    if (!saved || !fitsBoard(saved.draft, this.board)) return false;
    ({ draft: this.draft, turn: this.#draftTurn, hint: this.hint } = saved);
    // Asking again is free, and brings it in the right language.
    if ((saved.language ?? "en") !== language) this.hint = null;
    return true;
  }
}

/**
 * Grows with every move.
 * @param {Game} game
 */
const progress = (game) => game.guesses_used + game.hints_used + Number(game.finished);
