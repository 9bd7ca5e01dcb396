import type { PlayerAction } from "../engine/actions.js";
import { playerAt } from "../engine/core/lookup.js";
import type { Building, GameView, PhaseOf, Seat } from "../engine/state.js";
import { type Engine, ifLegal } from "./bot.js";

/**
 * People sit through auctions, so a bot opens at half the printed price and then goes up by a tenth of that price, or
 * of the highest bid if that is more. A price of next to nothing tells no scale, and there it goes up by a quarter.
 */
export function nextBid({ rules }: GameView, { bids }: PhaseOf<"auction">, price: number): number {
  const highest = bids[0]?.amount ?? 0;
  const parts = price < rules.startingCash / 100 ? 4 : 10;
  return Math.max(Math.ceil(price / 2), highest + Math.ceil(Math.max(price, highest, 1) / parts));
}

export function bidUpTo(
  view: GameView,
  player: Seat,
  engine: Engine,
  auction: PhaseOf<"auction">,
  price: number,
  limit: number,
): PlayerAction | undefined {
  const amount = Math.min(nextBid(view, auction, price), Math.floor(limit), playerAt(view, player).cash);
  return amount > (auction.bids[0]?.amount ?? 0) ? ifLegal(view, engine, { type: "bid", player, amount }) : undefined;
}

/** The game as it would be if a player won the building on sale, to ask the engine where it could go. */
export function havingWon(view: GameView, player: Seat, building: Building): GameView {
  const { rules, players, deeds, bank, turn, agenda, memo, secrets, plugins } = view;
  const phase = { type: "placement", player, building } as const;
  // It has the shape of a state. One more shape would make V8 compile all the rules again, and slower.
  const won = { rules, players, deeds, bank, turn, phase, agenda, memo, secrets };
  return plugins ? { ...won, plugins } : won;
}
