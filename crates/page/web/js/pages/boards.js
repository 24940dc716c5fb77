/** Every board: the presets from easiest to hardest, and a form for all the settings. */
/** @import { Visit } from "../types.js" */
import { code } from "../board/pieces.js";
import { address, usualPalette } from "../board/settings.js";
import { ownGames } from "../library.js";
import { t } from "../say.js";
import { site } from "../site.js";
import { h, times } from "../ui/dom.js";
import { emblem } from "../ui/doors.js";
import { card, page } from "../ui/layout.js";
import { boardFacts, boardName, dotted } from "../words.js";
import { settingsForm } from "./boards/settings-form.js";

/** @param {Visit} visit */
export default async function boardsPage({ id, query, signal }) {
  const [form, games] = await Promise.all([settingsForm(query, signal), ownGames(signal)]);
  // The latest games know of wins on other devices, and this browser of older ones.
  const recent = games.flatMap(({ status, debug, preset }) => (status === "won" && !debug ? preset : []));
  const won = new Set([...recent, ...site.kept.load("presets won", [])]);
  form.querySelector("select")?.toggleAttribute("data-start", id === "custom");
  return page(
    t("boards-title"),
    t("boards-lead"),
    h(
      "ol",
      { class: "presets" },
      site.rules.levels.map((preset, level) => presetCard(preset, level, won.has(preset))),
    ),
    card(t("boards-own"), form),
  );
}

/** @param {string} preset @param {number} level @param {boolean} won */
function presetCard(preset, level, won) {
  const config = site.rules.presets[preset];
  const letters = (config.symbols ?? usualPalette(config.colors)) + (config.allow_blanks ? "." : "");
  const sample = times(config.pegs, (hole) => letters[(level + hole) % letters.length]).join("");
  const symbols = [...(config.symbols ?? "")].map((letter, index) => ({
    id: index + 1,
    name: letter,
    label: letter,
    letter,
  }));
  const palette = [
    ...symbols,
    ...site.rules.palette,
    { id: 0, name: "empty", label: t("peg-gap"), letter: "." },
  ];
  return h(
    "li",
    {},
    h(
      "a",
      { href: address("new", { preset }) },
      h("span", { class: "sample", "aria-hidden": "true" }, code(palette, sample)),
      h("h2", {}, boardName(preset)),
      won && h("span", { class: "trophy" }, emblem("cup"), t("path-won")),
      h("span", {}, boardFacts(config)),
      h(
        "small",
        {},
        dotted([t("boards-level", { number: level + 1 }), t("boards-codes", { count: config.code_space })]),
      ),
    ),
  );
}
