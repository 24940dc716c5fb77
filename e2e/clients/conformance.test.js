// The official conformance suite's server scenarios, but for those that call its fixtures (tools,
// prompts and resources named test_… or test://…) and those of protocol extensions.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { globSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { serve } from "./support.js";

const SHARED = [
  "completion-complete",
  "dns-rebinding-protection",
  "prompts-list",
  "resources-list",
  "server-sse-multiple-streams",
  "tools-list",
];
const SCENARIOS = {
  "2025-11-25": [...SHARED, "logging-set-level", "ping", "server-initialize", "server-session-lifecycle"],
  "2026-07-28": [
    ...SHARED,
    "caching",
    "http-header-validation",
    "sep-2164-resource-not-found",
    "server-stateless",
  ],
};

/** `server-stateless` mixes a few checks that need a fixture with many that do not. */
const needsFixture = ({ errorMessage }) => /^Not testable: .* diagnostic tool 'test_/.test(errorMessage);

for (const [revision, scenarios] of Object.entries(SCENARIOS)) {
  test(`conformance to ${revision}`, async (t) => {
    const { url, database } = await serve(t);
    const results = join(dirname(database), "results");
    // One run of everything is much quicker than a process for each scenario.
    const options = ["--suite", "all", "--spec-version", revision, "--output-dir", results];
    const run = spawnSync("conformance", ["server", "--url", `${url}/mcp`, ...options], { encoding: "utf8" });

    for (const scenario of scenarios) {
      await t.test(scenario, () => {
        const [file] = globSync(`${results}/server-${scenario}-2*/checks.json`);
        assert.ok(file, `it did not run: ${run.error ?? run.stderr}`);
        const checks = JSON.parse(readFileSync(file));
        assert.notEqual(checks.length, 0);
        const failures = checks.filter((check) => check.status === "FAILURE" && !needsFixture(check));
        assert.deepEqual(failures, []);
      });
    }
  });
}
