import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const SOURCE = fileURLToPath(new URL("src", import.meta.url));

export default defineConfig({
  // Examples import the package by its name, as users do.
  resolve: {
    alias: [
      { find: /^monopoly-accept$/, replacement: `${SOURCE}/index.ts` },
      { find: /^monopoly-accept\/(\w+)$/, replacement: `${SOURCE}/$1/index.ts` },
    ],
  },
  test: {
    include: ["test/**/*.test.ts"],
    globalSetup: "test/support/build.ts",
    testTimeout: 60_000,
  },
});
