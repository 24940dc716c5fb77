/** A form for every setting. The server judges the combination and counts its codes. */
/** @import { Settings } from "../../types.js" */
import { peg } from "../../board/pieces.js";
import { address, boardFor, settingsOf, usualPalette } from "../../board/settings.js";
import { go } from "../../router.js";
import { site } from "../../site.js";
import { button, checkbox, field, select } from "../../ui/controls.js";
import { fill, h, messageOf, times } from "../../ui/dom.js";
import { actions } from "../../ui/layout.js";
import { capital, count } from "../../words.js";

const UNLIMITED = "unlimited";

/** @param {number[]} limits @returns {[string, string][]} */
const range = ([least, most]) => times(most - least + 1, (step) => [`${least + step}`, `${least + step}`]);

/** @param {AbortSignal} signal */
export async function settingsForm(signal) {
  const { limits, palette, presets } = site.rules;
  const { classic } = presets;
  const colors = select(range(limits.colors), `${classic.colors}`, {
    oninput: () => tick(Number(colors.value)),
  });
  const boxes = palette.map(({ name, letter }) =>
    h("input", { type: "checkbox", name: "palette", value: letter, "aria-label": capital(name) }),
  );
  const guesses = select([...range(limits.max_guesses), [UNLIMITED, "Unlimited"]], `${classic.max_guesses}`);
  const penaltyLimit = h("input", { name: "penalty_limit", inputmode: "numeric", placeholder: "None" });
  const verdict = h("p", { class: "verdict", role: "status" });
  const form = h(
    "form",
    { class: "stack", oninput: judge, onsubmit: (event) => (event.preventDefault(), open("new")) },
    h(
      "div",
      { class: "fields" },
      field("Pegs", select(range(limits.pegs), `${classic.pegs}`, { name: "pegs" })),
      field("Colours", colors),
      field("Guesses", guesses),
      field("Penalty limit", penaltyLimit),
    ),
    h(
      "fieldset",
      { class: "colors" },
      h("legend", {}, "Which colours"),
      boxes.map((box, index) => h("label", {}, box, peg(palette[index]))),
    ),
    h(
      "div",
      { class: "fields wide" },
      checkbox("Repeats", { name: "allow_duplicates", checked: true }, "A colour may appear more than once."),
      checkbox("Blanks", { name: "allow_blanks" }, "The blank is one more symbol, in the secret too."),
      checkbox("Empty holes", { name: "allow_blank_guesses" }, "A guess may leave holes empty."),
      checkbox("Hard mode", { name: "hard" }, "Each guess must fit all earlier key pegs."),
    ),
    verdict,
    actions(
      h("button", { class: "button primary" }, "Play this board"),
      button("Make a code on it", () => open("make")),
      site.offers("solve") && button("Open in the assistant", () => open("assistant")),
    ),
  );

  /** @param {number} amount */
  function tick(amount) {
    for (const box of boxes) box.checked = usualPalette(amount).includes(box.value);
  }

  /** @returns {Settings} */
  function read() {
    const values = new FormData(form);
    const letters = values.getAll("palette").join("");
    const usual = usualPalette(letters.length);
    const unlimited = guesses.value === UNLIMITED;
    const switches = ["allow_duplicates", "allow_blanks", "allow_blank_guesses", "hard"];
    colors.value = `${letters.length}`;
    penaltyLimit.disabled = !unlimited;
    return {
      pegs: `${values.get("pegs")}`,
      colors: `${letters.length}`,
      palette: [...letters].every((letter) => usual.includes(letter)) ? usual : letters,
      ...(unlimited
        ? { unlimited: "true", penalty_limit: penaltyLimit.value.trim() || "0" }
        : { max_guesses: guesses.value }),
      ...Object.fromEntries(switches.map((name) => [name, `${values.has(name)}`])),
    };
  }

  let latest = 0;
  async function judge() {
    const asked = ++latest;
    try {
      const board = await boardFor(read(), signal);
      const { code_space, difficulty } = board.config;
      if (asked === latest)
        fill(verdict, h("b", {}, count(code_space, "possible code")), ` · scores × ${difficulty}`);
      return board;
    } catch (error) {
      if (asked === latest) fill(verdict, h("span", { class: "refusal" }, messageOf(error)));
      return null;
    }
  }

  /** @param {string} page */
  async function open(page) {
    const board = await judge();
    if (board) go(address(page, settingsOf(board)));
  }

  tick(classic.colors);
  await judge();
  return form;
}
