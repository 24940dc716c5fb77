/** Every page. A new one is a module in `pages/` and a row here, and costs a first visit nothing more. */
/** @import { Page } from "./router.js" */
/** @import { IconName } from "./ui/icons.js" */
import { gamePage, homePage, newGamePage } from "./pages/play.js";
import { t } from "./say.js";

/**
 * @typedef {object} Route
 * @property {() => Promise<{default: Page}>} load
 * @property {string[]} [css] Files in `css/` that are loaded with it, after `pages.css` and `forms.css`.
 * @property {boolean} [bare] It is only a board, and does without those two.
 * @property {[label: string, icon: IconName, hue: string]} [place] It is one of the menu's, in the order of the rows.
 * @property {string} [under] Or else, the place that it belongs to, whose page has a way to it.
 */

const LEARNING = ["proof", "learning", "places"];

/** @param {Page} page */
const loaded = (page) => async () => ({ default: page });

/** By the first part of the address, `#/name/id?query`. @type {Record<string, Route>} */
export const ROUTES = {
  "": { place: [t("menu-play"), "pegs", "violet"], bare: true, load: loaded(homePage) },
  new: { under: "", bare: true, load: loaded(newGamePage) },
  game: { under: "", bare: true, load: loaded(gamePage) },
  boards: { under: "", css: ["places"], load: () => import("./pages/boards.js") },
  rules: { under: "", load: () => import("./pages/rules.js") },
  how: { under: "", css: ["pairing"], load: () => import("./pages/how.js") },

  today: {
    place: [t("menu-today"), "day", "coral"],
    css: ["places"],
    load: () => import("./pages/today.js"),
  },
  daily: { under: "today", load: () => import("./pages/daily.js") },

  path: {
    place: [t("menu-path"), "path", "teal"],
    css: [...LEARNING, "path"],
    load: () => import("./pages/path.js"),
  },
  run: { under: "path", css: LEARNING, load: () => import("./pages/run.js") },
  learn: { under: "path", load: () => import("./pages/learn.js") },
  puzzles: { under: "path", css: LEARNING, load: () => import("./pages/puzzles.js") },
  puzzle: { under: "path", css: LEARNING, load: () => import("./pages/puzzle.js") },

  friends: {
    place: [t("menu-friends"), "friends", "azure"],
    css: ["places"],
    load: () => import("./pages/friends.js"),
  },
  rooms: { under: "friends", css: ["rooms"], load: () => import("./pages/rooms.js") },
  room: { under: "friends", css: ["rooms"], load: () => import("./pages/room.js") },
  screen: { under: "friends", css: ["rooms", "screen"], load: () => import("./pages/screen.js") },
  report: { under: "friends", css: ["rooms", "report"], load: () => import("./pages/report.js") },
  match: { under: "friends", css: ["rooms"], load: () => import("./pages/match.js") },
  make: { under: "friends", load: () => import("./pages/make.js") },
  challenge: { under: "friends", load: () => import("./pages/challenge.js") },
  scores: { under: "friends", load: () => import("./pages/scores.js") },
  rankings: { under: "friends", load: () => import("./pages/rankings.js") },
  assistant: { under: "friends", css: ["proof"], load: () => import("./pages/assistant.js") },

  you: {
    place: [t("menu-you"), "you", "plum"],
    css: ["places", "charts"],
    load: () => import("./pages/you.js"),
  },
  account: { under: "you", css: ["charts"], load: () => import("./pages/account.js") },
  signup: { under: "you", css: ["charts"], load: () => import("./pages/account.js") },
  games: { under: "you", load: () => import("./pages/games.js") },
  review: { under: "you", css: ["charts", "proof"], load: () => import("./pages/review.js") },
};
