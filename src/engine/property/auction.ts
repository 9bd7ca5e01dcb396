import { type ActionRule, isWhole } from "../core/action-rule.js";
import { checkCash } from "../core/checks.js";
import type { Draft } from "../core/draft.js";
import { moveDeed, pay } from "../core/holdings.js";
import { deedAt, phaseOf, playerAt, propertyAt } from "../core/lookup.js";
import type { Check } from "../refusals.js";
import { isOut, playersIn } from "../seats.js";
import type { Bid, Building, Lot, PhaseOf, Seat, Situation } from "../state.js";

type Auction = PhaseOf<"auction">;

/** The least and the most that a player may bid now. Nothing, if they cannot bid. */
export function bidRange(game: Situation, seat: Seat): { readonly least: number; readonly most: number } | undefined {
  if (checkBidder(game, seat)) return undefined;
  const least = leastBid(phaseOf(game, "auction"));
  const most = playerAt(game, seat).cash;
  return least <= most ? { least, most } : undefined;
}

/** @param seller A player who has handed the deed in to be auctioned, and so does not bid. */
export function auctionDeed(draft: Draft, place: number, seller?: Seat): void {
  if (deedAt(draft.state, place).owner !== null) return;
  const players = playersIn(draft.state, draft.state.turn.player);
  start(draft, place, seller === undefined ? players : players.filter((seat) => seat !== seller));
}

/** The request to build is the opening bid. */
export function auctionBuilding(draft: Draft, building: Building, bidders: readonly Seat[], opening: Bid): void {
  start(draft, building, bidders);
  placeBid(draft, opening);
}

/** Goes on without those who have left. If the highest bid was theirs, the next stands, and all may answer it anew. */
export function resumeAuction(draft: Draft, auction: Auction): void {
  const isIn = (seat: Seat) => !isOut(draft.state, seat);
  const bidders = auction.bidders.filter(isIn);
  const bids = auction.bids.filter(({ player }) => isIn(player));
  // A building is only for sale because someone asked for it.
  const lapsed = bids.length === 0 && typeof auction.lot !== "number";
  const waiting = bids[0] === auction.bids[0] ? auction.waiting.filter(isIn) : rivalsOf(bidders, bids[0]?.player);
  carryOn(draft, auction.lot, bidders, bids, lapsed ? [] : waiting);
}

function start(draft: Draft, lot: Lot, bidders: readonly Seat[]): void {
  draft.emit({ type: "auctionStarted", lot, bidders });
  carryOn(draft, lot, bidders, [], bidders);
}

function placeBid(draft: Draft, { player, amount }: Bid): void {
  const { lot, bidders, bids } = phaseOf(draft.state, "auction");
  draft.emit({ type: "bidPlaced", player, amount });
  const others = bids.filter((earlier) => earlier.player !== player);
  carryOn(draft, lot, bidders, [{ player, amount }, ...others], rivalsOf(bidders, player));
}

/** The bidders but the leader, from the next one round the table. */
function rivalsOf(bidders: readonly Seat[], leader: Seat | undefined): readonly Seat[] {
  if (leader === undefined) return bidders;
  const rivals: Seat[] = [];
  const index = bidders.indexOf(leader);
  for (let step = 1; step < bidders.length; step++) rivals.push(bidders[(index + step) % bidders.length] ?? leader);
  return rivals;
}

function carryOn(
  draft: Draft,
  lot: Lot,
  bidders: readonly Seat[],
  bids: readonly Bid[],
  waiting: readonly Seat[],
): void {
  if (waiting.length > 0) draft.open({ type: "auction", lot, bidders, bids, waiting });
  else knockDown(draft, lot, bids[0]);
}

function knockDown(draft: Draft, lot: Lot, highest: Bid | undefined): void {
  draft.close();
  draft.emit({ type: "auctionEnded", lot, winner: highest?.player ?? null, amount: highest?.amount ?? 0 });
  if (!highest) return;
  const { player, amount } = highest;
  pay(draft, { from: player, to: "bank", amount, reason: "auction", place: typeof lot === "number" ? lot : null });
  if (typeof lot === "number") moveDeed(draft, lot, player, "auction");
  else draft.open({ type: "placement", player, building: lot });
}

function leastBid({ bids }: Auction): number {
  return (bids[0]?.amount ?? 0) + 1;
}

function checkBidder({ phase }: Situation, seat: Seat): Check {
  if (phase.type !== "auction") return { code: "wrongPhase", phase: phase.type };
  if (phase.waiting.includes(seat)) return undefined;
  if (!phase.bidders.includes(seat)) return { code: "notABidder" };
  return { code: phase.bids[0]?.player === seat ? "alreadyLeading" : "alreadyPassed" };
}

export const bid: ActionRule<"bid"> = {
  traits: { needsInput: true, answersDeal: true },
  fields: { amount: isWhole },
  check(game, { player, amount }) {
    const refusal = checkBidder(game, player);
    if (refusal) return refusal;
    const least = leastBid(phaseOf(game, "auction"));
    return amount < least ? { code: "bidTooLow", least } : checkCash(game, player, amount);
  },
  apply: placeBid,
  /** The least bid, and the printed price where that is higher. */
  candidates(game, player) {
    if (game.phase.type !== "auction") return [];
    const { lot } = game.phase;
    const least = leastBid(game.phase);
    const price = typeof lot === "number" ? propertyAt(game, lot).price : 0;
    return (price > least ? [least, price] : [least]).map((amount) => ({ type: "bid", player, amount }));
  },
};

export const pass: ActionRule<"pass"> = {
  traits: { answersDeal: true, declines: true },
  fields: {},
  check: (game, { player }) => checkBidder(game, player),
  apply(draft, { player }) {
    const { lot, bidders, bids, waiting } = phaseOf(draft.state, "auction");
    draft.emit({ type: "passed", player });
    const others = waiting.filter((seat) => seat !== player);
    carryOn(draft, lot, bidders, bids, others);
  },
};
