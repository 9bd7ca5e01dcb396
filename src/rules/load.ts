import type { RulesDefinition } from "./define.js";
import { parseJson } from "./json-text.js";
import { anyObject, checkShape } from "./shape.js";

/** The definition in the text of a rules file, still to be checked. */
export function parseDefinition(text: string): RulesDefinition {
  const data = parseJson(text, "rules");
  checkShape(anyObject, data, "rules");
  return data as RulesDefinition;
}
