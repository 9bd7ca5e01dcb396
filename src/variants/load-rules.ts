import { parseDefinition } from "../rules/load.js";
import type { Rules } from "../rules/rules.js";
import { rulesOf } from "./editions/index.js";

/**
 * The rule set in the text of a rules file, such as `{ "extends": "official", "salary": 400 }`.
 *
 * @throws {@link InputError} naming each bad field, or the line and column where the text is not JSON.
 */
export function loadRules(text: string): Rules {
  return rulesOf(parseDefinition(text));
}
