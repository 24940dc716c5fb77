// Times the static site in Chromium, slowed four times. Run scripts/engine, then: node e2e/browser/benchmark.js [GAMES]
import { chromium } from "@playwright/test";
import { CHROMIUM } from "./support/programs.js";
import { FileServer, build } from "./support/site.js";

const SLOWING = 4;
const GAMES = Number(process.argv[2] ?? 100);

/** Chromium slows only the page's own thread, so the worker holds each reply back in proportion. */
function slowWorker(slowing) {
  const post = self.postMessage;
  let began;
  addEventListener("message", () => (began = performance.now()));
  self.postMessage = (reply) => {
    const until = began + slowing * (performance.now() - began);
    while (performance.now() < until);
    post(reply);
  };
}

/** Runs in the page: each request's time, from the page's asking until the reply is stored and read. */
async function requests(games) {
  const { send } = await import(new URL("api.js", document.querySelector("script[type=module]").src));
  const times = {};
  async function timed(name, ...request) {
    const began = performance.now();
    const reply = await send(...request);
    (times[name] ??= []).push(performance.now() - began);
    return reply;
  }
  for (let seed = 0; seed < games; seed++) {
    let game = await send("POST", "games", { seed: `${seed}` });
    const path = `games/${game.game_id}`;
    // A player's opening, and then the hints' guesses.
    let guess = [1, 6, 36, 216].map((unit) => (Math.floor((seed * 131) / unit) % 6) + 1).join("");
    while (!(game = await timed("A guess", "POST", `${path}/guess`, { guess })).finished)
      guess = (await timed("A hint", "POST", `${path}/hint`, { stages: true })).suggestion.letters;
    await timed("A review", "GET", `${path}/review`);
    for (const level of ["easy", "medium", "hard"])
      await timed("A puzzle", "GET", `puzzle?level=${level}&seed=${seed}`);
  }
  return times;
}

const files = await new FileServer(
  await build((page) =>
    page.set("js/device/worker.js", `(${slowWorker})(${SLOWING});${page.get("js/device/worker.js")}`),
  ),
).start();
const browser = await chromium.launch(CHROMIUM);
let page;

/** Playwright's own locators would count among the page's tasks. */
const shown = (selector) =>
  page.waitForFunction((it) => document.querySelector(it), selector, { polling: 100 });
const press = (selector, label) =>
  page.evaluate(
    ([selector, label]) =>
      [...document.querySelectorAll(selector)].find((it) => it.textContent === label).click(),
    [selector, label],
  );

/** The tasks of the page's own thread, with `dur` by the clock and `tdur` on the processor, in µs. */
async function tasksOf(act) {
  await browser.startTracing(page, { categories: ["disabled-by-default-devtools.timeline"] });
  await act();
  await page.waitForTimeout(300);
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const { tid } = traceEvents.findLast((it) => it.name === "ScheduleStyleRecalculation");
  return traceEvents.filter((it) => it.name === "RunTask" && it.tid === tid);
}

const longest = {};
/** Plays in a new browser, and notes each step's longest task in a column. */
async function play(column, rate, measure) {
  await page?.close();
  page = await browser.newPage({ viewport: { width: 360, height: 740 }, serviceWorkers: "block" });
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate });
  page.setDefaultTimeout(120_000);
  async function step(name, act) {
    const most = (await tasksOf(act)).reduce((most, task) => Math.max(most, measure(task) || 0), 0);
    (longest[name] ??= {})[column] = Math.round(most / 1000);
  }

  for (const [board, query, guesses] of [
    ["classic", "preset=classic", ["1122", "3344"]],
    ["8×10", "pegs=8&colors=10", ["11223344", "55667788", "12345678"]],
  ]) {
    await step(`${board}: opening`, async () => {
      await page.goto(`${files.url}#/new?${query}`);
      await shown(`[data-hole="${guesses[0].length - 1}"]`);
    });
    await step(`${board}: guesses`, async () => {
      for (const [index, guess] of guesses.entries()) {
        await page.keyboard.type(`${guess}\n`, { delay: 100 });
        await shown(`.row.played:nth-child(${index + 1})`);
      }
    });
    await step(`${board}: a hint`, async () => {
      await press(".tool", "Hint");
      await press("dialog button", "Show hint");
      await shown(".message button");
    });
    await step(`${board}: the end`, async () => {
      await press(".tool", "Resign");
      await press("dialog button", "Resign");
      await shown(".result");
    });
    await step(`${board}: the review`, async () => {
      await press(".result a", "Review");
      await shown(".page");
    });
  }
}

// A busy machine stretches the slowed times several times over, and the processor's far less.
await play(`longest task on the processor × ${SLOWING}, ms`, 1, (task) => task.tdur * SLOWING);
await play("slowed, by the clock, ms", SLOWING, (task) => task.dur);

const spread = (times) => {
  times.sort((a, b) => a - b);
  const at = (share) => Math.round(times[Math.ceil(share * times.length) - 1]);
  return { count: times.length, "median, ms": at(0.5), "99%, ms": at(0.99), "most, ms": at(1) };
};
const times = await page.evaluate(requests, GAMES);
console.table(Object.fromEntries(Object.entries(times).map(([name, all]) => [name, spread(all)])));
console.table(longest);
await browser.close();
await files.stop();
