/** Every action of every scene: done twice it acts once, and when the server fails it says so. */
import { expect, test } from "./support/fixtures.js";
import { SCENES } from "./support/scenes.js";
import { PASSWORD, uniqueName } from "./support/server.js";
import { keepOnePage, stage } from "./support/sweep.js";

const FAULT = { error: { status: 500, code: "internal", message: "the server is out of order" } };
const SAID = /out of order|could not be told/;
const ONCE = "main :is(button.button, button.tool):not(.repeats, :disabled):visible";
const LINKS = "main a[href^='#/']:visible";
/** Pegs, marks, steps and choices are meant to be pressed again and again. */
const REPEATING =
  "main :is(button:not(.button, .tool), .repeats, select, [type=checkbox], [type=radio]):enabled:visible";
const TEXT_FIELD = "input:not([type=checkbox], [type=radio], [type=range], [readonly]):visible";
/** These are the same on every page that has them. */
const EVERYWHERE = /^(Notes|Clear all|Rules|Resign|Hint|Lock the room|Rename|Remove|Delete the room|Copy.*)$/;
/** These change nothing, although they have a body. */
const READS = / api\/(solve|explain|progress|statistics)\b/;

keepOnePage((context) => context.addInitScript(wiretap, FAULT));
/** An action is tried only in the first scene that has it. */
const tried = new Set();

/**
 * Runs in the page. It notes the requests to the API, apart from those that follow a room, and can make
 * a server's fail.
 */
function wiretap(fault) {
  const [real, wire] = [fetch, (window.wire = { failing: false, asked: [], open: 0 })];
  window.fetch = async (url, init) => {
    const follows =
      /^#\/(room|screen|report)\//.test(location.hash) && init?.method === "GET" && !/csv/.test(url);
    if (!/^api\//.test(url) || follows) return real(url, init);
    wire.asked.push(`${init.method} ${url}`);
    if (wire.failing) return Response.json(fault, { status: 500 });
    wire.open++;
    return real(url, init).finally(() => wire.open--);
  };
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (request) {
    // One that brings games is the second round of an earlier one.
    if (!request.games) wire.asked.push(`${request.method} ${request.url.slice(1)}`);
    wire.open++;
    this.addEventListener("message", () => wire.open--, { once: true });
    postMessage.call(this, request);
  };
  window.open = () => wire.asked.push("OPEN a window");
}

/** Waits until the page has had its answers, and has drawn what follows from them. */
const quiet = (page) =>
  page.evaluate(async () => {
    // A button is busy while it loads a dialog, and then also until that is answered.
    const busy = "main[inert], body:not(:has(dialog[open])) button[aria-busy=true]";
    do await new Promise((resume) => setTimeout(resume, 25));
    while (window.wire.open || document.querySelector(busy));
  });

const formOf = (control) => control.locator("xpath=ancestor::form");

/** Fills in what the control needs before it will act. */
async function prepare(control, page) {
  const { isSubmit, isDanger, fields } = await control.evaluate((it) => ({
    isSubmit: it.matches(".submit"),
    isDanger: it.matches(".danger"),
    fields: [...(it.matches(".button") && it.form ? it.form.querySelectorAll("[required]") : [])]
      .filter((field) => field.checkVisibility())
      .map(({ type, name, placeholder }) => ({ type, name, placeholder })),
  }));
  // The scenes' account has to last.
  const password = isDanger ? "not the password" : PASSWORD;
  for (const [index, { type, name, placeholder }] of fields.entries()) {
    const text = type === "password" ? password : { code: "AAAAAA", rows: placeholder }[name];
    const required = formOf(control).locator("[required]:visible");
    await required.nth(index).fill(text ?? uniqueName());
  }
  if (!isSubmit) return;
  await page.evaluate(() => {
    const all = (selector) => [...document.querySelectorAll(selector)];
    for (const swatch of all(".swatch").slice(0, all(".hole").length)) swatch.click();
    for (const none of all(".amounts label:first-of-type input")) none.click();
  });
}

async function clickTwice(control, page) {
  const [x, y, label] = await control.evaluate((it) => {
    it.scrollIntoView({ block: "center" });
    window.pressed = [];
    window.onclick = ({ target, isTrusted }) =>
      isTrusted && window.pressed.push(target.closest("a, button, input, label, summary"));
    const [{ x, y, width, height }] = it.getClientRects();
    return [x + width / 2, y + height / 2, it.textContent];
  });
  for (let press = 0; press < 2; press++) {
    await page.mouse.click(x, y);
    await quiet(page);
  }
  expect(await page.evaluate(() => window.pressed.filter(Boolean).length), `presses of ${label}`).toBe(1);
}

/** In a field of its form, or else on the board. */
async function enterTwice(control, page) {
  const field = formOf(control).locator(TEXT_FIELD).last();
  await ((await field.count()) ? field.focus() : page.evaluate(() => document.activeElement.blur()));
  for (let press = 0; press < 2; press++) {
    await page.keyboard.press("Enter");
    await quiet(page);
  }
}

async function operate(control, page) {
  await control.evaluate((it) => {
    if (!it.matches("select")) return it.click();
    it.selectedIndex = (it.selectedIndex + 1) % it.length;
    for (const type of ["input", "change"]) it.dispatchEvent(new Event(type, { bubbles: true }));
  });
  await quiet(page);
}

/** Works a control, and then answers any question that it asks. Returns the requests that this made. */
async function act({ control, work }, page, failing) {
  await prepare(control, page);
  await page.evaluate((failing) => {
    window.stopTime();
    Object.assign(window.wire, { failing, asked: [] });
  }, failing);
  await work(control, page);
  const answers = page.locator("dialog[open] .button");
  if ((await answers.evaluateAll((all) => (window.stopTime(), all.length))) > 1)
    await clickTwice(answers.last(), page);
  return page.evaluate(() => {
    window.startTime();
    window.wire.failing = false;
    return window.wire.asked;
  });
}

/** What can be done on the page, each under a name that is the same wherever it does the same. */
async function actionsOn(page) {
  const route = page.url().match(/#\/(\w*)/)?.[1] ?? "";
  const actions = [];
  for (const label of await page.locator(ONCE).allTextContents()) {
    const name = `${EVERYWHERE.test(label) ? "" : route} ${label.replace(/\d.*/, "")}`;
    if (tried.has(name)) continue;
    const hasText = new RegExp(`^${label.replace(/\W/g, "\\$&")}$`);
    const control = page.locator(ONCE).filter({ hasText }).first();
    actions.push({ name, control, work: clickTwice });
    const [isBoards, isForms] = await control.evaluate((it) => [it.matches(".submit"), it.type === "submit"]);
    if (isBoards || (isForms && (await formOf(control).locator(TEXT_FIELD).count())))
      actions.push({ name: `${name} by Enter`, control, work: enterTwice });
  }
  for (const href of await page.locator(LINKS).evaluateAll((all) => all.map((it) => it.hash))) {
    const [start] = href.match(/^#\/[\w-]*[/?]?/);
    const control = page.locator(`${LINKS}[href${start === href ? "" : "^"}="${start}"]`).first();
    actions.push({ name: `link to ${start}`, control, work: clickTwice });
  }
  const kinds = await page
    .locator(REPEATING)
    .evaluateAll((all) =>
      all.map((it) => [it.localName, ...it.classList].join(".") + (it.name ? `[name="${it.name}"]` : "")),
    );
  for (const kind of new Set(kinds)) {
    const all = page.locator(REPEATING).and(page.locator(kind));
    // Of a row of pegs or of radio buttons, one stands for all.
    const isRow = !/^(select|input$)|repeats/.test(kind);
    for (const [index, control] of (isRow ? [all.last()] : await all.all()).entries())
      actions.push({
        name: `${/hole|swatch/.test(kind) ? "" : route} ${kind} ${index}`,
        control,
        work: operate,
      });
  }
  return actions;
}

for (const scene of SCENES) {
  const title = `every action acts once, and says when it fails: ${scene.name}`;
  test(`${title}${scene.needsServer ? " @server" : ""}`, async ({ player, page, isStatic }) => {
    const sight = () =>
      page.evaluate(() => [location.hash, document.querySelectorAll("dialog, main button").length].join());
    let staged;
    /** Sets the scene again, unless it still has this control and looks as it did. */
    async function restage(control) {
      if (staged && staged === (await sight()) && (await control.count())) return;
      await stage(scene, player);
      if (await page.locator("dialog").count()) await page.keyboard.press("Escape");
      await page.locator("details").evaluateAll((all) => all.forEach((fold) => (fold.open = true)));
      staged = await sight();
    }

    async function expectToTellOfFailure(action) {
      await restage(action.control);
      const asked = await act(action, page, true);
      if (!asked.some((request) => request.includes("api/"))) return asked;
      await expect(page.getByText(SAID).filter({ visible: true }).first()).toBeVisible();
      // What it said must not pass for the next action's word.
      staged = undefined;
    }

    await restage();
    for (const action of await actionsOn(page)) {
      // A server's page has shown what follows from these.
      if (tried.has(action.name) || (isStatic && action.work === operate)) continue;
      tried.add(action.name);
      await test.step(action.name, async () => {
        let asked = isStatic ? undefined : await expectToTellOfFailure(action);
        if (action.work === operate) return;
        if (!asked) {
          await restage(action.control);
          asked = await act(action, page, false);
        }
        const writes = asked.filter((request) => !request.startsWith("GET") && !READS.test(request));
        // A room's page hears of a change a moment later, so it may only look as it did.
        if (writes.some((request) => request.includes("api/rooms/"))) staged = undefined;
        expect(writes, "what was sent").toEqual([...new Set(writes)]);
      });
    }
  });
}
