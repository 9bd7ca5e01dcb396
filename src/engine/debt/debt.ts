import type { ActionRule } from "../core/action-rule.js";
import { checkAwaited, checkCash } from "../core/checks.js";
import type { Draft } from "../core/draft.js";
import { withPluginAmount, pay } from "../core/holdings.js";
import { phaseOf, playerAt } from "../core/lookup.js";
import { hasDeedToMortgage } from "../property/mortgage.js";
import { hasBuildingToSell, sell } from "../property/selling.js";
import { raisableCash } from "../property/values.js";
import { isOut } from "../seats.js";
import type { Payment, Seat, Situation } from "../state.js";
import { putOut } from "./bankruptcy.js";

/** Makes a payment that has fallen due. One that the payer cannot cover opens a debt, or puts them out. */
export function charge(draft: Draft, due: Payment): void {
  const { state } = draft;
  if (isOut(state, due.from) || isOut(state, due.to)) return;
  const payment = due.reason === "jailFine" ? due : withPluginAmount(draft, due);
  const { from: player } = payment;
  if (typeof player !== "number" || playerAt(state, player).cash >= payment.amount) {
    pay(draft, payment);
  } else if (draft.hooks?.takesShortfall(draft, player, payment)) {
    // A plug-in has taken it from here.
  } else if (state.rules.avoidingBankruptcy && hasMeans(state, player)) {
    draft.emit({ type: "debtOpened", player, payment });
    draft.open({ type: "debt", player, payment });
  } else {
    putOut(draft, player, payment.to, "bankrupt");
  }
}

/** Whether a player has anything to raise cash on, however little it would bring. */
function hasMeans(game: Situation, seat: Seat): boolean {
  const { deeds, jailCards } = playerAt(game, seat);
  const canTrade = game.rules.trades && deeds.length + jailCards.length > 0;
  return canTrade || hasBuildingToSell(game, seat) || hasDeedToMortgage(game, seat);
}

/** A shortage of houses can leave hotels that cannot be sold, and their owner must still have a way forward. */
function canRaiseMore(game: Situation, player: Seat): boolean {
  const canSell = (place: number) => !sell.check(game, { type: "sell", player, place });
  return hasDeedToMortgage(game, player) || playerAt(game, player).deeds.some(canSell);
}

export const payDebt: ActionRule<"payDebt"> = {
  fields: {},
  check: (game, { player }) =>
    checkAwaited(game, player, "debt") ?? checkCash(game, player, phaseOf(game, "debt").payment.amount),
  apply(draft) {
    draft.close();
    pay(draft, phaseOf(draft.state, "debt").payment);
  },
};

export const giveUp: ActionRule<"giveUp"> = {
  traits: { declines: true },
  fields: {},
  check(game, { player }) {
    const refusal = checkAwaited(game, player, "debt");
    if (refusal) return refusal;
    const debt = phaseOf(game, "debt").payment.amount;
    const mustRaise = game.rules.mustRaiseCash && canRaiseMore(game, player);
    const raisable = mustRaise ? raisableCash(game, player) : playerAt(game, player).cash;
    return raisable >= debt ? { code: "canPayDebt", debt, raisable } : undefined;
  },
  apply(draft, { player }) {
    draft.close();
    putOut(draft, player, phaseOf(draft.state, "debt").payment.to, "bankrupt");
  },
};
