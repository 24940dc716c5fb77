import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { expect } from "@playwright/test";
import { PATIENCE_MS } from "./pace.js";

/** WebDriver's code for the Enter key. */
const ENTER = "\uE007";

async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

/** The system's WebKitGTK on a virtual screen. Playwright drives only its own build, so this speaks WebDriver. */
export class WebKit {
  #driver;
  #url;

  async start() {
    const port = await freePort();
    const screen = ["--auto-servernum", "--server-args=-screen 0 1400x1000x24"];
    this.#driver = spawn("xvfb-run", [...screen, "WebKitWebDriver", `--port=${port}`], {
      detached: true,
      stdio: "ignore",
      // There is no graphics card, and imitating one is slow.
      env: { ...process.env, WEBKIT_DISABLE_COMPOSITING_MODE: "1", NO_AT_BRIDGE: "1" },
    });
    await once(this.#driver, "spawn");
    this.#url = `http://127.0.0.1:${port}`;
    await expect(() => this.#send("GET", "/status"), "WebKitWebDriver starts").toPass({
      timeout: PATIENCE_MS,
    });
    const { sessionId } = await this.#send("POST", "/session", { capabilities: {} });
    this.#url += `/session/${sessionId}`;
    return this;
  }

  async stop() {
    await this.#send("DELETE", "").catch(() => {}); // The signal ends it too.
    process.kill(-this.#driver.pid);
  }

  async #send(method, path, body) {
    const request = { method, body: JSON.stringify(body), signal: AbortSignal.timeout(PATIENCE_MS) };
    const { value } = await (await fetch(this.#url + path, request)).json();
    if (value?.error) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }

  async goto(url) {
    await this.#send("POST", "/url", { url });
  }

  evaluate(script, ...args) {
    return this.#send("POST", "/execute/sync", { script: `return (${script})(...arguments)`, args });
  }

  /** Gives the page this size, whatever the window's own parts take. */
  async resize(width, height) {
    const inner = () => this.evaluate(() => [innerWidth, innerHeight]);
    await expect(async () => {
      const [outer, [nowWide, nowHigh]] = [await this.#send("GET", "/window/rect"), await inner()];
      await this.#send("POST", "/window/rect", {
        width: outer.width + width - nowWide,
        height: outer.height + height - nowHigh,
      });
      expect(await inner()).toEqual([width, height]);
    }).toPass({ timeout: PATIENCE_MS });
  }

  #find(selector) {
    return this.#send("POST", "/element", { using: "css selector", value: selector });
  }

  /** Presses the mouse on one element and lets go on another, or on the same for a click. */
  async drag(from, to = from) {
    const over = async (selector) => ({
      type: "pointerMove",
      origin: await this.#find(selector),
      x: 0,
      y: 0,
    });
    const button = (type) => ({ type, button: 0 });
    const actions = [await over(from), button("pointerDown"), await over(to), button("pointerUp")];
    await this.#send("POST", "/actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
  }

  async type(text) {
    const actions = [...text.replaceAll("\n", ENTER)].flatMap((value) =>
      ["keyDown", "keyUp"].map((type) => ({ type, value })),
    );
    await this.#send("POST", "/actions", { actions: [{ type: "key", id: "keyboard", actions }] });
  }
}
