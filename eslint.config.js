import { readdirSync } from "node:fs";
import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import { createTypeScriptImportResolver } from "eslint-import-resolver-typescript";
import { importX } from "eslint-plugin-import-x";
import globals from "globals";
import tseslint from "typescript-eslint";

/** The folders of src/, from the top. A folder imports from its own row and the rows below, never from above. */
const LAYERS = [
  ["cli"],
  ["server", "web", "terminal", "adapters", "report", "sheet"],
  ["grade"],
  ["table"],
  ["wire"],
  ["testing"],
  ["analysis"],
  ["bots"],
  ["odds"],
  ["facade"],
  ["variants"],
  ["save", "text", "plugin"],
  ["engine"],
  ["rules"],
  ["script"],
  ["kit"],
];

/** These run in a browser, except for the files under a `node/` folder, which only Node's entry points import. */
const BROWSER_SAFE = "web table wire bots odds facade variants save text plugin engine rules script kit".split(" ");

/** These show what a user can build on the package, so they see no more of it than its game-neutral entry points. */
const EXAMPLE_GAMES = ["plague", "seven-wonders", "space-protectors"];
const EXAMPLE_SOURCES = `examples/{${EXAMPLE_GAMES.join(",")}}/**/*.{ts,tsx}`;

const folder = (name) => `./src/${name}`;
const upwardImports = LAYERS.slice(1).map((row, above) => ({
  target: row.map(folder),
  from: LAYERS.slice(0, above + 1).flatMap((names) => names.map(folder)),
  message: "Imports point down the layers listed in eslint.config.js.",
}));

/**
 * The page proves that the library serves a front end, so it gets nothing that users do not. Only what stands in for
 * the library's own modules, to load them later, sees more.
 */
const privateImports = {
  target: readdirSync("src/web").flatMap((name) => (name === "on-demand" ? [] : [folder(`web/${name}`)])),
  from: "./src",
  except: ["./web", "./index.ts", "./table/index.ts", "./bots/index.ts", "./facade/index.ts", "./variants/index.ts"],
  message: "The page imports only the public entry points.",
};

/** Likewise, the plug-ins that ship prove that users can write theirs. */
const pluginImports = {
  target: folder("variants/plugins"),
  from: "./src",
  except: ["./variants/plugins", "./plugin/index.ts"],
  message: "A plug-in imports only monopoly-accept/plugin.",
};

export default defineConfig(
  globalIgnores(["build", "**/dist", "coverage", "reports", ".stryker-tmp"]),
  js.configs.recommended,
  { languageOptions: { globals: globals.node }, rules: { eqeqeq: "error" } },
  { files: ["bin/*.js"], languageOptions: { sourceType: "commonjs" } },
  { files: ["**/*.{ts,tsx}"], extends: [tseslint.configs.recommended] },
  {
    files: ["src/**/*.{ts,tsx}", EXAMPLE_SOURCES],
    extends: [tseslint.configs.strictTypeChecked],
    plugins: { "import-x": importX },
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    settings: {
      "import-x/extensions": [".ts", ".tsx"],
      "import-x/parsers": { "@typescript-eslint/parser": [".ts", ".tsx"] },
      "import-x/resolver-next": [createTypeScriptImportResolver()],
    },
    rules: {
      "import-x/no-cycle": ["error", { ignoreExternal: true }],
      "import-x/no-restricted-paths": ["error", { zones: [...upwardImports, privateImports, pluginImports] }],
      "@typescript-eslint/no-confusing-void-expression": [
        "error",
        { ignoreArrowShorthand: true, ignoreVoidReturningFunctions: true },
      ],
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
      "@typescript-eslint/switch-exhaustiveness-check": ["error", { considerDefaultExhaustiveForUnions: true }],
    },
  },
  {
    files: ["src/index.ts", `src/{${BROWSER_SAFE.join(",")}}/**/*.{ts,tsx}`],
    ignores: ["src/*/node/**"],
    rules: {
      "import-x/no-nodejs-modules": "error",
      "no-restricted-globals": ["error", "process", "Buffer"],
    },
  },
  {
    files: [EXAMPLE_SOURCES],
    rules: {
      "no-restricted-imports": [
        "error",
        {
          patterns: [
            {
              regex: "^(?!\\.|node:|monopoly-accept/(kit|script|testing)$)",
              message: "An example game imports only monopoly-accept/kit, /script and /testing, and Node's modules.",
            },
            {
              regex: `\\.\\./(src|dist|test|node_modules|testing|variants|${EXAMPLE_GAMES.join("|")})/`,
              message: "An example game stands alone in its folder.",
            },
          ],
        },
      ],
    },
  },
);
