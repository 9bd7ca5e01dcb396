import type { GameSource } from "../engine/variant.js";
import { isRecord } from "../kit/json.js";
import { didYouMean } from "../kit/suggest.js";
import type { RulesDefinition } from "../rules/define.js";
import { parseDefinition } from "../rules/load.js";
import { asUsage, readInput, rulesIn } from "../variants/node/rules-file.js";
import { EDITION_NAMES, PRESET_NAMES } from "../rules/presets/index.js";
import { kindOf } from "../script/node/files.js";
import { isModuleName, loadDefaultExport } from "../script/node/load-module.js";
import { UsageError } from "../script/node/usage-error.js";
import { RULES_NAMES, rulesNamed } from "../variants/editions/index.js";
import { gameFor } from "../variants/game-for.js";

/** What `--rules` names: a preset, an edition, a module whose default export is a variant or rules, or else a rules file. */
export async function loadRulesOption(text: string): Promise<GameSource> {
  const preset = rulesNamed(text);
  if (preset) return preset;
  const kind = kindOf(text);
  if (kind === "folder") throw new UsageError(`${text}: this is a folder, not a rules file`);
  if (!kind) {
    // With so few presets, a guess must be close: "house" is two edits from "course".
    const alike = RULES_NAMES.filter((name) => name[0] === text[0]?.toLowerCase());
    const hint =
      didYouMean(text, alike) ||
      `; the presets are ${PRESET_NAMES.join(", ")}, and the editions ${EDITION_NAMES.join(", ")}`;
    throw new UsageError(`${text}: no such preset or rules file${hint}`);
  }
  const source = isModuleName(text)
    ? sourceIn(text, await loadDefaultExport(text))
    : rulesIn(
        text,
        asUsage(() => parseDefinition(readInput(text)), `${text}: `),
      );
  // A plug-in or a setting that is not known is a fault of this file, and is told as one.
  asUsage(() => gameFor(source), `${text}: `);
  return source;
}

const GAME_FUNCTIONS = ["createGame", "reduce", "legalActions", "checkAction"] as const;
const VARIANT_FIELDS = ["rules", "amount", "allow", "remember", "invariants", ...GAME_FUNCTIONS];

function sourceIn(path: string, exported: unknown): GameSource {
  if (typeof exported === "function" && "id" in exported) {
    throw new UsageError(
      `${path}: its default export is a plug-in; export defineVariant({ rules: "official", plugins: [it] })`,
    );
  }
  const meansVariant = isRecord(exported) && VARIANT_FIELDS.some((field) => field in exported);
  if (!meansVariant) return rulesIn(path, exported as RulesDefinition);
  const missing: string[] = GAME_FUNCTIONS.filter((name) => typeof exported[name] !== "function");
  if (!isRecord(exported.rules)) missing.push("rules");
  if (!Array.isArray(exported.invariants)) missing.push("invariants");
  if (missing.length === 0) return exported;
  throw new UsageError(`${path}: its default export lacks ${missing.join(", ")}; export what defineVariant returns`);
}
