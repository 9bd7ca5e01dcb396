import { execSync } from "node:child_process";
import { defineConfig, type Options } from "tsup";
import { buildPage } from "./scripts/build-page.js";
import entryPoints from "./scripts/entry-points.json" with { type: "json" };
import { collectLicences, LICENCES } from "./scripts/licences.js";

/**
 * commander is CommonJS, and so needs a `require` for Node's modules. It asks for child_process at once, though only
 * subcommands that are executables of their own would use it, so that slow module is loaded on first use.
 */
const LAZY_REQUIRE = `const require = (id) => id === "node:child_process"
  ? new Proxy({}, { get: (_, key) => process.getBuiltinModule(id)[key] })
  : process.getBuiltinModule(id);`;

/** Bundles what `tsc` declares. Given the sources, tsup would make a TypeScript program for each entry point. */
function declarations(): Options["dts"] {
  if (process.env.SKIP_TYPES) return false;
  execSync("npm run --silent declarations", { stdio: "inherit" });
  return {
    entry: Object.fromEntries(
      entryPoints.map(({ name, source }) => [name, source.replace(/^src(.*)\.ts$/, "build/declarations$1.d.ts")]),
    ),
    // tsup sets `baseUrl`, which TypeScript 6 deprecates.
    compilerOptions: { ignoreDeprecations: "6.0" },
  };
}

/**
 * esbuild imports chunks that an entry point takes nothing from, in case they have side effects. Ours have none, as
 * package.json says, and so users' bundlers would warn of each such import.
 */
const dropBareImports = {
  name: "drop-bare-imports",
  renderChunk: (code: string) => ({ code: code.replace(/^import "\.\/chunk-\w+\.js";\n/gm, "") }),
};

/** The main file of jsonc-parser is UMD, whose `require` calls no bundler follows, so every build takes in its modules. */
const ALIAS = { "jsonc-parser": "jsonc-parser/lib/esm/main.js" };

const bundling: Options = {
  esbuildPlugins: [collectLicences],
  esbuildOptions: (options) => void (options.alias = ALIAS),
};

export default defineConfig([
  {
    entry: Object.fromEntries(entryPoints.map(({ name, source }) => [name, source])),
    format: ["esm", "cjs"],
    target: "es2023",
    // Without splitting, each CommonJS entry would get its own copy of shared classes.
    splitting: true,
    ...bundling,
    plugins: [dropBareImports],
    dts: declarations(),
    clean: ["!cli/**", "!web/**", `!${LICENCES}`],
  },
  {
    // The executable carries its own copy of the library and of zod, because it starts much sooner that way.
    entry: {
      main: "src/cli/main.ts",
      host: "src/script/node/process/host.ts",
      "simulation-worker": "src/cli/simulation/worker.ts",
    },
    outDir: "dist/cli",
    publicDir: "src/script/node/hosts",
    format: "esm",
    target: "node20",
    splitting: true,
    noExternal: ["zod"],
    ...bundling,
    banner: { js: LAZY_REQUIRE },
    clean: ["!plain-run.cjs", "!*.java", "!*.py"],
  },
  {
    entry: { "plain-run": "src/cli/plain-run.ts" },
    outDir: "dist/cli",
    format: "cjs",
    target: "node20",
    noExternal: ["zod"],
    ...bundling,
    shims: true,
    minifyWhitespace: true,
    minifySyntax: true,
  },
  {
    // The page that `serve` hands out.
    entry: { style: "src/web/styles/index.css" },
    outDir: "dist/web",
    publicDir: "src/web/public",
    platform: "browser",
    target: "es2023",
    clean: true,
    minify: true,
    plugins: [{ name: "page-scripts", buildEnd: () => buildPage(ALIAS) }],
  },
]);
