import type { PlayerAction } from "../engine/actions.js";
import { deedAt, groupOf, playerAt, propertyAt } from "../engine/core/lookup.js";
import { askingPrice } from "../engine/property/purchase.js";
import { opponentsOf } from "../engine/seats.js";
import type { GameView, PhaseOf, Seat } from "../engine/state.js";
import { rentShareIfOwned } from "./advice.js";
import { bidUpTo, havingWon, nextBid } from "./bidding.js";
import { type Engine, ifLegal } from "./bot.js";
import { hasFullGroup } from "./census.js";
import { reserveOf } from "./danger.js";
import { bestWork } from "./developing.js";
import { greatestSum, Outlook } from "./outlook.js";
import { looseCredit, mortgageLoose } from "./raising.js";
import type { Style } from "./style.js";

/** Tells of any sum whether a deed of the bank's is worth it, counting what it would be worth to a rival. */
function judgeOf(view: GameView, usual: Style, seat: Seat, place: number, rentShare: number): (sum: number) => boolean {
  // A rent that is twice as high earns as much as one that is paid for twice as long.
  const style = rentShare === 1 ? usual : { ...usual, horizon: usual.horizon * rentShare };
  const outlook = new Outlook(view, style, seat, [place]);
  let denied: number | undefined;
  return (sum) => {
    const gain = outlook.gainWith(-sum);
    return gain >= 0 || gain + (denied ??= style.rivalry * threatOf(view, style, seat, place)) >= 0;
  };
}

/** What a rival would gain by a deed of the bank's, at its printed price. */
function threatOf(view: GameView, style: Style, seat: Seat, place: number): number {
  const rival = rivalFor(view, seat, place);
  if (rival === null) return 0;
  return Math.max(new Outlook(view, style, rival, [place]).gainWith(-propertyAt(view, place).price), 0);
}

/** The opponent who lacks only this deed of its group, if any. */
function rivalFor(view: GameView, seat: Seat, place: number): Seat | null {
  let rival: Seat | null = null;
  for (const member of groupOf(view, place)) {
    if (member === place) continue;
    const { owner } = deedAt(view, member);
    if (owner === null || owner === seat || owner !== (rival ??= owner)) return null;
  }
  return rival;
}

/** The most that any opponent could bid. */
function richestRival(view: GameView, seat: Seat): number {
  return Math.max(...opponentsOf(view, seat).map((other) => playerAt(view, other).cash));
}

export function purchase(
  view: GameView,
  style: Style,
  player: Seat,
  engine: Engine,
  place: number,
): PlayerAction | undefined {
  const price = askingPrice(view);
  const share = rentShareIfOwned(view, player, place, engine);
  const { cash } = playerAt(view, player);
  // It will go for less at auction.
  if (style.ruthless && view.rules.auctions && richestRival(view, player) + 1 < Math.min(price, cash)) return undefined;
  // A deed is worth its printed price to anyone who has no better use for the money.
  const isAsPrinted = share >= 1 && price <= propertyAt(view, place).price;
  if (isAsPrinted && cash >= price && !hasFullGroup(view, player))
    return ifLegal(view, engine, { type: "buy", player });
  if (cash + looseCredit(view, player) < price || !judgeOf(view, style, player, place, share)(price)) return undefined;
  return cash < price ? mortgageLoose(view, player, engine) : ifLegal(view, engine, { type: "buy", player });
}

export function bid(
  view: GameView,
  style: Style,
  player: Seat,
  engine: Engine,
  auction: PhaseOf<"auction">,
): PlayerAction | undefined {
  const { lot, bids } = auction;
  const { cash } = playerAt(view, player);
  const least = (bids[0]?.amount ?? 0) + 1;
  if (cash < least) return undefined;
  const most = style.ruthless ? Math.min(cash, Math.max(richestRival(view, player), least)) : cash;
  if (typeof lot === "number") {
    const { price } = propertyAt(view, lot);
    const limit = greatestSum(
      least,
      Math.min(most, nextBid(view, auction, price)),
      judgeOf(view, style, player, lot, rentShareIfOwned(view, player, lot, engine)),
    );
    return bidUpTo(view, player, engine, auction, price, limit);
  }
  const work = bestWork(havingWon(view, player, lot), style, player, engine);
  if (!work) return undefined;
  const worth = work.yield * work.cost * style.horizon;
  return bidUpTo(
    view,
    player,
    engine,
    auction,
    work.cost,
    Math.min(worth, most, cash - reserveOf(view, style, player, engine)),
  );
}
