import { defineConfig } from "tsup";

export default defineConfig([
  {
    entry: {
      index: "src/index.ts",
      kit: "src/kit/index.ts",
      script: "src/script/index.ts",
      facade: "src/facade/index.ts",
      vitest: "src/testing/vitest.ts",
    },
    format: ["esm", "cjs"],
    target: "es2023",
    // Without splitting, each CommonJS entry would get its own copy of shared classes.
    splitting: true,
    // tsup sets `baseUrl`, which TypeScript 6 deprecates.
    dts: process.env.SKIP_TYPES ? false : { compilerOptions: { ignoreDeprecations: "6.0" } },
    clean: ["!cli/**"],
  },
  {
    // The executable carries its own copy of the library and of zod, because it starts much sooner that way.
    entry: { main: "src/cli/main.ts", host: "src/cli/facades/host.ts" },
    outDir: "dist/cli",
    format: "esm",
    target: "node20",
    splitting: true,
    noExternal: ["zod"],
    // commander is CommonJS, and requires Node's modules.
    banner: { js: 'const require = process.getBuiltinModule("node:module").createRequire(import.meta.url);' },
    clean: true,
  },
]);
