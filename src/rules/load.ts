import { defineRules, type RulesDefinition } from "./define.js";
import { parseJson } from "./json-text.js";
import type { Rules } from "./rules.js";
import { anyObject, checkShape } from "./shape.js";

/**
 * The rule set in the text of a rules file, such as `{ "extends": "official", "salary": 400 }`.
 *
 * @throws {@link InputError} naming each bad field, or the line and column where the text is not JSON.
 */
export function loadRules(text: string): Rules {
  return defineRules(parseDefinition(text));
}

/** The definition in the text of a rules file, still to be checked. */
export function parseDefinition(text: string): RulesDefinition {
  const data = parseJson(text, "rules");
  checkShape(anyObject, data, "rules");
  return data as RulesDefinition;
}
