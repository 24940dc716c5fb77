import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { FluentBundle, FluentResource } from "@fluent/bundle";
import { LANGUAGES } from "../../../scripts/words.js";

const FOLDER = process.env.MASTERMIND_LANGUAGES ?? LANGUAGES;
export const TAGS = readdirSync(FOLDER).sort();

/** A language's own files for the page, one after another. */
export function pageSource(tag) {
  const files = readdirSync(join(FOLDER, tag, "page")).filter((name) => name !== "notices.ftl");
  const paths = ["language.ftl", ...files.map((name) => `page/${name}`)];
  return paths.map((path) => readFileSync(join(FOLDER, tag, path), "utf8")).join("\n");
}

/** Words the page's messages as Fluent's reference library does. */
export function reference(tag) {
  const resource = new FluentResource(pageSource(tag));
  const locale = resource.body.find(({ id }) => id === "language-locale").value;
  const CAPITAL = ([text]) => text.replace(/^./u, (first) => first.toLocaleUpperCase(locale));
  const figures = new Intl.Locale(locale, { numberingSystem: "latn" });
  const bundle = new FluentBundle(`${figures}`, { useIsolating: false, functions: { CAPITAL } });
  bundle.addResource(resource);
  return (id, args) => bundle.formatPattern(bundle.getMessage(id).value, args);
}

/** What the browser has fetched for the first page. */
export const firstTransfers = (page) =>
  page.evaluate(() =>
    ["navigation", "resource"]
      .flatMap((type) => performance.getEntriesByType(type))
      .filter(({ startTime }) => startTime < performance.getEntriesByName("shown")[0].startTime)
      .map((entry) => entry.toJSON()),
  );

/** Those of which some of these addresses are files. */
export const languagesOf = (urls) =>
  [...new Set(urls.flatMap((url) => /\/words\/([^/]+)\//.exec(url)?.[1] ?? []))].sort();

/** Presses the globe, and then a language's own name. */
export async function choose(page, tag) {
  await page.locator("#language:visible, .tool.language").click();
  await page
    .locator("dialog")
    .getByRole("button", { name: reference(tag)("language-name") })
    .click();
}
