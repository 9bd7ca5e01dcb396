// A sweep sets options and plug-ins' settings in rules or a variant, by the names that a rules file gives them.
import * as z from "zod/mini";
import type { Plugins } from "../engine/plugins/naming.js";
import { withPlugins } from "../engine/plugins/naming.js";
import { type GameSource, isGame, type MonopolyGame, rulesBefore } from "../engine/variant.js";
import { isEqual } from "../kit/json.js";
import { didYouMean } from "../kit/suggest.js";
import { extendRules, withOptions } from "../rules/define.js";
import { InputError } from "../rules/input-error.js";
import { DEFAULT_OPTIONS, isOptionName } from "../rules/options.js";
import type { SettingsByPlugin } from "../rules/plugins.js";
import type { Rules } from "../rules/rules.js";
import { rulesOf } from "../variants/editions/index.js";
import { gameFor } from "../variants/game-for.js";
import { refuse } from "./refuse.js";
import type { ArmOutline, Study } from "./study.js";

export type Settings = ArmOutline["settings"];

const value = z.union([z.string(), z.number(), z.boolean()], "must be a number, text, true or false");
export const sweepSchema = z.record(z.string(), z.array(value).check(z.minLength(1, "must have a value")));

/** The first name's value changes most slowly. */
export function combinationsOf(sweep: NonNullable<Study["sweep"]>): Settings[] {
  return Object.entries(sweep).reduce<Settings[]>(
    (earlier, [name, values]) => {
      const twice = values.find((value, index) => values.indexOf(value) < index);
      if (twice !== undefined) throw refuse("sweep", `${name} has the value ${String(twice)} twice`);
      return earlier.flatMap((settings) => values.map((value) => ({ ...settings, [name]: value })));
    },
    [{}],
  );
}

export function settingsText(settings: Settings): string {
  return Object.entries(settings)
    .map(([name, value]) => `${name}=${String(value)}`)
    .join(" ");
}

/** Options are set last, so that a game has the very value that was asked for, whatever its plug-ins do to the rules. */
export function withSettings(source: GameSource, settings: Settings): GameSource {
  const entries = Object.entries(settings);
  if (entries.length === 0) return source;
  const game = gameFor(source);
  const choices = choicesOf(entries.filter(([name]) => !isOptionName(name)));
  const options = Object.fromEntries(entries.filter(([name]) => isOptionName(name)));
  try {
    if (!isGame(source)) return withOptions(gameFor(withChoices(rulesOf(source), choices)).rules, options);
    const rules = withOptions(variantRules(game, choices), options);
    return { ...game, rules, createGame: (setup) => game.createGame({ ...setup, rules: setup.rules ?? rules }) };
  } catch (error) {
    throw error instanceof InputError ? new InputError(`sweep ${settingsText(settings)}`, error.problems) : error;
  }
}

/** `plugins.loans` is a switch, and `plugins.loans.interest` a setting, which counts for nothing while that is off. */
function choicesOf(entries: readonly (readonly [string, Settings[string]])[]): SettingsByPlugin {
  const choices = new Map<string, SettingsByPlugin[string]>();
  for (const [name, value] of entries) {
    const [, id, setting] = /^plugins\.([^.]+)(?:\.([^.]+))?$/.exec(name) ?? [];
    if (id === undefined) {
      const hint = didYouMean(name, Object.keys(DEFAULT_OPTIONS)) || "; a plug-in's setting is plugins.ID.SETTING";
      throw refuse("sweep", `there is no option "${name}"${hint}`);
    }
    if (setting === undefined && typeof value !== "boolean") {
      throw refuse("sweep", `${name} must be true or false; a setting of it is ${name}.SETTING`);
    }
    const earlier = choices.get(id) ?? {};
    choices.set(id, earlier && (setting === undefined ? value === true && earlier : { ...earlier, [setting]: value }));
  }
  return Object.fromEntries(choices);
}

const problem = (id: string, message: string) => new InputError("rules", [{ path: `plugins.${id}`, message }]);

/**
 * A plug-in changes the rules once, when a game first takes it, and then they name its version. After that, other settings
 * are safe only if it would have made the same changes under them.
 */
function withChoices(rules: Rules, choices: SettingsByPlugin, plugins?: Plugins): Rules {
  if (Object.keys(choices).length === 0) return rules;
  const chosen = extendRules(rules, { plugins: choices });
  const taken = (rules.plugins ?? []).filter(({ id, version }) => version !== undefined && Object.hasOwn(choices, id));
  for (const { id, settings } of taken) {
    const plugin = (plugins ?? (gameFor(rules).plugins as Plugins)).find((other) => other.id === id);
    const after = chosen.plugins?.find((other) => other.id === id)?.settings;
    const changesUnder = (given?: typeof settings) => (given && plugin?.rules?.(rules, given)) ?? {};
    if (!isEqual(changesUnder(settings), changesUnder(after))) {
      throw problem(id, "has changed these rules already, and that cannot be undone; give them as they were before it");
    }
  }
  return chosen;
}

function variantRules(game: MonopolyGame, choices: SettingsByPlugin): Rules {
  const { rules, plugins: own = [] } = game;
  const plugins = own as Plugins;
  const ids = Object.keys(choices);
  if (ids.length === 0) return rules;
  const known = plugins.flatMap(({ id }) => id || []);
  for (const id of ids) {
    const hint = didYouMean(id, known) || "; add it to the `plugins` of defineVariant";
    if (!known.includes(id)) throw problem(id, `is not one of this variant's plug-ins${hint}`);
    if (!choices[id]) throw problem(id, "plays in every game of this variant; compare that with rules that lack it");
  }
  return withPlugins(withChoices(startOf(game, plugins), choices, plugins), plugins);
}

/** The rules that a variant was made of, with its present settings; or its own, if a wrapper has given it others since. */
function startOf(game: MonopolyGame, plugins: Plugins): Rules {
  const { rules } = game;
  const before = rulesBefore(game) ?? rules;
  const wasTaken = (id: string) => before.plugins?.some((named) => named.id === id && named.version !== undefined);
  const named = rules.plugins?.map((each) => (wasTaken(each.id) ? each : { id: each.id, settings: each.settings }));
  const start = extendRules(before, { plugins: named });
  return leadsTo(start, plugins, rules) ? start : rules;
}

function leadsTo(before: Rules, plugins: Plugins, rules: Rules): boolean {
  try {
    return isEqual(withPlugins(before, plugins), rules);
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}
