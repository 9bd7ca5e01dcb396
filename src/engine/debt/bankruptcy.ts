import type { ActionRule } from "../core/action-rule.js";
import type { Draft } from "../core/draft.js";
import { moveDeed, moveJailCard, pay, setBuildings, setExtra, setMortgaged } from "../core/holdings.js";
import { transferTasks } from "../property/mortgage.js";
import { isInPlay } from "../property/purchase.js";
import { buildingsRefund } from "../property/values.js";
import { debtOf } from "../seats.js";
import type { Party, Seat } from "../state.js";
import { endGame, endingByLosses } from "../turn/ending.js";

/** Puts a player out and hands on all that they had. This may end the game. */
export function putOut(draft: Draft, seat: Seat, owed: Party, reason: "bankrupt" | "resigned"): void {
  const { state } = draft;
  const { creditorTakes, bankruptcyAuctions } = state.rules;
  const creditor = typeof owed === "number" ? owed : null;
  const heir = creditorTakes === "everything" ? creditor : null;
  const player = draft.player(seat);
  const { deeds, jailCards } = player;

  player.out = true;
  player.inJail = false;
  player.jailTurns = 0;
  draft.emit({ type: "playerOut", player: seat, creditor, reason });

  for (const place of deeds) {
    const refund = heir === null ? 0 : buildingsRefund(state, place);
    setExtra(draft, place, undefined, "bankruptcy");
    setBuildings(draft, place, 0, false, "bankruptcy");
    pay(draft, { from: "bank", to: seat, amount: refund, reason: "sale", place });
  }
  const to = creditorTakes === "nothing" ? "bank" : owed;
  pay(draft, { from: seat, to, amount: player.cash, reason: "bankruptcy", place: null });
  for (const place of deeds) {
    if (heir === null) setMortgaged(draft, place, false, "bankruptcy");
    moveDeed(draft, place, heir, "bankruptcy");
  }
  for (const card of jailCards) moveJailCard(draft, card, seat, heir, "bankruptcy");

  const ending = endingByLosses(state);
  if (ending) endGame(draft, ending);
  else if (heir !== null) draft.schedule(transferTasks(state, deeds));
  else if (bankruptcyAuctions) {
    const forSale = deeds.filter((place) => isInPlay(state.rules, place));
    draft.schedule(forSale.map((place) => ({ type: "auction", place })));
  }
}

export const resign: ActionRule<"resign"> = {
  traits: { makesNoProgress: true },
  fields: {},
  check: () => undefined,
  apply(draft, { player }) {
    const interrupted = draft.state.phase;
    putOut(draft, player, debtOf(draft.state, player)?.payment.to ?? "bank", "resigned");
    // The open decision is settled before the estate's fees and auctions, which could otherwise undercut a standing bid.
    if (draft.state.phase.type !== "over") draft.suspend(interrupted);
  },
};
