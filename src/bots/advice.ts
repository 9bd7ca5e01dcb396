// What our bots know of plug-ins: only what those tell them.
import type { PlayerAction } from "../engine/actions.js";
import { playerAt } from "../engine/core/lookup.js";
import type { Definition } from "../engine/plugins/definition.js";
import { termsOf } from "../engine/plugins/goods.js";
import { scoreOf } from "../engine/plugins/moves.js";
import { usableHooks } from "../engine/plugins/naming.js";
import { rentOf } from "../engine/property/rent.js";
import { opponentsOf, viewOf } from "../engine/seats.js";
import type { Bundle, GameView, PluginItem, Seat, Trade } from "../engine/state.js";
import { type Engine, ifLegal } from "./bot.js";
import { MEAN_THROW } from "./prospects.js";

export function hasActions(plugins: readonly Definition[]): boolean {
  for (const { actions } of plugins) if (actions) return true;
  return false;
}

/** The legal move of a plug-in's with the best score. Where no plug-in asks anything, that must be above 0. */
export function advisedMove(view: GameView, seat: Seat, engine: Engine): PlayerAction | undefined {
  const hooks = usableHooks(engine, view.rules);
  if (!hooks) return undefined;
  const isAsked = view.phase.type === "plugin";
  let best: PlayerAction | undefined;
  let toBeat = isAsked ? -Infinity : 0;
  for (const move of hooks.moves(view, seat)) {
    const plugin = hooks.find(move.plugin);
    const score = plugin ? scoreOf(plugin, view, move) : 0;
    if (!(score > toBeat) || engine.checkAction(view, move)) continue;
    best = move;
    toBeat = score;
  }
  return best;
}

/** `NaN` if its plug-in does not say. */
function worthOfGood(view: GameView, { plugin: id, name, data }: PluginItem, receiver: Seat, engine: Engine): number {
  const plugin = usableHooks(engine, view.rules)?.find(id);
  const good = plugin?.part("goods", name);
  return plugin?.read("goods", name, view, receiver, (game) => good?.worth?.(game, termsOf(good, data))) ?? NaN;
}

/** An offer with its goods counted as cash. Nothing, if a plug-in does not say what one is worth. */
export function withGoodsAsCash(view: GameView, trade: Trade, engine: Engine): Trade | undefined {
  const totalOf = ({ goods = [] }: Bundle, receiver: Seat) =>
    goods.reduce((sum, good) => sum + worthOfGood(view, good, receiver, engine), 0);
  const gain = totalOf(trade.give, trade.to) - totalOf(trade.take, trade.from);
  if (gain === 0) return trade;
  return Number.isNaN(gain) ? undefined : { ...trade, give: { ...trade.give, cash: trade.give.cash + gain } };
}

/**
 * Asks the richest opponent for a good that brings this sum, such as a loan, with the sum in its first field. The good must
 * pay its giver, and cost less than selling buildings, which loses as much as it raises.
 */
export function askForCash(view: GameView, player: Seat, engine: Engine, sum: number): PlayerAction | undefined {
  const hooks = usableHooks(engine, view.rules);
  if (!hooks || view.turn.offers.includes(player)) return undefined;
  const cashOf = (seat: Seat) => playerAt(view, seat).cash;
  const to = opponentsOf(view, player).reduce((richest, seat) => (cashOf(seat) > cashOf(richest) ? seat : richest));
  for (const { id, definition } of hooks.plugins) {
    for (const [name, kind] of Object.entries(definition.goods ?? {})) {
      const [field = ""] = Object.keys(kind?.fields ?? {});
      const good = { plugin: id, name, data: { [field]: sum } };
      const offer = ifLegal(view, engine, { type: "proposeTrade", player, to, take: { goods: [good] } });
      const cost = offer && hooks.cashWith(good) >= sum ? -worthOfGood(view, good, player, engine) : 0;
      if (cost > 0 && cost < sum) return offer;
    }
  }
  return undefined;
}

/** What a visitor pays on a place, as a share of its printed rent. */
export function rentShare(view: GameView, visitor: Seat, place: number, { rentFor }: Engine): number {
  const printed = rentFor ? rentOf(view, place, MEAN_THROW) : 0;
  return rentFor && printed > 0 ? rentFor(view, visitor, place, MEAN_THROW) / printed : 1;
}

/** The mean share that opponents would pay, if a player had this deed of the bank's. */
export function rentShareIfOwned(view: GameView, owner: Seat, place: number, { rentFor }: Engine): number {
  if (!rentFor) return 1;
  const deeds = view.deeds.slice();
  deeds[place] = { owner, houses: 0, hotel: false, mortgaged: false };
  const owned = Object.assign(viewOf(view), { deeds });
  const printed = rentOf(owned, place, MEAN_THROW);
  const opponents = opponentsOf(view, owner);
  let paid = 0;
  for (const visitor of opponents) paid += rentFor(owned, visitor, place, MEAN_THROW);
  return printed > 0 ? paid / (printed * opponents.length) : 1;
}
