import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { messageOf } from "../script/errors.js";
import { kindOf } from "../script/node/files.js";
import { UsageError } from "./usage-error.js";

type Exports = Record<string, unknown>;

async function importFile(path: string): Promise<Exports> {
  if (!/\.[cm]?tsx?$/i.test(path)) return (await import(pathToFileURL(path).href)) as Exports;
  const { createJiti } = await import("jiti");
  return createJiti(path, { interopDefault: false }).import<Exports>(path);
}

/** The default export of a user's JavaScript or TypeScript file. */
export async function loadDefaultExport(path: string): Promise<unknown> {
  const kind = kindOf(path);
  if (kind !== "file") throw new UsageError(`${path}: ${kind ? "this is a folder, not a module" : "no such module"}`);
  const loaded = await importFile(resolve(path)).catch((error: unknown) => {
    throw new UsageError(`${path} cannot be loaded: ${messageOf(error).replace(/\s*\n\s*/g, " ")}`);
  });
  // ES modules that were compiled to CommonJS keep their exports one level down.
  const nested = loaded.default as Exports | null | undefined;
  const exports = nested?.__esModule ? nested : loaded;
  if (exports.default !== undefined) return exports.default;
  const names = Object.keys(exports);
  throw new UsageError(`${path} has no default export${names.length > 0 ? `, only ${names.join(", ")}` : ""}`);
}
