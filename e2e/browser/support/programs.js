import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The first of these programs on `PATH`. */
export const onPath = (...names) =>
  process.env.PATH.split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find((path) => existsSync(path));

/** How to launch it. The headless shell builds no window for each test, which saves a quarter of the time. */
export const CHROMIUM = {
  executablePath: process.env.CHROMIUM ?? onPath("chromium-headless-shell", "chromium", "chromium-browser"),
  args: [
    "--disable-gpu",
    "--disable-quic",
    "--disable-audio-output",
    // Fewer processes between a request and the screen save a tenth. The second feature is Playwright's own.
    "--in-process-gpu",
    "--enable-features=NetworkServiceInProcess2,CDPScreenshotNewSurface",
  ],
};
