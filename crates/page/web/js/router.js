/** Shows the page that the address names, `#/page/id?query`, to whoever is playing. */
/** @import { Route } from "./routes.js" */
/** @import { Visit } from "./types.js" */
import { ApiError } from "./api.js";
import { embedded, hasPage, leadsToServer, onDevice } from "./host.js";
import { t, withWords } from "./say.js";
import { site } from "./site.js";
import { button } from "./ui/controls.js";
import { closest, focusOn, h, messageOf } from "./ui/dom.js";

/** @typedef {(visit: Visit) => HTMLElement | Promise<HTMLElement>} Page */
/**
 * @typedef {object} Pages
 * @property {Record<string, Route>} routes
 * @property {() => Promise<HTMLElement>} gate Stands in for a page that needs a login first.
 * @property {(route: string | undefined) => void} onShown
 */

/** These are the way in, so the gate never stands before them. */
const OPEN = ["account", "signup"];

const main = /** @type {HTMLElement} */ (document.querySelector("main"));
/** @type {Map<string, Promise<unknown>>} */
const styles = new Map();
/** @type {Pages} */
let pages;
/** @type {AbortController | undefined} */
let visit;
/** @type {Promise<AbortSignal>} */
let showing;
let first = true;

/** @param {Pages} all */
export function route(all) {
  pages = all;
  addEventListener("hashchange", redraw);
  site.addEventListener("change", redraw);
  // The browser ignores a link to the address that it is at.
  addEventListener("click", ({ target }) => {
    if (closest(target, "a")?.getAttribute("href") === location.hash) redraw();
  });
  return redraw();
}

/** @param {string} address */
export function go(address) {
  if (address !== location.hash) history.pushState(null, "", address);
  return redraw();
}

/**
 * Gives the page that is showing another address.
 * @param {string} address
 */
export function readdress(address) {
  history.replaceState(null, "", address);
}

/**
 * For a page to return when what was asked for is at another address.
 * @param {string} address
 */
export function redirect(address) {
  readdress(address);
  redraw();
  return h("div");
}

export function redraw() {
  return (showing = show());
}

/**
 * Resolves once the latest page shows, to the signal of its visit.
 * @returns {Promise<AbortSignal>}
 */
export const shown = () => showing.then((signal) => (signal.aborted ? shown() : signal));

async function show() {
  visit?.abort();
  visit = new AbortController();
  const { signal } = visit;
  const [path, query] = location.hash.replace(/^#\/?/, "").split("?");
  const [name, id = ""] = path.split("/");
  const found = Object.hasOwn(pages.routes, name) && /^[\w-]*$/.test(id) ? pages.routes[name] : undefined;

  main.inert = true;
  const asked = { id, query: Object.fromEntries(new URLSearchParams(query)), signal };
  const content = await build(name, found, asked).catch(failure);
  if (signal.aborted) return signal;

  main.inert = false;
  main.replaceChildren(content);
  const heading = content.querySelector("h1");
  document.title = t("window-title", { heading: heading?.textContent });
  pages.onShown(found && (found.under ?? name));
  scrollTo(0, 0);
  /** @type {HTMLElement | null} */
  const start = content.querySelector("[data-start]");
  if (start) {
    focusOn(start);
    start.scrollIntoView({ block: "nearest" });
  } else if (!first)
    focusOn(content.querySelector(".result h2, .hole[tabindex='0']:is(.table *)") ?? heading);
  first = false;
  return signal;
}

/** @param {string} name @param {Route | undefined} found @param {Visit} asked */
async function build(name, found, asked) {
  if (!found) throw new Error(t("no-such-page"));
  if (!hasPage(name)) throw new Error(t("page-needs-server"));
  if (leadsToServer(name)) return new Promise(() => location.replace(`./${location.hash}`));
  if (site.locked && embedded) throw new Error(t("page-needs-login"));
  if (site.locked && !OPEN.includes(name)) return pages.gate().catch(notLoaded);
  const [module] = await Promise.all([
    Promise.all([
      found.bare ? found.load() : withWords(found.load),
      ...styleSheets(found).map(loadStyle),
    ]).then(([it]) => it, notLoaded),
    site.locked || site.loadRules(),
  ]);
  asked.signal.throwIfAborted();
  try {
    return await module.default(asked);
  } catch (error) {
    // To a guest, an account's game cannot be told from one that does not exist.
    const unseen = error instanceof ApiError && error.status === 404 && error.param === "game_id";
    if (unseen && onDevice) throw new Error(t("no-such-game-here"), { cause: error });
    if (unseen && !site.account && !embedded) return pages.gate().catch(notLoaded);
    throw error;
  }
}

/** @param {Route} route */
const styleSheets = ({ bare, css = [] }) => (bare ? css : ["pages", "forms", ...css]);

/** @param {unknown} cause @returns {never} */
export function notLoaded(cause) {
  throw new Error(t("page-not-loaded"), { cause });
}

/**
 * Loads a file of `css/` once.
 * @param {string} name
 */
export function loadStyle(name) {
  const loading =
    styles.get(name) ??
    new Promise((onload, onerror) => {
      const { href } = new URL(`../css/${name}.css`, import.meta.url);
      document.head.append(h("link", { rel: "stylesheet", href, onload, onerror }));
    });
  styles.set(name, loading);
  loading.catch(() => styles.delete(name));
  return loading;
}

/** A module that failed to load is fetched again only by a reload, which offline would end on the browser's error page. */
async function reload() {
  if (!navigator.serviceWorker?.controller)
    await fetch(location.pathname, { cache: "no-store" }).catch(notLoaded);
  location.reload();
}

/** @param {unknown} error */
export function failure(error) {
  return h(
    "div",
    { class: "page narrow failure" },
    h("h1", {}, t("failure-title")),
    h("p", { class: "lead" }, messageOf(error)),
    h(
      "p",
      { class: "actions" },
      h("a", { class: "button primary", href: "#/" }, t("failure-back")),
      button(t("failure-again"), reload),
    ),
  );
}
