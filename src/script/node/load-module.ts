import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { messageOf } from "../errors.js";
import { withOrigin } from "../trace.js";
import { kindOf } from "./files.js";
import { UsageError } from "./usage-error.js";

type Exports = Record<PropertyKey, unknown>;

export const isModuleName = (path: string) => /\.[cm]?[jt]sx?$/i.test(path);

/**
 * jiti is slow to start, so Node goes first where the extension leaves no doubt. jiti also takes `export` in a .js file
 * whatever package.json says, and names the place of a syntax error in an ES module, which Node does not.
 */
async function importFile(path: string): Promise<Exports> {
  try {
    if (/\.[cm]js$/i.test(path)) return (await import(pathToFileURL(path).href)) as Exports;
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
  }
  const loaded = (await (await import("./compile-module.js")).importCompiled(path)) as Exports;
  // Where jiti had to compile CommonJS, it gives `module.exports` bare.
  const isBare = !loaded.__esModule && loaded[Symbol.toStringTag] !== "Module";
  return isBare && (typeof loaded === "function" || Object.keys(loaded).length > 0) ? { default: loaded } : loaded;
}

async function defaultExportOf(path: string): Promise<unknown> {
  const loaded = (await importFile(resolve(path))) as Exports | undefined;
  if (!loaded) throw new Error('it is treated as a promise, because it exports "then"');
  // ES modules that were compiled to CommonJS keep their exports one level down.
  const nested = loaded.default as Exports | null | undefined;
  const exports = nested?.__esModule ? nested : loaded;
  if (exports.default !== undefined) return exports.default;
  const names = Object.keys(exports);
  throw new UsageError(`${path} has no default export${names.length > 0 ? `, only ${names.join(", ")}` : ""}`);
}

/** Awaits what a user's module gives, and fails once nothing is left running that could settle it. */
export function unlessStuck<Value>(path: string, loading: Promise<Value>): Promise<Value> {
  const cause = 'it awaits a promise that never settles, or is treated as one because it has a function named "then"';
  return new Promise((done, fail) => {
    const giveUp = () => fail(new UsageError(`${path} cannot be loaded: ${cause}`));
    process.once("beforeExit", giveUp);
    loading.finally(() => process.off("beforeExit", giveUp)).then(done, fail);
  });
}

/** The default export of a user's JavaScript or TypeScript file. */
export async function loadDefaultExport(path: string): Promise<unknown> {
  const kind = kindOf(path);
  if (kind !== "file") throw new UsageError(`${path}: ${kind ? "this is a folder, not a module" : "no such module"}`);
  return unlessStuck(path, defaultExportOf(path)).catch((error: unknown) => {
    if (error instanceof UsageError) throw error;
    const message = messageOf(error).replace(/\s*\n\s*/g, " ");
    throw new UsageError(`${path} cannot be loaded: ${withOrigin(message, error)}`);
  });
}
