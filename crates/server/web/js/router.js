/** Shows the page that the address names: `#/page/id?query`. */
/** @import { Visit } from "./types.js" */
import { byId, h, messageOf } from "./ui/dom.js";

/** @typedef {(visit: Visit) => HTMLElement | Promise<HTMLElement>} Page */
/** @typedef {Record<string, {menu: string, load: () => Promise<Page>}>} Routes */

const main = /** @type {HTMLElement} */ (document.querySelector("main"));
/** @type {Routes} */
let routes = {};
/** @type {AbortController | undefined} */
let visit;

/** @param {Routes} table */
export function route(table) {
  routes = table;
  addEventListener("hashchange", redraw);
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

export async function redraw() {
  const first = !visit;
  visit?.abort();
  visit = new AbortController();
  const { signal } = visit;
  const [path, query] = location.hash.replace(/^#\/?/, "").split("?");
  const [name, id = ""] = path.split("/");
  const found = Object.hasOwn(routes, name) && /^[\w-]*$/.test(id) ? routes[name] : undefined;

  main.inert = true;
  let content;
  try {
    if (!found) throw new Error("There is no page at this address.");
    const page = await found.load().catch((cause) => {
      throw new Error("The server is away, so this page could not be loaded. Nothing is lost.", { cause });
    });
    content = await page({ id, query: Object.fromEntries(new URLSearchParams(query)), signal });
  } catch (error) {
    content = failure(error);
  }
  if (signal.aborted) return;

  main.inert = false;
  main.replaceChildren(content);
  document.title = `${content.querySelector("h1")?.textContent} · Mastermind`;
  for (const link of byId("pages").querySelectorAll("a")) {
    link.ariaCurrent = link.getAttribute("href") === found?.menu ? "page" : null;
  }
  scrollTo(0, 0);
  const start = /** @type {HTMLElement | null} */ (content.querySelector("[data-start]"));
  if (start) start.focus();
  else if (!first) main.focus({ preventScroll: true });
}

/** @param {unknown} error */
export function failure(error) {
  return h(
    "div",
    { class: "page narrow" },
    h("h1", {}, "Nothing to show"),
    h("p", { class: "lead" }, messageOf(error)),
    h(
      "p",
      { class: "actions" },
      h("a", { class: "button primary", href: "#/" }, "Back to the board"),
      // A module that failed to load is fetched again only by a reload.
      h("button", { class: "button", onclick: () => location.reload() }, "Try again"),
    ),
  );
}
