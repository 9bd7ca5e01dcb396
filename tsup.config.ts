import { defineConfig } from "tsup";

/**
 * commander is CommonJS, and so needs a `require` for Node's modules. It asks for child_process at once, though only
 * subcommands that are executables of their own would use it, so that slow module is loaded on first use.
 */
const LAZY_REQUIRE = `const require = (id) => id === "node:child_process"
  ? new Proxy({}, { get: (_, key) => process.getBuiltinModule(id)[key] })
  : process.getBuiltinModule(id);`;

export default defineConfig([
  {
    entry: {
      index: "src/index.ts",
      kit: "src/kit/index.ts",
      script: "src/script/index.ts",
      facade: "src/facade/index.ts",
      table: "src/table/index.ts",
      server: "src/server/index.ts",
      "boardgame-io": "src/adapters/boardgame-io.ts",
      bots: "src/bots/index.ts",
      analysis: "src/analysis/index.ts",
      testing: "src/testing/index.ts",
      vitest: "src/testing/vitest.ts",
    },
    format: ["esm", "cjs"],
    target: "es2023",
    // Without splitting, each CommonJS entry would get its own copy of shared classes.
    splitting: true,
    // tsup sets `baseUrl`, which TypeScript 6 deprecates.
    dts: process.env.SKIP_TYPES ? false : { compilerOptions: { ignoreDeprecations: "6.0" } },
    clean: ["!cli/**", "!web/**"],
  },
  {
    // The executable carries its own copy of the library and of zod, because it starts much sooner that way.
    entry: {
      main: "src/cli/main.ts",
      host: "src/cli/facades/host.ts",
      "simulation-worker": "src/cli/simulation/worker.ts",
    },
    outDir: "dist/cli",
    format: "esm",
    target: "node20",
    splitting: true,
    noExternal: ["zod"],
    banner: { js: LAZY_REQUIRE },
    clean: ["!plain-run.cjs"],
  },
  {
    entry: { "plain-run": "src/cli/plain-run.ts" },
    outDir: "dist/cli",
    format: "cjs",
    target: "node20",
    noExternal: ["zod"],
    shims: true,
    minifyWhitespace: true,
    minifySyntax: true,
  },
  {
    // The page that `serve` hands out, with Preact and the library inside it.
    entry: { app: "src/web/main.tsx", style: "src/web/styles/index.css" },
    outDir: "dist/web",
    publicDir: "src/web/public",
    format: "esm",
    platform: "browser",
    target: "es2023",
    splitting: false,
    noExternal: [/./],
    minify: true,
    banner: { js: "/*! Includes Preact (c) Jason Miller and Zod (c) Colin McDonnell, both under the MIT licence. */" },
  },
]);
