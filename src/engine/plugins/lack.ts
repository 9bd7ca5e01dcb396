import { pluginStepsIn } from "../../rules/plugins.js";
import type { Rules } from "../../rules/rules.js";
import type { Refusal } from "../refusals.js";

export const LACKING = "is a plug-in that this game lacks";

/** Why the plain engine cannot play these rules: a problem for each plug-in that they need. */
export function lackOfPlugins(rules: Rules): Extract<Refusal, { code: "invalidRules" }> {
  const ids = [...(rules.plugins ?? []).map(({ id }) => id), ...pluginStepsIn(rules).map(({ plugin }) => plugin)];
  const message = `${LACKING}; play with a game that has it, from defineVariant or gameFor`;
  return { code: "invalidRules", problems: [...new Set(ids)].map((id) => ({ path: `plugins.${id}`, message })) };
}
