import { defineRules, type RulesDefinition } from "./define.js";
import { InputError } from "./input-error.js";
import { parseJson } from "./json-text.js";
import type { Rules } from "./rules.js";

/**
 * The rule set in the text of a rules file, such as `{ "extends": "official", "salary": 400 }`.
 *
 * @throws {@link InputError} naming each bad field, or the line and column where the text is not JSON.
 */
export function loadRules(text: string): Rules {
  const data = parseJson(text, "rules");
  if (typeof data === "string") throw new InputError("rules", [{ path: "", message: "must be an object" }]);
  return defineRules(data as RulesDefinition);
}
