/** The addresses at which a game is played: home, a new board, and a game by its id. */
/** @import { Game, Settings, Visit } from "../types.js" */
import { get } from "../api.js";
import { CLASSIC, address, boardFor, settingsOf, withPalette } from "../board/settings.js";
import { besideServer, embedded } from "../host.js";
import { current, gameUnderWay, takeScreen } from "../library.js";
import { isNewDay } from "../play/daily.js";
import { startGame } from "../play/session.js";
import { playTable } from "../play/table.js";
import { redirect } from "../router.js";
import { t, withWords } from "../say.js";
import { site } from "../site.js";
import { guest } from "../storage.js";

const debugging = () =>
  new URLSearchParams(location.search).get("debug")?.toLowerCase() === "true" && site.offers("debug");

/** Arriving with `?debug=true` starts a debug game. Arriving on a new day shows Today. After that, Play means what it always does. */
let arriving = /^(#\/?)?$/.test(location.hash);

/** @param {Visit} visit */
export async function homePage({ signal }) {
  const fresh = arriving && debugging();
  const returning = arriving && !fresh && !embedded && !besideServer && isNewDay();
  arriving = false;
  if (returning) return redirect("#/today");
  const screen = !fresh && takeScreen();
  if (screen) return redirect(screen);
  const game = fresh ? null : await gameUnderWay(signal);
  return game ? openGame(game, signal) : openBoard(current().settings, signal);
}

/** @param {Visit} visit */
export function newGamePage({ query, signal }) {
  return openBoard(query, signal);
}

/** @param {Visit} visit */
export async function gamePage({ id, signal }) {
  if (!id) throw new Error(t("no-such-page"));
  return openGame(await get(`games/${id}`, signal), signal);
}

/** @param {Settings} settings @param {AbortSignal} signal @returns {Promise<HTMLElement>} */
async function openBoard(settings, signal) {
  const board = await boardFor(settings, signal);
  const request = withPalette(settingsOf(board));
  if (debugging()) return openGame(await startGame({ ...request, debug: true }, signal), signal);
  signal.throwIfAborted();
  site.kept.save("current", { ...current(), settings: settingsOf(board) });
  const name = address("new", settingsOf(board));
  const seat = { board, name, start: () => startGame(request, signal) };
  return playTable(seat, signal, { home: (game) => (game ? `#/game/${game.game_id}` : name) }).element;
}

/** Every way to a game by its id comes through here. @param {Game} game @param {AbortSignal} signal */
async function openGame(game, signal) {
  const screen = await screenOf(game);
  signal.throwIfAborted();
  if (screen) return redirect(screen);
  if (game.mode === "maker")
    return (await withWords(() => import("../play/replay.js"))).replayTable(game, signal);
  return playTable({ game }, signal, { home: () => `#/game/${game.game_id}` }).element;
}

/**
 * The address of a game that has a screen of its own.
 * @param {Game} game
 */
async function screenOf(game) {
  const { room, daily } = game;
  if (room?.over === false && (await withWords(() => import("../rooms/keys.js"))).keysOf(room.code).seat)
    return `#/room/${room.code}`;
  if ([guest, site.kept].some((kept) => kept.load("match", { game: "" }).game === game.game_id))
    return "#/match";
  return daily && game.config.preset === CLASSIC.preset && `#/daily/${daily.date}?game=${game.game_id}`;
}
