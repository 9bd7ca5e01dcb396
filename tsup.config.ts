import { defineConfig } from "tsup";

export default defineConfig([
  {
    entry: {
      index: "src/index.ts",
      kit: "src/kit/index.ts",
      script: "src/script/index.ts",
      facade: "src/facade/index.ts",
    },
    format: ["esm", "cjs"],
    target: "es2023",
    // Without splitting, each CommonJS entry would get its own copy of shared classes.
    splitting: true,
    // tsup sets `baseUrl`, which TypeScript 6 deprecates.
    dts: process.env.SKIP_TYPES ? false : { compilerOptions: { ignoreDeprecations: "6.0" } },
    clean: ["!cli/**"],
  },
]);
