import { userInfo } from "node:os";
import puppeteer from "puppeteer-core";
import { PATIENCE_MS } from "./pace.js";
import { onPath } from "./programs.js";

/** The system's Firefox, with the methods of `WebKit`. Playwright drives only its own build, and Puppeteer any. */
export class Firefox {
  #browser;
  #page;

  async start() {
    this.#browser = await puppeteer.launch({
      browser: "firefox",
      executablePath: process.env.FIREFOX ?? onPath("firefox-esr", "firefox"),
      // As root it refuses to start under another user's home, which is what a CI container may have.
      env: { ...process.env, HOME: userInfo().homedir },
      extraPrefsFirefox: { "ui.prefersReducedMotion": 1 },
      timeout: PATIENCE_MS,
    });
    [this.#page] = await this.#browser.pages();
    this.#page.setDefaultTimeout(PATIENCE_MS);
    return this;
  }

  stop() {
    return this.#browser.close();
  }

  async goto(url) {
    await this.#page.goto(url);
  }

  evaluate(script, ...args) {
    return this.#page.evaluate(script, ...args);
  }

  resize(width, height) {
    return this.#page.setViewport({ width, height });
  }

  async drag(from, to = from) {
    await this.#page.hover(from);
    await this.#page.mouse.down();
    await this.#page.hover(to);
    await this.#page.mouse.up();
  }

  async type(text) {
    for (const key of text) await this.#page.keyboard.press(key === "\n" ? "Enter" : key);
  }
}
