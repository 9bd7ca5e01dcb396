import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const SOURCE = fileURLToPath(new URL("src", import.meta.url));

/**
 * `npm test` has the library's own tests, and must stay under three minutes on two cores. The tests of what is built on
 * the library go to `npm run test:slow`: the executable, the console, the server, the grader, the random checker, the
 * examples, the manual's samples and the programs of older releases.
 */
const SLOW = [
  "test/{cli,terminal,server,grade,testing,examples,docs,compatibility}/**/*.test.ts",
  "test/plugins/check.test.ts",
];
const BROWSER = ["test/browser/*.test.ts"];
/** These need the declarations, which only the slow mode builds. */
const NEED_TYPES = ["test/compatibility/**"];

function filesFor(mode: string) {
  if (mode === "browser") return { include: BROWSER };
  if (mode === "slow") return { include: SLOW };
  // With no mode, `npx vitest run FILE` finds slow tests too.
  return { include: ["test/**/*.test.ts"], exclude: [...BROWSER, ...(mode === "quick" ? SLOW : NEED_TYPES)] };
}

export default defineConfig(({ mode }) => ({
  // Examples import the package by its name, as users do.
  resolve: {
    alias: [
      { find: /^monopoly-accept$/, replacement: `${SOURCE}/index.ts` },
      { find: /^monopoly-accept\/(\w+)$/, replacement: `${SOURCE}/$1/index.ts` },
    ],
  },
  test: {
    ...filesFor(mode),
    globalSetup: ["test/support/build.ts", "test/support/skipped.ts"],
    testTimeout: 60_000,
    maxWorkers: "100%",
    // One browser at a time, with patience for a slow machine.
    ...(mode === "browser" && {
      fileParallelism: false,
      testTimeout: 300_000,
      hookTimeout: 120_000,
      expect: { poll: { timeout: 60_000 } },
    }),
  },
}));
