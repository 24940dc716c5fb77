/** A form for every setting. The server judges the combination and counts its codes. */
/** @import { Settings } from "../../types.js" */
import { ApiError } from "../../api.js";
import { plainDigits } from "../../board/keyboard.js";
import { peg } from "../../board/pieces.js";
import { address, boardFor, settingsOf, usualPalette } from "../../board/settings.js";
import { go, readdress } from "../../router.js";
import { t } from "../../say.js";
import { site } from "../../site.js";
import { button, checkbox, field, select } from "../../ui/controls.js";
import { fill, h, messageOf, times } from "../../ui/dom.js";
import { actions } from "../../ui/layout.js";
import { pegName } from "../../words.js";

const UNLIMITED = "unlimited";
const SWITCHES = ["allow_duplicates", "allow_blanks", "allow_blank_guesses", "hard"];

/** @param {number[]} limits @returns {[string, string][]} */
const range = ([least, most]) => times(most - least + 1, (step) => [`${least + step}`, `${least + step}`]);

/** In ASCII digits, and without what any language puts between thousands. @param {string} typed */
function wholeNumber(typed) {
  const text = plainDigits(typed.normalize("NFKC").trim());
  return /^\d{1,3}([,.'’٬ ]\d{3})+$/.test(text) ? text.replaceAll(/\D/g, "") : text;
}

/** @param {Settings} start What the form held when it was left. @param {AbortSignal} signal */
export async function settingsForm(start, signal) {
  const { limits, presets } = site.rules;
  const palette = [...site.rules.palette, ...site.rules.other_colors];
  const { classic } = presets;
  const colors = select(range(limits.colors), `${classic.colors}`, {
    oninput: () => tick(Number(colors.value)),
  });
  const boxes = palette.map((color) =>
    h("input", { type: "checkbox", name: "palette", value: color.letter, "aria-label": pegName(color) }),
  );
  const guesses = select(
    [...range(limits.max_guesses), [UNLIMITED, t("boards-unlimited")]],
    `${classic.max_guesses}`,
  );
  const penaltyLimit = h("input", {
    name: "penalty_limit",
    inputmode: "numeric",
    placeholder: t("boards-no-limit"),
  });
  const pegs = select(range(limits.pegs), `${classic.pegs}`, { name: "pegs" });
  const symbols = h("input", {
    name: "symbols",
    dir: "ltr",
    autocapitalize: "off",
    autocomplete: "off",
    spellcheck: "false",
  });
  const choice = h(
    "fieldset",
    { class: "colors" },
    h("legend", {}, t("boards-which-colors")),
    h(
      "div",
      {},
      boxes.map((box, index) => h("label", {}, box, peg(palette[index]))),
    ),
  );
  const verdict = h("p", { class: "verdict", role: "status" });
  const form = h(
    "form",
    { class: "stack", oninput: change, onsubmit: (event) => (event.preventDefault(), open("new")) },
    h(
      "div",
      { class: "fields" },
      field(t("boards-pegs"), pegs),
      field(t("boards-colors"), colors),
      field(t("boards-guesses"), guesses),
      field(t("boards-penalty-limit"), penaltyLimit),
    ),
    choice,
    field(t("boards-symbols"), symbols, t("boards-symbols-help")),
    h(
      "div",
      { class: "fields wide" },
      checkbox(t("boards-repeats"), { name: "allow_duplicates", checked: true }, t("boards-repeats-help")),
      checkbox(t("boards-blanks"), { name: "allow_blanks" }, t("boards-blanks-help")),
      checkbox(t("boards-gaps"), { name: "allow_blank_guesses" }, t("boards-gaps-help")),
      checkbox(t("boards-hard"), { name: "hard" }, t("boards-hard-help")),
    ),
    verdict,
    actions(
      h("button", { class: "button primary" }, t("boards-play")),
      button(t("boards-make"), () => open("make")),
      button(t("boards-race"), () => open("rooms")),
      button(t("boards-match"), () => open("match")),
      site.offers("solve") && button(t("boards-assistant"), () => open("assistant")),
    ),
  );

  /** @param {number} amount */
  function tick(amount) {
    for (const box of boxes) box.checked = usualPalette(amount).includes(box.value);
  }

  /** @returns {Settings} */
  function read() {
    const values = new FormData(form);
    const letters = boxes.map((box) => (box.checked ? box.value : "")).join("");
    const usual = usualPalette(letters.length);
    const unlimited = guesses.value === UNLIMITED;
    colors.value = `${letters.length}`;
    penaltyLimit.disabled = !unlimited;
    const own = symbols.value.replaceAll(/\s/g, "");
    colors.disabled = choice.disabled = Boolean(own);
    return {
      pegs: `${values.get("pegs")}`,
      ...(own
        ? { symbols: own }
        : {
            colors: `${letters.length}`,
            palette: [...letters].every((letter) => usual.includes(letter)) ? usual : letters,
          }),
      ...(unlimited
        ? { unlimited: "true", penalty_limit: wholeNumber(penaltyLimit.value) || "0" }
        : { max_guesses: guesses.value }),
      ...Object.fromEntries(SWITCHES.map((name) => [name, `${values.has(name)}`])),
    };
  }

  /** The address holds the form, so that Back and a reload find it as it was. */
  function change() {
    readdress(address("boards/custom", read()));
    judge();
  }

  function restore() {
    const { palette: letters = usualPalette(classic.colors), penalty_limit = "0" } = start;
    for (const box of boxes) box.checked = letters.includes(box.value);
    symbols.value = start.symbols ?? "";
    pegs.value = start.pegs ?? pegs.value;
    guesses.value = start.unlimited ? UNLIMITED : (start.max_guesses ?? guesses.value);
    penaltyLimit.value = penalty_limit === "0" ? "" : penalty_limit;
    for (const name of SWITCHES) {
      const box = /** @type {HTMLInputElement} */ (form.elements.namedItem(name));
      if (name in start) box.checked = start[name] === "true";
    }
  }

  /**
   * The server names arguments; the form has labels.
   * @param {unknown} error
   */
  function refusal(error) {
    const [penalty, amount] = [limits.penalty_limit, limits.colors];
    const param = error instanceof ApiError && error.param;
    if (param === "penalty_limit") return t("boards-bad-limit", { least: penalty[0], most: penalty[1] });
    if (param === "colors" || param === "palette")
      return t("boards-bad-colors", { least: amount[0], most: amount[1] });
    return messageOf(error);
  }

  let latest = 0;
  async function judge() {
    const asked = ++latest;
    try {
      const settings = read();
      const board = await boardFor(settings, signal);
      const { code_space, difficulty, allow_blank_guesses, hard } = board.config;
      const dropped =
        settings.allow_blank_guesses === "true" &&
        !allow_blank_guesses &&
        (hard ? t("boards-no-gaps-hard") : t("boards-no-gaps-blanks"));
      if (asked === latest) {
        const size = h("b", {}, t("boards-possible", { count: code_space }));
        fill(
          verdict,
          size,
          " · ",
          t("boards-factor", { factor: difficulty }),
          dropped && h("span", { class: "refusal" }, dropped),
        );
      }
      return board;
    } catch (error) {
      if (asked === latest) fill(verdict, h("span", { class: "refusal" }, refusal(error)));
      return null;
    }
  }

  /** @param {string} page */
  async function open(page) {
    const board = await judge();
    if (board) go(address(page, settingsOf(board)));
  }

  restore();
  await judge();
  return form;
}
