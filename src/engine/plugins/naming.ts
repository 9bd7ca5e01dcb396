// A game has plug-ins' code, and its rules name them. This is where the two meet.
import { didYouMean } from "../../kit/suggest.js";
import { perRules } from "../../rules/compile.js";
import { extendRules } from "../../rules/define.js";
import { InputError, type Problem } from "../../rules/input-error.js";
import { pluginStepsIn } from "../../rules/plugins.js";
import { Problems } from "../../rules/problems.js";
import type { NamedPlugin, Rules } from "../../rules/rules.js";
import { type Definition, NO_ID, partOf, versionOf } from "./definition.js";
import { PluginError } from "./guards.js";
import { LACKING } from "./lack.js";
import { PluginHooks } from "./plugin-hooks.js";
import { settingsShape } from "./settings.js";

/** A game's plug-ins. The list is the key to what has been worked out for them, so it must stay the same object. */
export type Plugins = readonly Definition[];

export const NO_PLUGINS: Plugins = [];

interface KnownHooks {
  readonly byPlugins: WeakMap<Plugins, PluginHooks | Problem[] | null>;
  /** The last that were asked for, since bots ask at every move and one comparison is much quicker than the map. */
  plugins?: Plugins;
  hooks?: PluginHooks | Problem[] | null;
}

const knownHooks = /* @__PURE__ */ perRules((): KnownHooks => ({ byPlugins: new WeakMap() }));

/** The hooks for a state under these rules: none for a plain game, or else the reasons why these plug-ins cannot play it. */
export function hooksOf(plugins: Plugins = NO_PLUGINS, rules: Rules): PluginHooks | Problem[] | undefined {
  if (plugins.length === 0 && !rules.plugins) return undefined;
  const known = knownHooks(rules);
  if (known.plugins !== plugins) {
    if (!known.byPlugins.has(plugins)) known.byPlugins.set(plugins, makeHooks(plugins, rules));
    known.hooks = known.byPlugins.get(plugins);
    known.plugins = plugins;
  }
  return known.hooks ?? undefined;
}

/** For whoever only asks about a game, and leaves refusing it to the engine. */
export function usableHooks(
  game: { readonly plugins?: readonly object[] } | undefined,
  rules: Rules,
): PluginHooks | undefined {
  const hooks = hooksOf(game?.plugins as Plugins | undefined, rules);
  return Array.isArray(hooks) ? undefined : hooks;
}

function makeHooks(plugins: Plugins, rules: Rules): PluginHooks | Problem[] | null {
  try {
    const problems = new Problems("rules");
    const running = (rules.plugins ?? []).map((named) => {
      const definition = definitionFor(named, plugins, problems);
      if (definition && (named.version ?? 0) < versionOf(definition)) {
        problems.add(
          ["plugins", named.id],
          "is of an older version than this game's; open its save with loadGame(text, game)",
        );
      }
      return definition ? [{ definition, settings: Object.freeze({ ...definition.settings, ...named.settings }) }] : [];
    });
    problems.throwIfAny();
    const unnamed = plugins.filter(({ id }) => id === NO_ID).map((definition) => ({ definition, settings: {} }));
    const all = [...running.flat(), ...unnamed];
    return all.length > 0 ? new PluginHooks(all) : null;
  } catch (error) {
    if (error instanceof InputError) return [...error.problems];
    throw error;
  }
}

/** The code for a plug-in that rules name, if it can play them. */
function definitionFor(
  { id, version = 0, settings }: NamedPlugin,
  plugins: Plugins,
  problems: Problems,
): Definition | undefined {
  const path = ["plugins", id];
  const definition = plugins.find((plugin) => plugin.id === id);
  if (!definition)
    problems.add(
      path,
      `${LACKING}${didYouMean(
        id,
        plugins.map((plugin) => plugin.id),
      )}`,
    );
  else if (version > versionOf(definition))
    problems.add(path, `needs version ${version}, which is newer than this game's, ${versionOf(definition)}`);
  else settingsShape(definition).check(settings, path, problems);
  return definition;
}

const namedByPlugins = /* @__PURE__ */ perRules(() => new WeakMap<Plugins, Rules>());

/**
 * The rules for a new game with these plug-ins: they name each, and have its changes.
 *
 * @throws {@link InputError} naming a plug-in, a setting or a step that the rules ask for and the plug-ins lack.
 */
export function withPlugins(rules: Rules, plugins: Plugins): Rules {
  const known = namedByPlugins(rules);
  const given = rules.plugins ?? [];
  const added = plugins.filter(({ id }) => id !== NO_ID && !given.some((named) => named.id === id));
  const named =
    known.get(plugins) ?? upToDate(rules, [...given, ...added.map(({ id }) => ({ id, settings: {} }))], plugins);
  known.set(plugins, named);
  return named;
}

/**
 * The same rules, with each plug-in that is named at its present version, and with all its settings.
 *
 * @throws {@link InputError} as `withPlugins` does.
 */
export function upToDate(given: Rules, names: readonly NamedPlugin[], plugins: Plugins): Rules {
  const problems = new Problems("rules");
  const found = names.flatMap((named, index) => {
    if (names.findIndex(({ id }) => id === named.id) < index) problems.add(["plugins", named.id], "is named twice");
    const definition = definitionFor(named, plugins, problems);
    return definition
      ? { definition, isNew: named.version === undefined, settings: { ...definition.settings, ...named.settings } }
      : [];
  });
  problems.throwIfAny();

  let rules = given;
  for (const { definition, isNew, settings } of found) {
    try {
      if (isNew && definition.rules) rules = extendRules(rules, definition.rules(rules, { ...settings }));
    } catch (error) {
      // Most likely the rules lack a place that it changes, which is a fault of the input.
      if (!(error instanceof InputError)) throw new PluginError(definition.id, "rules", error);
      for (const { path, message } of error.problems)
        problems.add(["plugins", definition.id], `changes ${path}, which ${message}`);
    }
  }
  for (const { plugin, step, path } of pluginStepsIn(rules)) {
    const { steps } = found.find(({ definition }) => definition.id === plugin)?.definition ?? { steps: null };
    if (steps === null)
      problems.add(
        path,
        `needs the plug-in "${plugin}", which is not among the game's${didYouMean(
          plugin,
          names.map(({ id }) => id),
        )}`,
      );
    else if (!partOf(steps, step))
      problems.add(path, `"${step}" is not one of the steps of ${plugin}${didYouMean(step, Object.keys(steps ?? {}))}`);
  }
  problems.throwIfAny();
  const named = found.map(({ definition, settings }) => ({
    id: definition.id,
    version: versionOf(definition),
    settings,
  }));
  return named.length > 0 ? extendRules(rules, { plugins: named }) : rules;
}
