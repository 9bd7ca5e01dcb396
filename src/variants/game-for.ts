import type { Plugins } from "../engine/plugins/naming.js";
import { plainGame, type GameSource, isGame, type MonopolyGame, variantOf } from "../engine/variant.js";
import { perRules } from "../rules/compile.js";
import { alternatives, Problems } from "../rules/problems.js";
import type { Rules } from "../rules/rules.js";
import { rulesOf } from "./editions/index.js";
import { SHIPPED } from "./shipped.js";

export const shippedIds = () => SHIPPED.map(({ id }) => id);

/** The game for some rules, with each plug-in that they name taken from those that are known. */
export function gameWithPlugins(known: Plugins, rules: Rules): MonopolyGame {
  const problems = new Problems("rules");
  const ids = [...new Set(known.map(({ id }) => id))];
  const plugins = (rules.plugins ?? []).flatMap(({ id }) => {
    const plugin = known.find((other) => other.id === id);
    if (plugin) return plugin;
    const hint = problems.guess(id, ids) || `, as ${alternatives(shippedIds())} do; give the variant that has it`;
    problems.add(["plugins", id], `is not a plug-in that ships${hint}`);
    return [];
  });
  problems.throwIfAny();
  return variantOf(rules, plugins);
}

const withShipped = /* @__PURE__ */ perRules((rules) => gameWithPlugins(SHIPPED, rules));

/**
 * The game for some rules, with the plug-ins of this package that they name. A game is given back as it is.
 *
 * @throws {@link InputError} for bad rules, and for a plug-in or a setting that is not known.
 */
export function gameFor(source?: GameSource): MonopolyGame {
  if (isGame(source)) return source;
  const rules = rulesOf(source);
  return rules.plugins ? withShipped(rules) : plainGame(rules);
}

/** The game for a state or a set-up that has rules of its own. Only a variant's code outlasts them. */
export function gameForState(rules: Rules, source?: GameSource): MonopolyGame {
  if (isGame(source)) return source;
  const usual = rulesOf(source);
  return rules.plugins || usual.plugins ? gameFor(rules) : plainGame(usual);
}
