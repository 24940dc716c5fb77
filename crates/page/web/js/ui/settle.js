/**
 * One press, one move. A button of `controls.js` gets all of this; one that is meant to be pressed
 * again and again, as Next is, has the class `repeats`.
 */
import { closest, h } from "./dom.js";
import { dismiss, report } from "./notice.js";

/** Longer than the gap in a double tap, and shorter than it takes to read something new. */
export const SETTLE_MS = 500;

/**
 * A listener for clicks, which is deaf while `action` runs and for a moment after the press, and
 * which reports what `action` throws.
 * @param {() => unknown} action
 */
export function once(action) {
  /** @param {Event} event */
  return async ({ currentTarget }) => {
    const control = /** @type {HTMLElement} */ (currentTarget);
    if (control.matches("[aria-busy=true], .settling")) return;
    if (!control.matches(".repeats")) settle(control);
    dismiss();
    control.setAttribute("aria-busy", "true");
    try {
      await action();
    } catch (error) {
      report(error);
    }
    control.removeAttribute("aria-busy");
  };
}

/**
 * For what has just appeared or moved under the finger: the second half of a double tap, or of a
 * double Enter, passes it by.
 * @template {HTMLElement} Settling
 * @param {Settling} element
 */
export function settle(element) {
  const settled = new AbortController();
  element.classList.add("settling");
  element.addEventListener(
    "keydown",
    (event) => event.key === "Enter" && event.target instanceof HTMLButtonElement && event.preventDefault(),
    { signal: settled.signal },
  );
  setTimeout(() => {
    element.classList.remove("settling");
    settled.abort();
  }, SETTLE_MS);
  return element;
}

// The spot of a press is covered, since anything may lie there by the time that a second tap lands.
addEventListener(
  "click",
  ({ target, detail, clientX, clientY }) => {
    if (!detail || !closest(target, ":is(a, .button, .tool):not(.repeats)")) return;
    const spot = h("div", { class: "settling spot", "--x": `${clientX}px`, "--y": `${clientY}px` });
    // A press on it would take the focus from where the first one put it.
    spot.addEventListener("mousedown", (event) => event.preventDefault());
    document.body.append(spot);
    setTimeout(() => spot.remove(), SETTLE_MS);
  },
  { capture: true },
);

// A key that is held down presses one button, not also the one that takes the focus from it.
addEventListener("keydown", (event) => {
  if (event.repeat && event.key === "Enter" && !(event.target instanceof HTMLTextAreaElement))
    event.preventDefault();
});
