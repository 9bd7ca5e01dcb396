import { basename, dirname, resolve } from "node:path";
import type { BuildFailure } from "esbuild";
import { type GameSource, isGame } from "../engine/variant.js";
import { UsageError } from "../script/node/usage-error.js";
import { rulesNamed } from "../variants/editions/index.js";

/** The module from which the page takes what `--rules` gave: its default export, and a `name` to show. */
export async function pageVariant(given: string, source: GameSource): Promise<string> {
  const name = `export const name = ${JSON.stringify(basename(given))};`;
  // The page has the presets and the editions already.
  if (rulesNamed(given)) return `${name} export default ${JSON.stringify(given)};`;
  if (!isGame(source)) return `${name} export default JSON.parse(${JSON.stringify(JSON.stringify(source))});`;
  const { build } = await import("esbuild");
  const path = resolve(given);
  const { outputFiles } = await build({
    stdin: { contents: `${name} export { default } from ${JSON.stringify(path)};`, resolveDir: dirname(path) },
    bundle: true,
    format: "esm",
    // It also drops the comments that would tell players where the files lie.
    minify: true,
    write: false,
    logLevel: "silent",
  }).catch((failure: unknown) => {
    const [first] = (failure as Partial<BuildFailure>).errors ?? [];
    if (!first) throw failure;
    const where = first.location ? ` (${first.location.file}:${first.location.line})` : "";
    throw new UsageError(`${given} cannot be sent to browsers: ${first.text}${where}`);
  });
  return outputFiles.map(({ text }) => text).join("");
}
