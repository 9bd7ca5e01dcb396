// A plug-in's moves and goods, as scripts write them.
import type { ActionOf } from "../../engine/actions.js";
import { type Definition, partOf } from "../../engine/plugins/definition.js";
import { termsOf } from "../../engine/plugins/goods.js";
import { moveNamed, placeChosen } from "../../engine/plugins/moves.js";
import type { PluginHooks } from "../../engine/plugins/plugin-hooks.js";
import type { PluginItem } from "../../engine/state.js";
import { type Board, placeNumber } from "../../rules/board.js";
import { type Call, call } from "./lines.js";

/** Its plug-in's id goes before a name only where another has that name too. */
function nameOf(
  { plugin, name }: PluginItem,
  hooks: PluginHooks | undefined,
  has: (definition: Definition) => unknown,
): string {
  return hooks?.plugins.some(({ id, definition }) => id !== plugin && has(definition)) ? `${plugin}.${name}` : name;
}

export function actCall(action: ActionOf<"plugin">, playerName: string, board: Board, hooks?: PluginHooks): Call {
  const { name, data = null } = action as Partial<PluginItem> & { name: string };
  const move = nameOf(action, hooks, (definition) => moveNamed(definition, name));
  if (data === null) return call("act", { playerName, move });
  const place = placeChosen(hooks, action);
  const first =
    place !== undefined ? placeNumber(board, place) : typeof data === "object" ? JSON.stringify(data) : data;
  return call("act", { playerName, move, first });
}

export function goodItem(item: PluginItem, board: Board, hooks?: PluginHooks): string {
  const good = hooks?.find(item.plugin)?.part("goods", item.name);
  const values = Object.values(good ? termsOf(good, item.data) : {}) as (number | number[])[];
  return [
    nameOf(item, hooks, ({ goods }) => partOf(goods, item.name)),
    ...values.map((value) =>
      typeof value === "number" ? value : value.map((place) => placeNumber(board, place)).join("+"),
    ),
  ].join(":");
}
