import type { ActionOf } from "../../engine/actions.js";
import { playerAt } from "../../engine/core/lookup.js";
import type { PluginHooks } from "../../engine/plugins/plugin-hooks.js";
import { currentPlayer } from "../../engine/seats.js";
import type { Bundle, PluginItem, Seat, Situation } from "../../engine/state.js";
import type { Chance } from "../../kit/chance.js";

/** One move of each name that the plug-ins have, mostly at the wrong time, by the wrong player or with the wrong choice. */
export function strayPluginMoves(hooks: PluginHooks, game: Situation, chance: Chance): ActionOf<"plugin">[] {
  const offered = hooks.moves(game, currentPlayer(game)).map(({ data }) => data);
  return hooks.plugins.flatMap(({ id: plugin, definition: { actions, decisions } }) =>
    Object.keys({ ...actions, ...decisions }).map((name) => ({
      type: "plugin" as const,
      player: chance.fraction() < 0.7 ? currentPlayer(game) : chance.below(game.players.length),
      plugin,
      name,
      data: chance.pick([null, chance.below(game.deeds.length), ...offered.slice(0, 3)]),
    })),
  );
}

/** Often puts one or two of the plug-ins' goods into a side of a trade, on terms that may or may not be allowed. */
export function withSomeGoods(
  bundle: Bundle,
  hooks: PluginHooks | undefined,
  game: Situation,
  giver: Seat,
  chance: Chance,
): Bundle {
  const kinds = (hooks?.plugins ?? []).flatMap(({ id, definition }) =>
    Object.entries(definition.goods ?? {}).map(([name, good]) => ({
      plugin: id,
      name,
      fields: Object.entries(good?.fields ?? {}),
    })),
  );
  if (kinds.length === 0 || chance.fraction() < 0.4) return bundle;
  const { cash, deeds } = playerAt(game, giver);
  const valueOf = {
    sum: () => chance.pick([0, 1, 100, chance.below(cash + 1), chance.below(cash + 1), cash]),
    count: () => chance.below(4),
    deeds: () => chance.shuffle(deeds).slice(0, 1 + chance.below(4)),
  };
  const goods = Array.from({ length: chance.pick([1, 1, 2]) }, (): PluginItem => {
    const { plugin, name, fields } = chance.pick(kinds);
    return { plugin, name, data: Object.fromEntries(fields.map(([field, { kind }]) => [field, valueOf[kind]()])) };
  });
  return chance.fraction() < 0.5 ? { ...bundle, goods } : { cash: 0, deeds: [], jailCards: [], goods };
}
