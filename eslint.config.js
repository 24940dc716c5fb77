import css from "@eslint/css";
import js from "@eslint/js";
import globals from "globals";
import support from "./scripts/browser-support.js";

const page = "crates/page/web/**";

/** By `older.js`. */
const SUPPLIED = ["AbortSignal.timeout", "toReversed", "toSorted", "toSpliced", "with"];
/** The page asks before it uses these, or loses nothing without them. */
const SPARE_SCRIPTS = [
  "inert",
  "fullscreenEnabled",
  "fullscreenElement",
  "requestFullscreen",
  "exitFullscreen",
  "share",
  "vibrate",
];
/** Polish, or with a fallback beside it. */
const SPARE_STYLES = [
  ...["@container", "container-type", "content-visibility", "contain-intrinsic-block-size", ":fullscreen"],
  ...["cursor: default", "cursor: grab", "cursor: pointer", "font-family: ui-monospace", "overflow-x: clip"],
  ...[
    "@property",
    "hyphenate-limit-chars",
    "forced-color-adjust",
    "print-color-adjust: exact",
    "@page",
    "scrollbar-color",
    "scrollbar-width",
    "text-box",
    "text-size-adjust",
  ],
  ...["@page", "print-color-adjust: exact"],
  // In a grid, where the page uses them, these are as old as grids.
  ...["align-content: start", "place-self: end", "-webkit-tap-highlight-color"],
];

export default [
  { ignores: ["**/target/", "**/.venv/", "**/test-results/"] },
  {
    files: ["**/*.js"],
    rules: { ...js.configs.recommended.rules, eqeqeq: "error", "no-var": "error", "prefer-const": "error" },
  },
  { files: ["**/*.js"], ignores: [page], languageOptions: { globals: globals.node } },
  // Browser tests hand functions to the page.
  {
    files: [page, "e2e/browser/**"].map((folder) => `${folder}/*.js`),
    languageOptions: { globals: globals.browser },
  },
  {
    files: [`${page}/*.js`],
    languageOptions: { ecmaVersion: 2022 },
    plugins: { support },
    rules: {
      "support/scripts": ["error", [...SUPPLIED, ...SPARE_SCRIPTS]],
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
          property,
          message: "Build nodes with h(), so that players' text stays text.",
        })),
      ],
    },
  },
  {
    files: [`${page}/first-paint.js`],
    languageOptions: { ecmaVersion: 5, sourceType: "script" },
    rules: { "no-var": "off" },
  },
  {
    files: [`${page}/*.css`],
    language: "css/css",
    plugins: { css, support },
    rules: {
      "support/styles": ["error", SPARE_STYLES],
    },
  },
];
