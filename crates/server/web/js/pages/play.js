/** The addresses at which a game is played: home, a new board, and a game by its id. */
/** @import { Game, Settings, Visit } from "../types.js" */
import { get, nullIfMissing } from "../api.js";
import { CLASSIC, address, boardFor, settingsOf, withPalette } from "../board/settings.js";
import { startGame } from "../play/session.js";
import { playTable } from "../play/table.js";
import { readdress } from "../router.js";
import { site } from "../site.js";
import { load, save } from "../storage.js";

/** Where Play leads: the game last played if it is unfinished, else a new one on its board. */
/** @typedef {{id?: string, settings: Settings}} Current */

/** @returns {Current} */
const current = () => load("current", { settings: CLASSIC });

const debugging = () =>
  new URLSearchParams(location.search).get("debug")?.toLowerCase() === "true" && site.offers("debug");

/** @param {Visit} visit */
export async function homePage({ signal }) {
  const { id, settings } = current();
  const game = id && !debugging() && (await get(`games/${id}`, signal).catch(nullIfMissing));
  return game && !game.finished ? openGame(game, signal) : openBoard(settings, signal);
}

/** @param {Visit} visit */
export function newGamePage({ query, signal }) {
  return openBoard(query, signal);
}

/** @param {Visit} visit */
export async function gamePage({ id, signal }) {
  /** @type {Game | null} */
  const game = id ? await get(`games/${id}`, signal).catch(nullIfMissing) : null;
  if (!game) throw new Error("There is no such game here. If it belongs to your account, log in to see it.");
  if (game.mode === "maker") return (await import("../play/replay.js")).replayTable(game, signal);
  return openGame(game, signal);
}

/** @param {Settings} settings @param {AbortSignal} signal */
async function openBoard(settings, signal) {
  const board = await boardFor(settings, signal);
  const request = withPalette(settingsOf(board));
  if (debugging()) return openGame(await startGame({ ...request, debug: true }, signal), signal);
  signal.throwIfAborted();
  save("current", { settings: settingsOf(board) });
  const seat = { board, name: address("new", settingsOf(board)), start: () => startGame(request, signal) };
  return playTable(seat, signal, { onGame: follow }).element;
}

/** @param {Game} game @param {AbortSignal} signal */
function openGame(game, signal) {
  signal.throwIfAborted();
  follow(game);
  return playTable({ game }, signal, { onGame: follow }).element;
}

/** @param {Game} game */
function follow(game) {
  readdress(`#/game/${game.game_id}`);
  if (!game.finished && !game.debug) save("current", { id: game.game_id, settings: settingsOf(game) });
}
