/** Typing on the board. */
/** @import { Editor, Input } from "./editor.js" */
import { closest } from "../ui/dom.js";
import { BLANK } from "./draft.js";

const BLANK_KEYS = [".", "_", "-", "0", "E"];
/** Keys mean something else here, or the focus is outside the game. */
const ELSEWHERE = "input:not([type=checkbox], [type=radio]), textarea, select, dialog, nav";

/** @param {Editor} editor @param {HTMLElement} rows @param {AbortSignal} signal */
export function listenToKeys(editor, rows, signal) {
  // Enter presses a button reached by keyboard, but after a click on one it submits the row.
  let clicked = false;
  addEventListener("pointerdown", () => (clicked = true), { signal });

  /** @param {KeyboardEvent} event */
  function handle(event) {
    const { key, target, repeat } = event;
    if (key === "Enter") {
      if (!clicked && closest(target, "a, summary, button:not(.hole)")) return false;
      if (!repeat) editor.input({ type: "submit" });
      return true;
    }
    if (key.startsWith("Arrow") && closest(target, "[type=radio]")) return false;
    if (key === "ArrowUp" || key === "ArrowDown") return climb(rows, target, key === "ArrowUp" ? -1 : 1);
    const own = editor.board.palette.some(({ letter }) => letter.toUpperCase() === key.toUpperCase());
    const input = inputFor(own ? key : plainKey(event), editor);
    if (!input) return false;
    editor.focus();
    if (input.type === "place") editor.chooseColor(input.color);
    else editor.input(input);
    return true;
  }

  addEventListener(
    "keydown",
    (event) => {
      if (event.key === "Tab" || event.key.startsWith("Arrow")) clicked = false;
      // Windows reports AltGr, which many layouts need for symbols, as Ctrl and Alt.
      if ((event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph")) return;
      if (!editor.row.isConnected || closest(editor.row, "[inert]") || closest(event.target, ELSEWHERE))
        return;
      if (handle(event)) event.preventDefault();
    },
    { signal },
  );
}

/** Arabic-Indic, Persian and full-width digits become 0 to 9. @param {string} text */
export const plainDigits = (text) => text.replace(/[٠-٩۰-۹０-９]/g, (digit) => `${digit.charCodeAt(0) % 16}`);

/**
 * The digit or Latin letter that is printed on a key, where the layout types something else with it:
 * French digits need Shift, and Arabic has letters of its own.
 * @param {KeyboardEvent} event
 */
export function plainKey({ key, code, shiftKey }) {
  const typed = plainDigits(key);
  if (/^\d$/.test(typed)) return typed;
  if (/^Digit/.test(code) && !shiftKey) return code.slice(-1);
  return /^Key/.test(code) && /[^ -ſ]/.test(key) ? code.slice(-1) : key;
}

/** @param {string} typed @param {Editor} editor @returns {Input | undefined} */
function inputFor(typed, { board: { config, palette } }) {
  const key = typed.length === 1 ? typed.toUpperCase() : typed;
  const pegs = palette.filter(({ id }) => id !== BLANK);
  const color =
    pegs.find(({ letter }) => letter === typed) ??
    pegs.find(({ id, letter }) => key === letter.toUpperCase() || (!config.symbols && key === String(id)));
  if (color) return { type: "place", color: color.id };
  if (BLANK_KEYS.includes(key) && config.allow_blanks) return { type: "place", color: BLANK };
  if (BLANK_KEYS.includes(key) && config.allow_blank_guesses) return { type: "skip" };
  /** @type {Record<string, Input>} */
  const inputs = {
    ArrowLeft: { type: "step", by: -1 },
    ArrowRight: { type: "step", by: 1 },
    Backspace: { type: "backspace" },
    Delete: { type: "clear" },
    L: { type: "lock" },
  };
  return inputs[key];
}

/**
 * Moves the focus between rows.
 * @param {HTMLElement} rows
 * @param {EventTarget | null} from
 * @param {number} by
 */
function climb(rows, from, by) {
  if (!closest(from, ".rows")) return false;
  /** @type {HTMLElement[]} */
  const stops = [...rows.querySelectorAll(/** @type {"button"} */ ("button.pegs, .hole[tabindex='0']"))];
  stops[stops.findIndex((stop) => stop === from) + by]?.focus();
  return true;
}
