// A server, its page and its clients play many games, each under its own rules, and may have one variant's code to offer.
import { NO_ID } from "../engine/plugins/definition.js";
import { NO_PLUGINS, type Plugins, withPlugins } from "../engine/plugins/naming.js";
import { type GameSource, type MonopolyGame, variantOf } from "../engine/variant.js";
import { isEqual } from "../kit/json.js";
import type { Rules } from "../rules/rules.js";
import { gameFor, gameWithPlugins } from "./game-for.js";
import { SHIPPED } from "./shipped.js";

const pluginsOf = (game: MonopolyGame) => (game.plugins ?? NO_PLUGINS) as Plugins;
const idsIn = (rules: Rules) => rules.plugins?.map(({ id }) => id);

/**
 * A variant, ready to stand beside other games. Only its rules tell its rooms and saves from theirs, so hooks that have
 * no `id` are given the id `variant`.
 */
export function gameToOffer(source: GameSource): MonopolyGame {
  const game = gameFor(source);
  const plugins = pluginsOf(game);
  if (plugins.every(({ id }) => id !== NO_ID)) return game;
  const named = plugins.map((plugin) => (plugin.id === NO_ID ? { ...plugin, id: "variant" } : plugin));
  return variantOf(game.rules, named);
}

/**
 * The game that plays some rules, with the plug-ins that they name: the offered game's, or else those that ship.
 *
 * @throws {@link InputError} naming a plug-in that is neither.
 */
export function gameForRoom(rules: Rules, offered: MonopolyGame | undefined): MonopolyGame {
  if (!offered) return gameFor(rules);
  const isOffered = rules.plugins ? isEqual(idsIn(rules), idsIn(offered.rules)) : isEqual(rules, offered.rules);
  return isOffered ? offered : gameWithPlugins([...pluginsOf(offered), ...SHIPPED], rules);
}

/**
 * As `gameForRoom`, with the rules that its games will have: with each plug-in's changes, settings and present version.
 *
 * @throws {@link InputError} also naming a setting that is bad.
 */
export function gameAndRules(given: Rules, offered: MonopolyGame | undefined): { game: MonopolyGame; rules: Rules } {
  const game = gameForRoom(given, offered);
  return { game, rules: withPlugins(given, pluginsOf(game)) };
}
