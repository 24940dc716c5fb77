/** The rules, taught through one worked example. */
/** @import { Visit } from "../types.js" */
import { pairing } from "../board/pairing.js";
import { answeredCode, code, medal } from "../board/pieces.js";
import { MIXED } from "../learning/first-minute.js";
import { legend } from "../play/panels.js";
import { loadStyle, notLoaded } from "../router.js";
import { rich, t } from "../say.js";
import { site } from "../site.js";
import { linkButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { actions, aside, card, columns, dataTable, page } from "../ui/layout.js";
import { boardName } from "../words.js";

const SECRET = "RRBG";
const EXAMPLES = [
  { letters: "YYWW", black: 0, white: 0, lesson: t("rules-example-none") },
  {
    letters: "RBBB",
    black: 2,
    white: 0,
    lesson: t("rules-example-blacks"),
  },
  {
    letters: "GRRR",
    black: 1,
    white: 2,
    lesson: t("rules-example-whites"),
  },
  { letters: SECRET, black: 4, white: 0, lesson: t("rules-example-won") },
];
const KEYS = [
  [t("rules-keys-either", { one: "R, B, Y…", other: "1, 2, 3…" }), t("rules-does-place")],
  [t("rules-keys-either", { one: "0", other: "." }), t("rules-does-blank")],
  [t("rules-keys-erase"), t("rules-does-erase")],
  ["← →", t("rules-does-select")],
  ["↑ ↓", t("rules-does-visit")],
  ["L", t("rules-does-lock")],
  [t("rules-keys-enter"), t("how-submit")],
];

/** @param {...string} texts */
const paragraphs = (...texts) => texts.map((text) => h("p", {}, text));

/** @param {Visit} visit */
export default async function rulesPage({ id }) {
  // They also open over a board, with no route to load these.
  await Promise.all(["pages", "pairing"].map(loadStyle)).catch(notLoaded);
  const variant = codeBreaker();
  if (id === "code-breaker") {
    variant.tabIndex = -1;
    variant.toggleAttribute("data-start");
  }
  return page(
    t("rules-title"),
    t("rules-lead"),
    columns(basics(), example(), variant, bullsAndCows(), input(), scoring(), learning()),
  );
}

function basics() {
  const { presets, palette } = site.rules;
  const picture = pairing({ config: presets.classic, palette }, MIXED);
  picture.show(picture.steps);
  return card(
    t("rules-classic"),
    paragraphs(t("rules-classic-code"), t("rules-classic-row")),
    picture.element,
    legend(presets.classic),
    paragraphs(t("rules-classic-keys")),
    actions(linkButton(t("today-play"), "#/", "primary"), linkButton(t("rules-show-how"), "#/how")),
  );
}

function example() {
  const { palette } = site.rules;
  const steps = EXAMPLES.map((row) => h("li", {}, answeredCode({ palette }, row), h("p", {}, row.lesson)));
  return card(
    t("rules-example"),
    h("p", { class: "offer" }, t("rules-example-code"), code(palette, SECRET)),
    h("ol", { class: "lessons" }, steps),
  );
}

function codeBreaker() {
  const { codebreaker, deluxe } = site.rules.presets;
  return card(
    boardName("codebreaker"),
    paragraphs(t("rules-marks")),
    legend(codebreaker),
    paragraphs(t("rules-penalty-limit", { cost: codebreaker.hint_cost, limit: deluxe.penalty_limit })),
    dataTable(codebreaker.rewards ?? [], [
      [t("rules-reward"), ({ reward }) => [medal(reward), " ", t("reward-name", { reward })]],
      [
        t("rules-penalty"),
        ({ up_to }) => (up_to === null ? t("rules-more") : t("reward-up-to", { limit: up_to })),
        "number",
      ],
    ]),
  );
}

function bullsAndCows() {
  return card(
    boardName("bulls"),
    paragraphs(t("rules-bulls")),
    legend(site.rules.presets.bulls),
    actions(linkButton(t("rules-play-bulls"), "#/new?preset=bulls")),
  );
}

function input() {
  return card(
    t("rules-placing"),
    paragraphs(t("rules-placing-tap"), t("rules-placing-notes")),
    dataTable(KEYS, [
      [t("rules-key"), ([key]) => h("b", {}, key)],
      [t("rules-does"), ([, does]) => does],
    ]),
  );
}

function scoring() {
  return card(t("rules-scores"), paragraphs(t("rules-scores-breaker"), t("rules-scores-maker")));
}

function learning() {
  return card(
    t("rules-better"),
    paragraphs(t("rules-better-fit"), t("rules-better-probe")),
    actions(
      linkButton(t("rules-follow-path"), "#/path", "primary"),
      linkButton(t("puzzles-title"), "#/puzzles"),
    ),
    aside(rich("rules-programs", { link: h("a", { href: "docs/" }, t("rules-explorer")) })),
  );
}
