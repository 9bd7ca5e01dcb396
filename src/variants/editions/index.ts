import {
  defineRules,
  type EditionSource,
  extendRules,
  type RulesDefinition,
  type RulesSource,
} from "../../rules/define.js";
import { EDITION_NAMES, isEditionName, PRESET_NAMES, presetNamed } from "../../rules/presets/index.js";
import type { Rules } from "../../rules/rules.js";
import { EDITIONS } from "./shipped.js";

/** The presets, and then the editions. */
export const RULES_NAMES = /* @__PURE__ */ [PRESET_NAMES, EDITION_NAMES].flat();

/** A preset or an edition. */
export function rulesNamed(name: unknown): Rules | undefined {
  return isEditionName(name) ? defineRules(EDITIONS[name]) : presetNamed(name);
}

/**
 * `defineRules`, which also knows the editions by name.
 *
 * @throws {@link InputError} naming each bad field.
 */
export function rulesOf(source?: RulesSource | EditionSource): Rules {
  if (isEditionName(source)) return defineRules(EDITIONS[source]);
  const base = (source as { extends?: unknown } | null | undefined)?.extends;
  if (!isEditionName(base)) return defineRules(source as RulesSource);
  return extendRules(EDITIONS[base], { ...(source as RulesDefinition), extends: undefined });
}
