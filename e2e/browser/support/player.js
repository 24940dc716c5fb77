import { expect } from "@playwright/test";
import { PASSWORD } from "./server.js";

const NAMES = {
  R: "Red",
  O: "Orange",
  Y: "Yellow",
  G: "Green",
  B: "Blue",
  P: "Purple",
  W: "White",
  K: "Black",
  C: "Cyan",
  N: "Pink",
  ".": "Empty",
};

/** The place in the menu that leads to a page, and the link to take there. */
const WAYS = {
  ...Object.fromEntries(["Play", "Today", "Path", "Friends", "You"].map((place) => [place, [place]])),
  Boards: ["Play", "boards"],
  Daily: ["Today", "daily/"],
  Puzzles: ["Path", "puzzles"],
  "Play together": ["Friends", "rooms"],
  "Two on one device": ["Friends", "match"],
  "Make a code": ["Friends", "make"],
  Scoreboard: ["Friends", "scores"],
  Assistant: ["Friends", "assistant"],
  "My games": ["You", "games"],
  Rules: ["You", "rules"],
};

export const inWords = (letters) => [...letters].map((letter) => NAMES[letter]).join(", ");

/** A code that differs from `secret` in its first peg alone. */
export const nearMiss = (secret) => (secret[0] === "R" ? "B" : "R") + secret.slice(1);

export async function centre(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Runs in the page: where its scripts are. */
export const scriptsFolder = () => new URL(".", document.querySelector("[src$='main.js']").src).href;

/** Runs in the page, on either host. */
export async function goWithin(address) {
  const router = await import(new URL("router.js", document.querySelector("[src$='main.js']").src));
  router.go(address);
  await router.shown();
}

/** Someone at the page, who knows it by its roles and labels. */
export class Player {
  constructor(page, server) {
    this.page = page;
    this.server = server;
    this.heading = page.locator("h1:visible");
    this.message = page.locator("peg-board").getByRole("status");
    this.played = page.locator(".row.played");
    this.result = page.locator(".result");
    this.reason = page.locator(".said .reason");
    this.secret = page.getByRole("img", { name: "Secret code" });
    this.refusal = page.getByRole("main").getByRole("alert");
    this.notice = page.locator("#notice").getByRole("alert");
    this.submit = this.button("Submit");
  }

  async open(address = "") {
    const url = this.server.url + address;
    // A change of the hash alone would load nothing.
    if (this.page.url().split("#")[0] === url.split("#")[0])
      await this.page.evaluate(() => history.replaceState(null, "", "?left"));
    await this.page.goto(url);
    await expect(this.heading).toBeVisible();
  }

  /** Goes to an address without loading the page anew. */
  go(address) {
    return this.page.evaluate(goWithin, address);
  }

  async reload() {
    await this.page.reload();
    await expect(this.heading).toBeVisible();
  }

  /** Goes to a page by the menu, or by an account's name to its profile, and waits for it. */
  async visit(name, heading = name) {
    const [place, way] = WAYS[name] ?? ["You", "account"];
    const before = await this.page.locator("main > *").elementHandle();
    await this.place(place).click();
    await before.waitForElementState("hidden");
    if (way) {
      const link = this.page.locator(`main a[href^="#/${way}"]`).first();
      // A place may itself be behind a login.
      await expect(link.or(this.heading.filter({ hasText: heading })).first()).toBeVisible();
      if (await link.isVisible()) await link.click();
    }
    await expect(this.heading).toHaveText(heading);
  }

  place(name) {
    return this.page.locator("#pages").getByRole("link", { name });
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  link(name) {
    return this.page.getByRole("main").getByRole("link", { name });
  }

  card(name) {
    return this.page.locator(".card", { has: this.page.getByRole("heading", { name, level: 2 }) });
  }

  hole(number) {
    return this.page.getByRole("button", { name: `Hole ${number}:` });
  }

  color(letter) {
    return this.page.getByRole("group", { name: "Colours" }).getByRole("button", { name: NAMES[letter] });
  }

  keys(turn) {
    return this.played.nth(turn - 1).locator(".keys");
  }

  get gameId() {
    return this.page.url().match(/#\/game\/(.+)/)?.[1];
  }

  /** The active row as letters, with `_` for a hole without a peg. */
  async expectRow(letters) {
    const letterOf = (label) => Object.keys(NAMES).find((letter) => label.includes(NAMES[letter])) ?? "_";
    const labels = () =>
      this.page.locator(".hole").evaluateAll((holes) => holes.map((hole) => hole.ariaLabel));
    await expect.poll(async () => (await labels()).map(letterOf).join("")).toBe(letters);
  }

  type(text) {
    return this.page.keyboard.type(text);
  }

  /** Reaches a control with the Tab key alone, and presses `key` on it. */
  async tabTo(control, key = "Enter") {
    await expect(control).toBeVisible();
    await expect(this.page.locator(".settling")).toHaveCount(0);
    for (let presses = 0; !(await control.evaluate((it) => it === document.activeElement)); presses++) {
      expect(presses, "presses of Tab").toBeLessThan(60);
      await this.page.keyboard.press("Tab");
    }
    await this.page.keyboard.press(key);
  }

  /** Types a guess and waits for its answer. */
  async guess(letters) {
    const before = await this.played.count();
    await this.type(`${letters}\n`);
    await expect(this.played).toHaveCount(before + 1);
  }

  /** Wins the game on the board by the solver's advice. `enter` places and submits one guess. */
  async win(opening, enter = (letters) => this.type(`${letters}\n`)) {
    for (let guess = opening, turn = 1; guess; guess = await this.server.advise(this.gameId), turn++) {
      await enter(guess);
      await expect(this.played).toHaveCount(turn);
      await expect(this.page).toHaveURL(/#\/game\//);
    }
    await expect(this.result).toContainText("Cracked in");
  }

  async dragByMouse(from, to) {
    const [start, end] = [await centre(from), await centre(to)];
    await this.page.mouse.move(start.x, start.y);
    await this.page.mouse.down();
    await this.page.mouse.move(end.x, end.y, { steps: 3 });
    await this.page.mouse.up();
  }

  /** Real touch input, which the browser may turn into a scroll. */
  async dragByFinger(from, to, { restMs = 0 } = {}) {
    const [start, end] = [await centre(from), await centre(to)];
    this.touch ??= await this.page.context().newCDPSession(this.page);
    // Stated times keep a swipe a swipe however busy the machine is.
    const began = Date.now();
    const send = (type, ms, touchPoints) =>
      this.touch.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: (began + ms) / 1000 });
    await send("touchStart", 0, [start]);
    for (const share of [0.4, 0.7, 1]) {
      const point = { x: start.x + share * (end.x - start.x), y: start.y + share * (end.y - start.y) };
      await send("touchMove", restMs + 50 * share, [point]);
    }
    await send("touchEnd", restMs + 300, []);
  }

  async confirm(name) {
    await this.page.getByRole("dialog").getByRole("button", { name }).click();
  }

  async takeHint() {
    await this.button("Hint").click();
    await this.confirm("Show hint");
    await expect(this.message.getByRole("button").first()).toBeVisible();
  }

  /** Takes a hint, and goes on to its last stage. */
  async takeGuess() {
    await this.takeHint();
    if (await this.button("Show a guess").isVisible()) await this.button("Show a guess").click();
    await expect(this.button("Use it")).toBeVisible();
  }

  /** The numbers of the rows that are lit. */
  async expectLit(rows) {
    await expect(this.page.locator(".row.lit .turn")).toHaveText(rows.map(String));
  }

  /** The answer to the puzzle on the table, which its address names. */
  async puzzleAnswer() {
    await expect(this.page).toHaveURL(/#\/puzzle\?.*(seed|daily)=/);
    await expect(this.button("Check")).toBeVisible();
    return (await this.server.solution(this.page.url().split("?")[1])).answer.letters;
  }

  /** Gives the assistant the key pegs of its row. */
  async answer(black, white, label = "Add row") {
    await this.page.getByRole("radio", { name: `${black} black` }).check();
    await this.page.getByRole("radio", { name: `${white} white` }).check();
    await this.button(label).click();
  }

  /** On the page Make a code. Returns the link. */
  async makeChallenge(secret) {
    await this.type(secret);
    await this.page.getByLabel("A friend").check();
    await this.button("Get the link").click();
    return this.page.getByLabel("Link to this challenge").inputValue();
  }

  /** On the profile. Returns the token. */
  async makeToken(name) {
    const tokens = this.card("Tokens");
    for (const fold of ["Show tokens", "New token"])
      if (!(await tokens.getByLabel("Token name").isVisible()))
        await tokens.getByText(fold, { exact: true }).click();
    await tokens.getByLabel("Token name").fill(name);
    await tokens.getByLabel("Current password").fill(PASSWORD);
    await this.button("Make token").click();
    await expect(tokens.getByRole("row", { name })).toBeVisible();
    return tokens.getByLabel("Your new token").inputValue();
  }

  /** The next such request reaches the server, but nothing of its reply comes back. */
  async loseReply(method, path) {
    let lost = false;
    await this.page.route(`**/api/${path}`, async (route) => {
      const request = route.request();
      if (lost || request.method() !== method) return route.continue();
      lost = true;
      const headers = { cookie: (await request.headerValue("cookie")) ?? "" };
      await fetch(request.url(), { method, headers, body: request.postData() });
      await route.abort();
    });
  }

  /** Fills in the form for logging in or signing up, and presses `label`. */
  async enter(label, name, password = PASSWORD) {
    await this.page.getByLabel("Name").fill(name);
    await this.page.getByLabel("Password", { exact: true }).fill(password);
    await this.button(label).click();
  }

  async logIn(name, password) {
    await this.open("#/account");
    await this.enter("Log in", name, password);
    await expect(this.heading).toHaveText(name);
  }

  async logOut(name) {
    await this.visit(name);
    await this.button("Log out").click();
    await expect(this.heading).toHaveText("Log in");
  }
}
