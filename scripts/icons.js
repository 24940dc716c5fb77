// Draws the app's icons from `icon.svg`, and the picture of a link's preview from `pieces.css`.
// Run `node scripts/icons.js` after changing either.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { chromium } from "@playwright/test";
import { CHROMIUM } from "../e2e/browser/support/programs.js";

const file = (name) => fileURLToPath(new URL(`../crates/page/web/${name}`, import.meta.url));
const icon = readFileSync(file("icon.svg"), "utf8");
const [, ground] = icon.match(/fill="([^"]+)"/);

const browser = await chromium.launch(CHROMIUM);
const page = await browser.newPage();
// A system may crop a maskable icon to the circle that is four fifths as wide.
for (const [name, size, style] of [
  [192, 192, ""],
  [512, 512, ""],
  ["maskable", 512, `padding: 8%; background: ${ground}`],
]) {
  await page.setViewportSize({ width: size, height: size });
  await page.setContent(`<body style="margin: 0; display: grid; ${style}">${icon}</body>`);
  await page.screenshot({ path: file(`icon-${name}.png`), omitBackground: true });
}

const peg = (letter) => `<span class="peg ${letter === "?" ? "mystery" : ""}" data-peg="${letter}"></span>`;
const key = (kind) => `<span class="key ${kind}"></span>`;
const row = (pegs, keys) =>
  `<p>${[...pegs].map(peg).join("")}<span class="keys">${keys.split(" ").map(key).join("")}</span></p>`;
await page.setViewportSize({ width: 1200, height: 630 });
await page.setContent(`<style>
    ${readFileSync(file("css/pieces.css"), "utf8")}
    body { --display: sans-serif; --peg: 128px; --key: 66px; --key-columns: 4; display: grid; place-content: center; gap: 18px; height: 100vh; margin: 0; background: ${ground} }
    p { display: flex; align-items: center; gap: 30px; margin: 0; padding: 20px 30px; border-radius: 48px; background: #fff1 }
  </style>
  ${row("RRBY", "black white none none")}
  ${row("GYRB", "black white white none")}
  ${row("????", "none none none none")}`);
await page.screenshot({ path: file("preview.jpg"), quality: 82 });
await browser.close();
