// Runs `monopoly-accept/vitest` in a folder where the package and some release of Vitest are installed.
import assert from "node:assert/strict";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { run } from "./run.js";

/** The facade fails a script that starts while another is still running. */
const TESTS = `import { describe } from "vitest";
  import { testScripts } from "monopoly-accept/vitest";
  const alone = (running = 0) => ({
    async othersRunning() {
      running++;
      await new Promise((resolve) => setTimeout(resolve, 20));
      return --running;
    },
  });
  testScripts("us5.txt");
  testScripts("slow", { facade: alone() });
  describe.concurrent("concurrent", () => testScripts("slow", { facade: alone() }));
  testScripts("bad.txt", { facade: { one: () => 1 } });`;

const FILES = {
  "scripts.test.js": TESTS,
  "slow/a.txt": "expect 0 othersRunning",
  "slow/b.txt": "expect 0 othersRunning",
  "bad.txt": "one\n\nexpect 2 one\nexpect 3 one",
};

/** Scripts must run one at a time, however a suite is made concurrent, and each failure must point at its line. */
export async function checkBridge(folder) {
  mkdirSync(join(folder, "slow"), { recursive: true });
  for (const [name, text] of Object.entries(FILES)) writeFileSync(join(folder, name), text);
  const vitest = ["node_modules/vitest/vitest.mjs", "run", "--no-color", "--reporter=default", "--reporter=json"];

  for (const options of [[], ["--sequence.concurrent"]]) {
    const args = [...vitest, "--outputFile=results.json", ...options];
    const output = await run(folder, process.execPath, ...args).catch((error) => error.message);
    const [{ assertionResults }] = JSON.parse(readFileSync(join(folder, "results.json"), "utf8")).testResults;
    assert.deepEqual(
      assertionResults.map(({ fullName, status }) => `${status} ${fullName.trim()}`),
      [
        "passed us5.txt",
        "passed slow/a.txt",
        "passed slow/b.txt",
        "passed concurrent slow/a.txt",
        "passed concurrent slow/b.txt",
        "failed bad.txt",
      ],
    );
    assert.match(output, /expected: 2.*❯ bad\.txt:3:1.*expected: 3.*❯ bad\.txt:4:1/s);
  }
}
