import { deepFreeze } from "../kit/json.js";
import type { Board } from "./board.js";
import type { Decks } from "./cards.js";
import { InputError } from "./input-error.js";
import type { Options } from "./options.js";
import { type PresetName, presets } from "./presets/index.js";
import type { Rules } from "./rules.js";
import { isOption, optionsSchema, rulesSchema } from "./schema.js";
import { problemsOfSense } from "./sense.js";
import { parse } from "./shape.js";

/** A rule set, told as what differs from a preset. A rules file holds the same as JSON. */
export interface RulesDefinition extends Partial<Options> {
  /** The preset that gives whatever is left out; `course` unless another is named. */
  readonly extends?: PresetName;
  /** The places in the order of play, with Go first. It replaces the whole of the preset's board. */
  readonly board?: Board;
  /** The cards. A deck that is given replaces the whole of the preset's. */
  readonly decks?: Partial<Decks>;
}

/** Wherever rules are asked for: a whole rule set, what differs from a preset, or a preset's name. */
export type RulesSource = Rules | RulesDefinition | PresetName;

const checked = new WeakSet<object>(Object.values(presets));
let definitionSchema: ReturnType<typeof rulesSchema> | undefined;

/**
 * Checks a definition, and makes a whole, frozen rule set of it.
 *
 * @throws {@link InputError} naming each bad field.
 */
export function defineRules(definition: RulesSource = "course"): Rules {
  if (typeof definition === "string" && Object.hasOwn(presets, definition)) return presets[definition];
  if (typeof definition === "object" && checked.has(definition)) return definition as Rules;
  const input = typeof definition === "string" ? { extends: definition } : definition;
  const parsed = withoutUndefined(parse((definitionSchema ??= rulesSchema()), input, "rules"));
  delete parsed.$schema;
  const { extends: preset = "course", decks, ...changes } = parsed as RulesDefinition;
  const base = presets[preset];
  if (!decks && Object.keys(changes).length === 0) return base;

  const rules: Rules = { ...base, ...changes, decks: { ...base.decks, ...decks } };
  const problems = problemsOfSense(rules);
  if (problems.length > 0) throw new InputError("rules", problems);
  checked.add(deepFreeze(rules));
  return rules;
}

/**
 * The same board and decks under other options.
 *
 * @throws {@link InputError} naming each bad option.
 */
export function withOptions(rules: Rules, options: Partial<Options>): Rules {
  const given = Object.entries<unknown>(options).filter(([, value]) => value !== undefined);
  // The whole schema runs only to word what is wrong.
  if (!given.every(([name, value]) => isOption(name, value))) parse(optionsSchema(), options, "rules");
  const changed = Object.freeze({ ...rules, ...Object.fromEntries(given) });
  if (checked.has(rules)) checked.add(changed);
  return changed;
}

/** A field set to `undefined` counts as left out: it must neither hide a default nor vanish from a save. */
function withoutUndefined<T>(data: T): T {
  return JSON.parse(JSON.stringify(data)) as T;
}
