import { defineConfig } from "@playwright/test";
import { PATIENCE_MS } from "./support/pace.js";
import { CHROMIUM } from "./support/programs.js";

const SOLO = [
  "actions",
  "assistant",
  "boards",
  "classic",
  "code-breaker",
  "daily",
  "device",
  "embed",
  "first-minute",
  "homes",
  "input",
  "languages",
  "match",
  "offline",
  "path",
  "today",
  "proofs",
  "pseudo",
  "puzzles",
  "random",
  "resuming",
  "symbols",
  "teaching",
];

export default defineConfig({
  outputDir: "../../test-results",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 4 * PATIENCE_MS,
  expect: { timeout: PATIENCE_MS },
  reporter: "dot",
  use: {
    viewport: { width: 1280, height: 800 },
    reducedMotion: "reduce",
    // Storing the whole page takes time, and hides its requests. `offline.spec.js` allows it.
    serviceWorkers: "block",
    actionTimeout: PATIENCE_MS,
    navigationTimeout: PATIENCE_MS,
    launchOptions: CHROMIUM,
  },
  projects: [
    { name: "base-path", grep: /@base-path/, use: { basePath: "/games/mastermind" }, workers: 1 },
    // What holds under a base path holds without one, as all the other tests show.
    { name: "root", grepInvert: /@static|@base-path/ },
    // Solo play is the same on both hosts, unless a test's tag says that it is of one alone.
    // The site is in a folder, so these need no run under a base path as well.
    {
      name: "static",
      testMatch: SOLO.map((name) => `${name}.spec.js`),
      grepInvert: /@server/,
      use: { isStatic: true, basePath: "/class/4b" },
    },
  ],
});
