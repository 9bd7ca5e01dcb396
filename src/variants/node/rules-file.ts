import { dirname, isAbsolute, join } from "node:path";
import { isRecord } from "../../kit/json.js";
import { messageOf } from "../../script/errors.js";
import { isSameFile, readText } from "../../script/node/files.js";
import { isModuleName } from "../../script/node/load-module.js";
import { UsageError } from "../../script/node/usage-error.js";
import { extendRules, type RulesDefinition } from "../../rules/define.js";
import { InputError } from "../../rules/input-error.js";
import { parseDefinition } from "../../rules/load.js";
import type { Rules } from "../../rules/rules.js";
import { FILE_NAME } from "../../rules/schema.js";
import { rulesOf } from "../editions/index.js";

export function readInput(path: string, name = path): string {
  try {
    return readText(path);
  } catch (error) {
    throw new UsageError(`${name} cannot be read: ${messageOf(error)}`);
  }
}

export function asUsage<Result>(work: () => Result, prefix = ""): Result {
  try {
    return work();
  } catch (error) {
    throw error instanceof InputError ? new UsageError(prefix + error.message) : error;
  }
}

/** The file that a definition extends, if it extends no preset. Its path starts at the definition's own folder. */
function baseFileOf(definition: unknown, path: string): string | undefined {
  const base = isRecord(definition) ? definition.extends : undefined;
  if (typeof base !== "string" || !FILE_NAME.test(base)) return undefined;
  return isAbsolute(base) ? base : join(dirname(path), base.replaceAll("\\", "/"));
}

/**
 * The rules of the definition in a file, through any files that it extends.
 *
 * @param heirs The files that extend this one, from the first that was asked for.
 */
export function rulesIn(path: string, definition: RulesDefinition, heirs: readonly string[] = []): Rules {
  const chain = [...heirs, path];
  const prefix = `${chain.join(" extends ")}: `;
  const basePath = baseFileOf(definition, path);
  if (basePath === undefined) return asUsage(() => rulesOf(definition), prefix);

  const named = [...chain, basePath].join(" extends ");
  if (chain.some((heir) => isSameFile(heir, basePath))) throw new UsageError(`${named}: a file cannot extend itself`);
  if (isModuleName(basePath)) throw new UsageError(`${named}: only a preset or a JSON rules file can be extended`);
  const base = asUsage(() => parseDefinition(readInput(basePath, named)), `${named}: `);
  // What the heir switches on needs its figures, though the file that holds the board could do without them.
  const uses = (["building", "utilities"] as const).filter((option) => definition[option] === true);
  const inherited = rulesIn(basePath, { ...base, ...Object.fromEntries(uses.map((option) => [option, true])) }, chain);
  return asUsage(() => extendRules(inherited, { ...definition, extends: undefined }), prefix);
}

/** A file, and those that it extends if it holds rules, as far as they can be read. */
export function withBaseFiles(path: string, heirs: readonly string[] = []): string[] {
  const chain = [...heirs, path];
  try {
    const base = baseFileOf(parseDefinition(readText(path)), path);
    return base === undefined || chain.some((heir) => isSameFile(heir, base)) ? chain : withBaseFiles(base, chain);
  } catch {
    return chain;
  }
}
