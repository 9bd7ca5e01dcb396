import { firstDifference } from "../kit/json.js";
import { defineRules, type RulesDefinition } from "../rules/define.js";
import { presets } from "../rules/presets/index.js";
import type { Rules } from "../rules/rules.js";
import { wholeRulesSchema } from "../rules/schema.js";
import { parse } from "../rules/shape.js";

/**
 * The rules in a stored game. Every option must be there, because a preset of a later release might fill a gap
 * differently. What equals a preset, or a preset's board, becomes that very object, and shares its cached tables.
 */
export function restoreRules(stored: unknown): Rules {
  const known = Object.values(presets);
  const preset = known.find((rules) => !firstDifference(rules, stored));
  if (preset) return preset;
  const rules = defineRules(parse(wholeRulesSchema(), stored, "rules") as RulesDefinition);
  const sameBoard = known.find(({ board }) => !firstDifference(board, rules.board));
  return sameBoard ? Object.freeze({ ...rules, board: sameBoard.board }) : rules;
}
