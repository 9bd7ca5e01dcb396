import { defineRules } from "../rules/define.js";
import type { Rules } from "../rules/rules.js";
import { storedRulesShape } from "../rules/schema.js";
import { checkShape } from "../rules/shape.js";

/**
 * The rules in a stored game. They owe nothing to a preset, which a later release might change. An option that is newer
 * than they are gets the value that keeps their game as it was.
 */
export function restoreRules(stored: unknown): Rules {
  checkShape(storedRulesShape(), stored, "rules");
  return defineRules(stored as Rules);
}
