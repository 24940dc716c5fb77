/**
 * Runs in the page, in any browser, and lists what is cut off, covered or too wide there.
 * With `whole`, the board's controls, its message and its last played row must need no scrolling.
 */
export function layoutFaults(whole) {
  const faults = new Set();
  const report = (element, fault) => {
    const label = element.ariaLabel ?? element.textContent;
    faults.add(`${element.localName}.${element.className} "${label.slice(0, 30)}" ${fault}`);
  };
  const all = (selector, root = document) =>
    [...root.querySelectorAll(selector)].filter(
      (element) =>
        element.checkVisibility({ visibilityProperty: true }) && element.getBoundingClientRect().width > 1,
    );
  const inside = (inner, outer) =>
    inner.left >= outer.left - 1 &&
    inner.right <= outer.right + 1 &&
    inner.top >= outer.top - 1 &&
    inner.bottom <= outer.bottom + 1;
  const { clientWidth, clientHeight, scrollWidth } = document.documentElement;

  function checkInView(element) {
    // A link in a sentence has a box on each of its lines.
    const [box] = element.getClientRects();
    if (!inside(box, new DOMRect(0, 0, clientWidth, clientHeight)))
      return report(element, "leaves the window");
    for (let parent = element.parentElement; parent !== document.body; parent = parent.parentElement) {
      const clips = getComputedStyle(parent).overflow !== "visible";
      if (clips && !inside(box, parent.getBoundingClientRect()))
        report(element, `is cut by .${parent.className}`);
      if (parent.matches("dialog")) break;
    }
    for (const [x, y] of [
      [0.5, 0.5],
      [0.25, 0.25],
      [0.75, 0.75],
    ]) {
      const top = document.elementFromPoint(box.left + x * box.width, box.top + y * box.height);
      // WebKitGTK's scroll bar floats over the rows, and takes the pointer well beyond what it draws.
      if (top && top === element.closest(".rows")) continue;
      if (!element.contains(top)) report(element, `is covered by ${top?.localName}.${top?.className}`);
    }
  }

  if (scrollWidth > clientWidth) faults.add(`The page is ${scrollWidth} px wide.`);
  // A wide table scrolls sideways within its box.
  for (const element of all("main *:not(svg *, .report .wide *)")) {
    const limit = element.parentElement.closest(".row, .frame, .card, body").getBoundingClientRect();
    const { left, right } = element.getBoundingClientRect();
    if (left < limit.left - 1 || right > limit.right + 1) report(element, "sticks out");
  }
  for (const element of all("button, .button, nav a, .message, .result, h1")) {
    const { scrollWidth, clientWidth, scrollHeight, clientHeight } = element;
    // An Arabic font's box reaches below its line and its letters, which matters only where it scrolls.
    const { overflowY, fontSize } = getComputedStyle(element);
    const slack = overflowY === "visible" && element.matches(":lang(ar)") ? parseFloat(fontSize) / 3 : 1;
    const tall = element.matches(".message, .result") && scrollHeight > clientHeight + slack;
    if (tall || (scrollWidth > clientWidth + 1 && !element.matches(".hole")))
      report(element, "is too small for its text");
  }

  scrollTo(0, 0);
  if (whole) {
    const last = all(".row.played .keys").slice(-1);
    for (const element of [...all(".head .tool, .hole, .message, .foot :is(button, a)"), ...last])
      checkInView(element);
  }
  // What lies under a dialog is meant to.
  const scrolled = all(".rows").map((element) => [element, element.scrollTop]);
  const [layer] = all("dialog");
  for (const control of all("a, button:not(.pegs), input, select, textarea, summary", layer)) {
    control.scrollIntoView({ block: "center" });
    checkInView(control);
  }
  for (const [element, top] of scrolled) element.scrollTop = top;
  scrollTo(0, 0);
  return [...faults];
}
