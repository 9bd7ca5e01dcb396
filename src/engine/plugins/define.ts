import { LIMITS } from "../../rules/limits.js";
import { Problems } from "../../rules/problems.js";
import type { PluginSettings } from "../../rules/rules.js";
import { anyList, anyObject, anything, callback, checkShape, fields, flag, list, money } from "../../rules/shape.js";
import { oneOf, optional, plain, type Shape, someFields, table, text, withParts } from "../../rules/shape.js";
import { PLAYER_RULES } from "../core/rulebook.js";
import { EVENT_TYPES } from "../events.js";
import { invariantsShape, pluginId } from "../variant-shape.js";
import { CHARGES, type Definition, type Plugin, type PluginDefinition } from "./definition.js";
import { notJson } from "./guards.js";
import { settingsShape } from "./settings.js";

const MOST_MEASURES = 100;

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
  return pluginOf(typeof definition === "function" ? Object.assign({}, definition) : definition) as never;
}

function pluginOf(given: object): Definition {
  const definition = given as Definition;
  const problems = new Problems(`plug-in ${JSON.stringify(({ ...given } as Partial<Definition>).id ?? "")}`);
  definitionShape().check(definition, [], problems);
  problems.throwIfAny();
  for (const [first, second] of [
    ["actions", "decisions"],
    ["events", "chances"],
  ] as const) {
    const twice = Object.keys(definition[second] ?? {}).filter((name) => Object.hasOwn(definition[first] ?? {}, name));
    for (const name of twice) problems.add([second, name], `is also the name of one of its ${first}`);
  }
  problems.throwIfAny();

  function withSettings(settings: PluginSettings): Definition {
    checkShape(settingsShape(definition), settings, `settings of ${definition.id}`);
    return pluginOf({ ...definition, settings: { ...definition.settings, ...settings } });
  }
  return Object.freeze(Object.assign(withSettings, definition));
}

function definitionShape(): Shape {
  const named = (part: Shape) =>
    withParts(anyObject, {}, (parts, path, problems) => {
      for (const [name, value] of Object.entries(parts)) {
        pluginId.check(name, [...path, name], problems);
        part.check(value, [...path, name], problems);
      }
    });
  const hooks = (names: readonly string[]) => someFields(Object.fromEntries(names.map((name) => [name, callback])));
  const isSentence = (value: unknown) => typeof value === "string" || typeof value === "function";
  const wording = plain(
    (value) =>
      isSentence(value) || (anyObject.passes(value) && "en" in value && Object.values(value).every(isSentence)),
    'text, a function, or one of those for each language, with "en" among them',
  );
  const json: Shape = {
    json: {},
    check(value, path, problems) {
      const fault = notJson(value);
      if (fault) problems.add(path, `must be JSON, but ${fault}`);
    },
  };
  const [label, hook] = [optional(wording), optional(callback)];
  const move = { label, choosesPlace: optional(flag), allow: hook, play: callback, score: hook };
  const setting = plain(
    (value) => flag.passes(value) || money.passes(value) || text(LIMITS.name).passes(value),
    `true, false, ${money.wanted}, or text`,
  );
  const outcome = plain(
    (value) => typeof value === "string" && /^[\w-]{1,60}$/.test(value),
    'a word or a number as text, such as "6"',
  );
  const field = fields({ kind: oneOf("sum", "count", "deeds"), label });

  const parts = {
    settings: named(setting),
    state: json,
    data: anything,
    upgrades: list(callback, anyList(0, 1000)),
    ...{
      parse: callback,
      rules: callback,
      throw: callback,
      land: callback,
      shortfall: callback,
      rent: callback,
      price: callback,
    },
    steps: named(callback),
    actions: named(fields({ ...move, when: optional(oneOf("turn", "debt")), choices: hook })),
    decisions: named(fields({ ...move, title: label })),
    chances: named(fields({ outcomes: list(outcome, anyList(1, 1000)), text: label, play: callback })),
    goods: named(
      fields({ label, text: label, fields: named(field), cash: hook, allow: hook, give: callback, worth: hook }),
    ),
    buildings: named(fields({ text: label, symbol: optional(text(2)) })),
    amount: hooks(CHARGES),
    allow: hooks(Object.keys(PLAYER_RULES)),
    remember: hooks(EVENT_TYPES),
    on: hooks([...EVENT_TYPES, "gameStarted", "landed"]),
    ...{ events: named(wording), endings: named(wording), refusals: named(wording), status: wording },
    invariants: invariantsShape(),
    measures: table(callback, MOST_MEASURES),
    guarded: flag,
  };
  return fields({
    id: pluginId,
    ...Object.fromEntries(Object.entries(parts).map(([name, part]) => [name, optional(part)])),
  });
}
