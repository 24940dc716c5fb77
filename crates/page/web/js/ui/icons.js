import { svg } from "./dom.js";

/** Strokes on a 24-unit grid. */
const PATHS = {
  plus: "M12 5v14M5 12h14",
  hint: "M9.5 18h5M10.5 21h3M9.5 15c0-2-3.5-3-3.5-6.5a6 5.5 0 0 1 12 0c0 3.5-3.5 4.5-3.5 6.5z",
  flag: "M6 21V4M6 5c4-2.5 8 2.5 13 0v9c-5 2.5-9-2.5-13 0",
  book: "M12 6c-2-1.5-5-2-9-1.5V19c4-.5 7 0 9 1.5 2-1.5 5-2 9-1.5V4.5C17 4 14 4.5 12 6v14",
  pencil: "M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5",
  erase: "M9 5h12v14H9l-6.5-7zM12 9.5l5 5M17 9.5l-5 5",
  sweep: "M4 7h16M9 7V4h6v3M6.5 7l1 13h9l1-13",
  stop: "M6 6h12v12H6z",
  eye: "M2 12c5-8.5 15-8.5 20 0-5 8.5-15 8.5-20 0zM12 9a3 3 0 0 0 0 6 3 3 0 0 0 0-6",
  print: "M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z",
  pegs: "M7 4a3 3 0 0 0 0 6 3 3 0 0 0 0-6M17 4a3 3 0 0 0 0 6 3 3 0 0 0 0-6M7 14a3 3 0 0 0 0 6 3 3 0 0 0 0-6M17 14a3 3 0 0 0 0 6 3 3 0 0 0 0-6",
  day: "M4 6h16v14H4zM8 3v4M16 3v4M9 13.5l2 2 4-4.5",
  path: "M7 19h9a3.5 3.5 0 0 0 0-7H8a3.5 3.5 0 0 1 0-7h8M5 17a2 2 0 0 0 0 4 2 2 0 0 0 0-4M18 3a2 2 0 0 0 0 4 2 2 0 0 0 0-4",
  friends: "M9 5a3 3 0 0 0 0 6 3 3 0 0 0 0-6M3 20c0-7 12-7 12 0M16 5c3.5 0 3.5 6 0 6M18 15c2 .8 3 2.5 3 5",
  you: "M12 4a4 4 0 0 0 0 8 4 4 0 0 0 0-8M5 21c0-7.5 14-7.5 14 0",
  sound: "M4 9h4l5-4v14l-5-4H4zM16.5 9a4 4 0 0 1 0 6M19 6a8 8 0 0 1 0 12",
  silence: "M4 9h4l5-4v14l-5-4H4zM17 9.5l5 5M22 9.5l-5 5",
  moon: "M11 3a9 9 0 1 0 10 11A7.5 7.5 0 0 1 11 3z",
  globe: "M12 3a9 9 0 0 0 0 18 9 9 0 0 0 0-18c-5.5 5-5.5 13 0 18 5.5-5 5.5-13 0-18M3 12h18",
  down: "M5 9l7 7 7-7",
  undo: "M8 5L4 9l4 4M4 9h10a5.5 5.5 0 0 1 0 11h-4",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name */
export function icon(name) {
  return svg(
    "svg",
    { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" },
    svg("path", { d: PATHS[name] }),
  );
}
