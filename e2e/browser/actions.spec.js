/** Every action of every scene: pressed twice it acts once, and when the server fails it says so. */
import { expect, test } from "./support/fixtures.js";
import { SCENES } from "./support/scenes.js";
import { PASSWORD, uniqueName } from "./support/server.js";
import { keepOnePage, stage } from "./support/sweep.js";

const FAULT = { error: { status: 500, code: "internal", message: "the server is out of order" } };
const SAID = /out of order|could not be told/;
/** Pegs, marks and steps are meant to be pressed again and again. */
const ONCE = "main :is(button.button, button.tool):not(.repeats, :disabled):visible";
/** These are the same on every page that has them. */
const EVERYWHERE = /^(Notes|Clear all|Rules|Resign|Hint|Lock the room|Rename|Remove|Delete the room|Copy.*)$/;
/** These change nothing, although they have a body. */
const READS = / api\/(solve|explain|progress)$/;

// One worker takes the scenes in order, and tries an action only in the first that has it.
keepOnePage(async (context) => {
  await context.clock.install();
  await context.addInitScript(wiretap, FAULT);
});
const tried = new Set();

/** Runs in the page. It notes the requests to the API, apart from those that follow a room, and can make them fail. */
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
  window.open = () => wire.asked.push("OPEN a window");
}

/** Waits until the page has had its answers, and has drawn what follows from them. */
async function quiet(page) {
  do await page.waitForTimeout(25);
  while (await page.evaluate(() => window.wire.open || document.querySelector("main[inert]")));
}

/** Fills in what the control needs before it will act. */
async function prepare(control, page) {
  const form = page.locator("form", { has: control });
  // The scenes' account has to last.
  const password = (await control.evaluate((it) => it.matches(".danger"))) ? "not the password" : PASSWORD;
  for (const field of await form.locator("[required]:visible").all()) {
    const { type, name, placeholder } = await field.evaluate(({ type, name, placeholder }) => ({
      type,
      name,
      placeholder,
    }));
    await field.fill(
      type === "password" ? password : ({ code: "AAAAAA", rows: placeholder }[name] ?? uniqueName()),
    );
  }
  if (!(await control.evaluate((it) => it.matches(".submit")))) return;
  for (let hole = 0; hole < (await page.locator(".hole").count()); hole++)
    await page.locator(".swatch").nth(hole).dispatchEvent("click");
  for (const none of await page.locator(".amounts label:first-of-type input").all()) await none.check();
}

/** The page's clock stands still, so the second press comes after the first one's answer and yet at once. */
async function pressTwice(control, page) {
  await page.clock.runFor(600);
  const [x, y, label] = await control.evaluate((it) => {
    it.scrollIntoView({ block: "center" });
    window.pressed = [];
    window.onclick = ({ target }) => window.pressed.push(target.closest("a, button, input, label, summary"));
    const { x, y, width, height } = it.getBoundingClientRect();
    return [x + width / 2, y + height / 2, it.textContent];
  });
  for (let press = 0; press < 2; press++) {
    await page.mouse.click(x, y);
    await quiet(page);
  }
  expect(await page.evaluate(() => window.pressed.filter(Boolean).length), `presses of ${label}`).toBe(1);
}

/** Presses it, and then the answer to any question that it asks. Returns the requests that this made. */
async function act(control, page, failing) {
  await prepare(control, page);
  const now = await page.evaluate(
    (failing) => (Object.assign(window.wire, { failing, asked: [] }), Date.now()),
    failing,
  );
  await page.clock.pauseAt(now + 2000);
  await pressTwice(control, page);
  const answers = page.locator("dialog[open] .button");
  if ((await answers.count()) > 1) await pressTwice(answers.last(), page);
  await page.clock.runFor(600);
  await page.clock.resume();
  return page.evaluate(() => ((window.wire.failing = false), window.wire.asked));
}

for (const scene of SCENES) {
  test(`every action acts once, and says when it fails: ${scene.name}`, async ({ player, page }) => {
    const sight = () =>
      page.evaluate(() => [location.hash, document.querySelectorAll("dialog, main button").length].join());
    let staged;
    /** Sets the scene again, unless it still has this control and looks as it did. */
    async function restage(control) {
      if (staged === (await sight()) && (await control.count())) return;
      await page.clock.setSystemTime(Date.now());
      await stage(scene, player);
      if (await page.locator("dialog").count()) await page.keyboard.press("Escape");
      await page.locator("details").evaluateAll((all) => all.forEach((fold) => (fold.open = true)));
      staged = await sight();
    }

    await restage();
    const route = page.url().match(/#\/(\w*)/)?.[1] ?? "";
    for (const label of await page.locator(ONCE).allTextContents()) {
      const action = `${EVERYWHERE.test(label) ? "" : route} ${label.replace(/\d.*/, "")}`;
      if (tried.has(action)) continue;
      tried.add(action);
      await test.step(label, async () => {
        const control = page
          .locator(ONCE)
          .filter({ hasText: new RegExp(`^${label.replace(/\W/g, "\\$&")}$`) })
          .first();
        await restage(control);
        let asked = await act(control, page, true);
        if (asked.some((request) => request.includes("api/"))) {
          await expect(page.getByText(SAID).filter({ visible: true }).first()).toBeVisible();
          await restage(control);
          asked = await act(control, page, false);
        }
        const writes = asked.filter((request) => !request.startsWith("GET") && !READS.test(request));
        // A room's page hears of a change a moment later, so it may only look as it did.
        if (writes.some((request) => request.includes("api/rooms/"))) staged = "outdated";
        expect(writes, "what was sent").toEqual([...new Set(writes)]);
      });
    }
  });
}
