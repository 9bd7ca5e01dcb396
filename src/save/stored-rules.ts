import { firstDifference } from "../kit/json.js";
import { defineRules, type RulesDefinition } from "../rules/define.js";
import { presets } from "../rules/presets/index.js";
import type { Rules } from "../rules/rules.js";
import { wholeRulesSchema } from "../rules/schema.js";
import { parse } from "../rules/shape.js";

/**
 * The rules in a stored game. Every option must be there, because a preset of a later release might fill a gap
 * differently. What equals a preset becomes that very object, and shares its cached tables.
 */
export function restoreRules(stored: unknown): Rules {
  const preset = Object.values(presets).find((rules) => !firstDifference(rules, stored));
  return preset ?? defineRules(parse(wholeRulesSchema(), stored, "rules") as RulesDefinition);
}
