import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const SOURCE = fileURLToPath(new URL("src", import.meta.url));

const SLOW = ["test/compatibility/**/*.test.ts"];
const BROWSER = ["test/browser/*.test.ts"];

function filesFor(mode: string) {
  if (mode === "browser") return { include: BROWSER };
  if (mode === "slow") return { include: SLOW };
  return { include: ["test/**/*.test.ts"], exclude: [...BROWSER, ...SLOW] };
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
