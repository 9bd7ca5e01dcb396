import { basename, resolve } from "node:path";
import type { Plugin } from "esbuild";

const STAND_INS = resolve("src/web/on-demand");
const REPLACED = [resolve("src/variants/shipped.js"), resolve("src/text/languages.js")];

/** Gives the library, as it is bundled into the page, modules that load their contents only when those are wanted. */
export const pageStandIns: Plugin = {
  name: "page-stand-ins",
  setup(build) {
    build.onResolve({ filter: /\/(shipped|languages)\.js$/ }, ({ path, resolveDir }) =>
      resolveDir !== STAND_INS && REPLACED.includes(resolve(resolveDir, path))
        ? { path: resolve(STAND_INS, basename(path).replace(/js$/, "ts")) }
        : undefined,
    );
  },
};
