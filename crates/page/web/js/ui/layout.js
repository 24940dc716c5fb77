/** The building blocks of the pages that are read rather than played. */
/** @import { Child } from "./dom.js" */
/** @import { Named } from "../types.js" */
import { t } from "../say.js";
import { shownName } from "../words.js";
import { h } from "./dom.js";

const TOSSES = ["RYB", "YGR", "COW", "WYG", "ONC"];

/** @param {string} title @param {Child} lead @param {...Child} content */
export function page(title, lead, ...content) {
  return h("div", { class: "page" }, banner(title, lead), ...content);
}

/** @param {string} title @param {Child} lead @param {Child} [picture] */
export function banner(title, lead, picture = toss(location.hash.split(/[/?]/)[1]?.length ?? 0)) {
  const words = h("div", {}, h("h1", {}, title), h("p", { class: "lead" }, lead));
  return h("div", { class: "banner" }, words, picture);
}

/**
 * Three pegs for an ornament.
 * @param {number} variety
 */
export function toss(variety) {
  const pegs = [...TOSSES[variety % TOSSES.length]].map((letter) =>
    h("span", { class: "peg", "data-peg": letter }),
  );
  return h("span", { class: "toss" }, pegs);
}

/** @param {string} title @param {...Child} content */
export function card(title, ...content) {
  return h("section", { class: "card" }, h("h2", {}, title), ...content);
}

/** @param {...Child} content */
export const columns = (...content) => h("div", { class: "columns" }, ...content);

/** @param {...Child} content */
export const actions = (...content) => h("div", { class: "actions" }, ...content);

/** @param {...Child} content */
export const aside = (...content) => h("p", { class: "muted" }, ...content);

/** @param {[label: string, value: Child, counts?: string][]} figures */
export function tiles(figures) {
  const items = figures.map(([label, value, counts]) =>
    h("div", {}, h("dt", {}, label), h("dd", {}, value, counts && h("small", {}, counts))),
  );
  return h("dl", { class: "tiles" }, items);
}

/** @param {[label: string, href: string][]} links @param {string} current */
export function tabs(links, current) {
  const items = links.map(([label, href]) =>
    h("a", { href, "aria-current": href === current && "page" }, label),
  );
  return h("nav", { class: "tabs", "aria-label": t("tabs-label") }, items);
}

/**
 * @template Item
 * @param {Item[]} items
 * @param {[heading: string, cell: (item: Item) => Child, kind?: string][]} layout
 *   The kind `number` aligns right, `unbroken` stays on one line, and `extra` is dropped on a phone.
 * @param {string} [none] What to say when there are no items.
 * @param {Item} [own] The player's own item, which stands out.
 */
export function dataTable(items, layout, none, own) {
  if (!items.length) return aside(none);
  const headings = layout.map(([heading, , kind]) => h("th", { scope: "col", class: kind }, heading));
  const rows = items.map((item) =>
    h(
      "tr",
      { "aria-current": item === own && "true" },
      layout.map(([, cell, kind]) => h("td", { class: kind }, cell(item))),
    ),
  );
  return h("table", {}, h("thead", {}, h("tr", {}, headings)), h("tbody", {}, rows));
}

/**
 * The top of a table with the player's own item, which is added at the end if it is further down.
 * @template {Named} Item
 * @param {Item[]} top
 * @param {Item | undefined} own
 * @returns {[items: Item[], own: Item | undefined]}
 */
export function withOwn(top, own) {
  const listed = top.find(({ player, verified }) => player === own?.player && verified === own.verified);
  return [own && !listed ? [...top, own] : top, listed ?? own];
}

/**
 * `bdi` keeps a right-to-left name from reordering its neighbours.
 * @param {Named} named
 */
export function playerName({ player, verified }) {
  const seal =
    verified &&
    h("span", { class: "seal", role: "img", "aria-label": t("seal-label"), title: t("seal-title") });
  return h("span", { class: "player" }, h("bdi", {}, shownName(player)), seal);
}
