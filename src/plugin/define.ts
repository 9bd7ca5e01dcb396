// What a plug-in has for the simulator alone. The engine runs the rest, and knows nothing of this.
import { definePlugin as defineForEngine } from "../engine/plugins/define.js";
import type { Definition, Plugin, PluginDefinition } from "../engine/plugins/definition.js";
import type { PluginSettings, Rules } from "../rules/rules.js";
import { callback, checkShape, fields, optional, table } from "../rules/shape.js";

const MOST_MEASURES = 100;
const MOST_REMEMBERED = 16;

/** By a registered symbol, since the command line has a copy of this library apart from that of a user's module. */
const RULES_BEFORE = /* @__PURE__ */ Symbol.for("monopoly-accept.rulesBefore");

/**
 * Checks the definition of a plug-in, and makes one of it.
 *
 * @throws {@link InputError} naming each bad field.
 */
export function definePlugin<
  Settings extends object = object,
  State = null,
  Data extends object = object,
  Name extends string = never,
>(definition: PluginDefinition<Settings, State, Data, Name>): Plugin<Settings, State, Data, Name> {
  const { measures, rules, ...rest } = { ...definition } as Omit<Definition, "rules"> & { rules?: Change };
  if (measures === undefined && typeof rules !== "function") return defineForEngine(definition);
  const plugin = defineForEngine({ ...rest, ...(rules !== undefined && { rules: remembering(rules) }) });
  const shape = fields({ measures: optional(table(callback, MOST_MEASURES)) });
  checkShape(shape, { measures }, `plug-in ${JSON.stringify(plugin.id)}`);
  return (measures ? withMeasures(plugin, measures) : plugin) as never;
}

function withMeasures(plugin: Plugin, measures: Definition["measures"]): Plugin {
  const withSettings = (settings: Partial<PluginSettings>) => withMeasures(plugin(settings), measures);
  return Object.freeze(Object.assign(withSettings, plugin, { measures }));
}

type Change = (rules: Rules, settings: PluginSettings) => ReturnType<NonNullable<Definition["rules"]>>;

function remembering(change: Change): Change {
  if (typeof change !== "function" || RULES_BEFORE in change) return change;
  const before: Rules[] = [];
  function remember(this: unknown, rules: Rules, settings: PluginSettings) {
    if (!before.includes(rules) && before.push(rules) > MOST_REMEMBERED) before.shift();
    return change.call(this, rules, settings);
  }
  return Object.assign(remember, { [RULES_BEFORE]: before });
}

/**
 * The latest rules that a plug-in was asked to change. A variant keeps only what came of that, and a sweep must start from
 * before it to try other settings.
 */
export function rulesBefore(plugin: Definition): readonly Rules[] {
  return [...((plugin as { rules?: { [RULES_BEFORE]?: Rules[] } }).rules?.[RULES_BEFORE] ?? [])];
}
