import { compile } from "../../rules/compile.js";
import type { Rules } from "../../rules/rules.js";
import type { ActionRule } from "../core/action-rule.js";
import { checkAwaited, checkCash } from "../core/checks.js";
import type { Draft } from "../core/draft.js";
import { moveDeed, pay } from "../core/holdings.js";
import { phaseOf, propertyAt } from "../core/lookup.js";
import type { Seat, Situation } from "../state.js";
import { auctionDeed } from "./auction.js";

/** Whether a place is sold and charges rent under these rules. */
export function isInPlay(rules: Rules, place: number): boolean {
  const kind = compile(rules).places[place]?.kind;
  return kind === "utility" ? rules.utilities : kind === "street" || kind === "railroad";
}

/** A deed is offered even to a player who cannot afford it. */
export function offerDeed(draft: Draft, player: Seat, place: number): void {
  const { state, hooks } = draft;
  const printed = propertyAt(state, place).price;
  const price = hooks ? hooks.price(state, player, place, printed) : printed;
  if (price === null) return;
  draft.emit({ type: "deedOffered", player, place, price });
  draft.open(price === printed ? { type: "purchase", player, place } : { type: "purchase", player, place, price });
  if (!state.rules.automaticBuying) return;
  const action = { type: "buy", player } as const;
  if (!(buy.check(state, action) ?? hooks?.forbid(state, action))) buy.apply(draft, action);
}

/** What the deed on offer costs. */
export function askingPrice(game: Situation): number {
  const { place, price } = phaseOf(game, "purchase");
  return price ?? propertyAt(game, place).price;
}

export const buy: ActionRule<"buy"> = {
  fields: {},
  check: (game, { player }) => checkAwaited(game, player, "purchase") ?? checkCash(game, player, askingPrice(game)),
  apply(draft, { player }) {
    const { place } = phaseOf(draft.state, "purchase");
    draft.close();
    pay(draft, { from: player, to: "bank", amount: askingPrice(draft.state), reason: "purchase", place });
    moveDeed(draft, place, player, "purchase");
  },
};

export const decline: ActionRule<"decline"> = {
  traits: { declines: true },
  fields: {},
  check: (game, { player }) => checkAwaited(game, player, "purchase"),
  apply(draft, { player }) {
    const { place } = phaseOf(draft.state, "purchase");
    draft.close();
    draft.emit({ type: "deedDeclined", player, place });
    if (draft.state.rules.auctions) auctionDeed(draft, place);
  },
};
