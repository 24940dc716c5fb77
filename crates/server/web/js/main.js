/** Starts the page: the routes, the menu and the notice that the server is away. */
import { connection } from "./api.js";
import { gamePage, homePage, newGamePage } from "./pages/play.js";
import { failure, route } from "./router.js";
import { site } from "./site.js";
import { watch } from "./storage.js";
import { byId } from "./ui/dom.js";

/** @param {string} menu @param {() => Promise<{default: import("./router.js").Page}>} module */
const lazy = (menu, module) => ({ menu, load: async () => (await module()).default });

const routes = {
  "": { menu: "#/", load: async () => homePage },
  new: { menu: "#/", load: async () => newGamePage },
  game: { menu: "#/", load: async () => gamePage },
  daily: lazy("#/daily", () => import("./pages/daily.js")),
  boards: lazy("#/boards", () => import("./pages/boards.js")),
  make: lazy("#/make", () => import("./pages/make.js")),
  challenge: lazy("#/make", () => import("./pages/challenge.js")),
  assistant: lazy("#/assistant", () => import("./pages/assistant.js")),
  scores: lazy("#/scores", () => import("./pages/scores.js")),
  rankings: lazy("#/scores", () => import("./pages/rankings.js")),
  games: lazy("#/games", () => import("./pages/games.js")),
  review: lazy("#/games", () => import("./pages/review.js")),
  rules: lazy("#/rules", () => import("./pages/rules.js")),
  account: lazy("#/account", () => import("./pages/account.js")),
  signup: lazy("#/account", () => import("./pages/account.js")),
};

const menu = byId("menu");
addEventListener("click", ({ target }) => {
  menu.ariaExpanded = String(target === menu && menu.ariaExpanded === "false");
});
addEventListener("keydown", ({ key }) => {
  if (key !== "Escape" || menu.ariaExpanded === "false") return;
  menu.ariaExpanded = "false";
  menu.focus();
});

connection.addEventListener("change", () => {
  byId("connection").textContent = connection.away
    ? "The server is away. Nothing is lost; trying again…"
    : "";
});
site.addEventListener("change", () => (byId("account").textContent = site.account ?? "Log in"));
connection.addEventListener("unauthorized", () => site.account && site.identify());
watch((key) => key === "account" && site.identify());

try {
  await site.open();
  if (!site.offers("solve")) byId("pages").querySelector("[href='#/assistant']")?.remove();
  await route(routes);
} catch (error) {
  document.querySelector("main")?.replaceChildren(failure(error));
}
