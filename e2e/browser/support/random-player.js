/** Somebody who does anything at all with a browser, by the draws of a seed, and keeps a diary of it. */
import { expect } from "@playwright/test";
import { PASSWORD } from "./server.js";

const MOST_TABS = 3;
const BOARDS = [
  "#/",
  "#/",
  "#/new?preset=classic",
  "#/new?preset=codebreaker",
  "#/daily",
  "#/match",
  "#/games",
];
/** All but what leads out of the page. */
const CONTROLS = "a[href^='#'], button, summary, label:has([type=radio], [type=checkbox])";

/** Mulberry32. */
function draws(seed) {
  return () => {
    seed = (seed + 0x6d2b79f5) | 0;
    let mixed = Math.imul(seed ^ (seed >>> 15), 1 | seed);
    mixed = (mixed + Math.imul(mixed ^ (mixed >>> 7), 61 | mixed)) ^ mixed;
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
}

/**
 * Runs in the page, and tells `witness` of each press that asks for a move and of each row that is shown.
 * A row is its colours' ids, with 0 for an empty hole.
 */
function watchTheBoard() {
  const idsIn = (holes) =>
    [...holes].map((hole) => (hole.querySelector(".peg") ?? hole).dataset.color ?? 0).join();
  const table = () => document.querySelector("main:not([inert]) .table:not(.puzzle):has(.row.active)");
  /** An account may play on in a guest's game, if the page says that it is one. */
  function who() {
    if (table().querySelector(".standing").textContent.includes("a guest’s game")) return null;
    return JSON.parse(localStorage.getItem(`mastermind:${new URL(".", location.href).pathname}:player`));
  }
  let justAsked = false;
  function asked({ target, key }) {
    const again = justAsked;
    justAsked = key ? key === "Enter" : Boolean(target.closest(".submit, .spot"));
    if (key && key !== "Enter") return;
    if (target.closest("dialog button")?.textContent === "Show hint") window.witness({ hint: true });
    if (!table() || !justAsked) return;
    // The second half of a double press asks for nothing, whether the first has been answered or not.
    if (table().querySelector(".pegs[aria-busy]")) return;
    if (again && !table().querySelector(".hole:not(.locked) .peg")) return;
    const turn = table().querySelectorAll(".row.played").length + 1;
    window.witness({ asked: `${turn}: ${idsIn(table().querySelectorAll(".hole"))}`, by: who() });
  }
  for (const type of ["click", "keydown"]) addEventListener(type, asked, true);
  const seen = new WeakSet();
  new MutationObserver(() => {
    document.querySelectorAll(".table:not(.puzzle):has(.tools .tool) .row.played").forEach((row, index) => {
      if (!seen.has(row) && row.closest(".table").querySelector(".standing"))
        window.witness({ shown: `${index + 1}: ${idsIn(row.querySelector(".pegs").children)}` });
      seen.add(row);
    });
  }).observe(document, { childList: true, subtree: true });
}

export class RandomPlayer {
  diary = [];
  /** The presses that asked for a guess, and who was playing. */
  asked = [];
  shown = new Set();
  hints = 0;
  #tabs = [];
  #offline = false;

  /** `accounts` are names to log in with, and `openTab` resolves to a `Player` in a new tab of `context`. */
  constructor(seed, { context, openTab, accounts }) {
    Object.assign(this, { draw: draws(seed), context, openTab, accounts });
  }

  async begin() {
    await this.context.exposeFunction("witness", (news) => {
      if (news.asked) this.asked.push(news);
      if (news.shown) this.shown.add(news.shown);
      if (news.hint) this.hints++;
    });
    await this.context.addInitScript(watchTheBoard);
    await this.#newTab();
  }

  #pick(items) {
    return items[Math.floor(this.draw() * items.length)];
  }

  async step() {
    const online = !this.#offline;
    const deeds = [
      [8, () => this.#guess()],
      [10, () => this.#click()],
      [3, () => this.#keys()],
      [4, () => this.#goTo(this.#pick(BOARDS))],
      [1, () => this.#back()],
      [online ? 2 : 0, () => this.#reload()],
      [online ? 1 : 0, () => this.#newTab()],
      [2, () => this.#switchTab()],
      [online ? 1 : 6, () => this.#setOffline(online)],
      [this.accounts.length && 1, () => this.#loseReply()],
      [this.accounts.length && 2, () => this.#changePlayer()],
    ];
    await this.#pick(deeds.flatMap(([weight, deed]) => Array(weight).fill(deed)))();
    await this.#rest();
  }

  /** Comes back online, and lets every tab finish what it was sending. */
  async end() {
    await this.#setOffline(false);
    for (this.tab of this.#tabs) await this.#rest();
  }

  #note(deed) {
    this.diary.push(
      `tab ${this.#tabs.indexOf(this.tab) + 1} at ${new URL(this.tab.page.url()).hash}: ${deed}`,
    );
  }

  /** Online, nothing may be left hanging. */
  async #rest() {
    if (this.#offline) return;
    const { page } = this.tab;
    await expect(page.locator("main[inert], .pegs[aria-busy], #connection:not(:empty)")).toHaveCount(0);
  }

  /** What is typed behind a guess on its way is played later, which the diary could not tell from a double. */
  #isSending() {
    return this.tab.page.locator(".pegs[aria-busy]").count();
  }

  async #guess() {
    const { page } = this.tab;
    if (await page.locator("dialog[open]").count()) return this.#click();
    const keys = await page
      .locator(".swatch:visible")
      .evaluateAll((all) => all.map((it) => it.ariaKeyShortcuts));
    if (!keys.length || (await this.#isSending())) return this.#click();
    const row = Array.from({ length: await page.locator(".hole").count() }, () => this.#pick(keys)).join("");
    const typed = `${row[0]}${this.#pick(["", "", "", "L"])}${row.slice(1)}`;
    const presses = this.#pick([1, 1, 2]);
    this.#note(`types ${typed}, and Enter × ${presses}`);
    await page.evaluate(() => document.activeElement.blur());
    await page.keyboard.type(typed);
    const board = () =>
      page.evaluate(() => ({
        row: [...document.querySelectorAll(".table:not(.puzzle) .hole")]
          .map((hole) => hole.dataset.holds)
          .join(),
        played: document.querySelectorAll(".row.played").length,
      }));
    const before = await board();
    await page.keyboard.type("\n".repeat(presses));
    await this.#rest();
    const after = await board();
    if (before.row && after.row && after.played === before.played)
      expect(after.row, "a row that was not played is not lost").toBe(before.row);
  }

  async #click() {
    const { page } = this.tab;
    const [share, presses] = [this.draw(), this.#pick([1, 1, 1, 2])];
    if (await this.#isSending()) return this.#goTo(this.#pick(BOARDS));
    const spot = await page.evaluate(
      ([controls, share]) => {
        const layer = document.querySelector("dialog[open]") ?? document;
        const all = [...layer.querySelectorAll(controls)].filter(
          (it) =>
            it.checkVisibility() &&
            !it.matches(":disabled, .swatch, .hole, .mark, .languages [lang]") &&
            !/^(Print|Remove|Delete the room)$/.test(it.textContent),
        );
        const control = all[Math.floor(share * all.length)];
        control?.scrollIntoView({ block: "center" });
        const { x, y, width, height } = control?.getBoundingClientRect() ?? {};
        return (
          control && { x: x + width / 2, y: y + height / 2, label: control.ariaLabel ?? control.textContent }
        );
      },
      [CONTROLS, share],
    );
    if (!spot) return;
    this.#note(`clicks ${spot.label.slice(0, 40)} × ${presses}`);
    for (let press = 0; press < presses; press++) await page.mouse.click(spot.x, spot.y);
  }

  async #keys() {
    const keys = ["r", "b", "3", ".", "L", "Backspace", "Delete", "ArrowLeft", "ArrowUp", "Escape"];
    const typed = [this.#pick(keys), this.#pick(keys), this.#pick([...keys, "Enter", "Enter"])];
    if (await this.#isSending()) return;
    this.#note(`presses ${typed.join(" ")}`);
    for (const key of typed) await this.tab.page.keyboard.press(key);
  }

  async #goTo(address) {
    this.#note(`goes to ${address}`);
    await this.tab.page.goto(new URL(address, this.tab.page.url()).href);
  }

  async #back() {
    const { page } = this.tab;
    if (!(await page.evaluate(() => navigation.entries()[navigation.currentEntry.index - 1]?.sameDocument)))
      return;
    this.#note("goes back");
    await page.goBack();
  }

  #reload() {
    this.#note("reloads");
    return this.tab.reload();
  }

  async #newTab() {
    const address = this.tab ? new URL(this.tab.page.url()).hash : "";
    if (this.#tabs.length === MOST_TABS) await this.#tabs.shift().page.close();
    this.#tabs.push((this.tab = await this.openTab()));
    await this.tab.open(address);
    this.#note("is opened");
  }

  async #switchTab() {
    this.tab = this.#pick(this.#tabs);
    this.#note("comes to the front");
    await this.tab.page.bringToFront();
  }

  async #setOffline(offline) {
    this.#note(offline ? "loses the network" : "has the network");
    await this.context.setOffline((this.#offline = offline));
  }

  async #loseReply() {
    const path = this.#pick(["games", "games/*/guess", "games/*/hint"]);
    if (this.#offline) return;
    this.#note(`will lose the reply to ${path}`);
    await this.tab.loseReply("POST", path);
  }

  async #changePlayer() {
    const { page } = this.tab;
    const name = this.#pick(this.accounts);
    await this.#goTo("#/account");
    await this.#rest();
    if (await page.locator("dialog[open], main[inert]").count()) return;
    if (await this.tab.button("Log out").count()) {
      this.#note("logs out");
      await this.tab.button("Log out").dispatchEvent("click");
    } else if (!this.#offline && (await this.tab.button("Log in").count())) {
      this.#note(`logs in as ${name}`);
      await this.tab.enter("Log in", name, PASSWORD);
      await expect(this.tab.heading).toHaveText(name);
    }
  }
}
