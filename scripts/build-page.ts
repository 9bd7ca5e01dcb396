import { basename, dirname, resolve } from "node:path";
import { build, type Plugin } from "rolldown";
import { passOnLicences } from "./licences.js";

const STAND_INS = resolve("src/web/on-demand");
const SHIPPED = resolve("src/variants/shipped.ts");
const REPLACED = ["variants/shipped.js", "variants/editions/shipped.js", "text/languages.js"].map((path) =>
  resolve("src", path),
);

/** Gives the library, as it is bundled into the page, modules that load their contents only when those are wanted. */
const standIns: Plugin = {
  name: "stand-ins",
  resolveId(path, importer) {
    if (!importer || importer === SHIPPED || dirname(importer) === STAND_INS) return null;
    if (!REPLACED.includes(resolve(dirname(importer), path))) return null;
    return resolve(STAND_INS, basename(path).replace(/js$/, "ts"));
  },
};

/**
 * Bundles the page's scripts, with Preact and the library inside them. Rolldown leaves all that the first screen needs
 * in one file. esbuild would cut that into seven, which weigh a tenth more.
 */
export async function buildPage(alias: Record<string, string>): Promise<void> {
  const { output } = await build({
    input: { app: "src/web/main.tsx" },
    platform: "browser",
    preserveEntrySignatures: false,
    transform: { target: "es2023" },
    resolve: { alias },
    plugins: [standIns],
    output: {
      dir: "dist/web",
      minify: true,
      postBanner: ({ isEntry }) =>
        isEntry
          ? "/*! Includes Preact (c) Jason Miller, Zod (c) Colin McDonnell and jsonc-parser (c) Microsoft, under the MIT licence. */"
          : "",
    },
  });
  passOnLicences(output.flatMap((file) => (file.type === "chunk" ? file.moduleIds : [])));
}
