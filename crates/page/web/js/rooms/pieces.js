/** What the player's screen and the projector's both draw. */
/** @import { Racer, Room } from "../types.js" */
import { keyPlate } from "../board/pieces.js";
import { locale, t } from "../say.js";
import { h } from "../ui/dom.js";
import { spacedCode } from "./keys.js";

/** @param {Room} room */
export const joinCode = ({ code }) =>
  h(
    "b",
    { class: "join-code", role: "img", "aria-label": t("room-code-spelled", { code: [...code].join(" ") }) },
    spacedCode(code),
  );

/** @param {Room} room */
export const qrCode = ({ code }) => h("img", { class: "qr", src: `qr-code.svg?${code}`, alt: t("room-qr") });

/** How many of a class are named in its standings. */
export const BEST = 5;

/**
 * The best five who have any points, and how many more are level with the last of them.
 * @param {Room} room
 */
export function bestOf({ players = [] }) {
  const scorers = players.filter(({ points }) => points > 0);
  const best = scorers.slice(0, BEST);
  return { best, level: scorers.slice(BEST).filter(({ rank }) => rank === best.at(-1)?.rank).length };
}

/**
 * What a player's last guesses earned.
 * @param {Room} room
 * @param {Racer} racer
 * @param {number} most
 */
export const plates = ({ config }, { key_pegs }, most) =>
  h(
    "span",
    { class: "plates" },
    key_pegs.slice(-most).map((keys) => keyPlate(config.pegs, keys, config)),
  );

/** In an order that stays put while the standings change. @param {Racer[]} [racers] */
export const byName = (racers = []) =>
  racers.toSorted((a, b) => a.player.localeCompare(b.player, locale, { numeric: true }));
