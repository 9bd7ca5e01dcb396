import type { Tax } from "../../rules/board.js";
import type { Rules } from "../../rules/rules.js";
import { type ActionRule, isOneOf } from "../core/action-rule.js";
import { checkAwaited } from "../core/checks.js";
import type { Draft } from "../core/draft.js";
import { collector } from "../core/holdings.js";
import { phaseOf } from "../core/lookup.js";
import { charge } from "../debt/debt.js";
import { taxableAssets } from "../property/values.js";
import type { Seat, Situation } from "../state.js";

const CHOICES = ["flat", "percent"] as const;

export function flatTax(rules: Rules, { amount }: Tax): number {
  return typeof amount === "number" ? amount : rules[amount];
}

/** The percentage of their assets that a player may pay instead; 0 if there is no choice. */
export function percentTax(rules: Rules, { amount }: Tax): number {
  return amount === "incomeTax" ? rules.incomeTaxPercent : 0;
}

export function levyTax(draft: Draft, player: Seat, place: number, tax: Tax): void {
  const { rules } = draft.state;
  const flat = flatTax(rules, tax);
  if (percentTax(rules, tax) === 0) chargeTax(draft, player, place, flat);
  else if (rules.blindIncomeTax) draft.open({ type: "tax", player, place, flat, percent: 0, blind: true });
  else draft.open({ type: "tax", player, place, flat, percent: taxOnAssets(draft.state, player) });
}

function taxOnAssets(game: Situation, player: Seat): number {
  return Math.ceil((taxableAssets(game, player) * game.rules.incomeTaxPercent) / 100);
}

function chargeTax(draft: Draft, player: Seat, place: number, amount: number): void {
  charge(draft, { from: player, to: collector(draft.state), amount, reason: "tax", place });
}

export const payTax: ActionRule<"payTax"> = {
  fields: { choice: isOneOf(...CHOICES) },
  check: (game, { player }) => checkAwaited(game, player, "tax"),
  apply(draft, { player, choice }) {
    const phase = phaseOf(draft.state, "tax");
    draft.close();
    chargeTax(
      draft,
      player,
      phase.place,
      phase.blind && choice === "percent" ? taxOnAssets(draft.state, player) : phase[choice],
    );
  },
  candidates: (_, player) => CHOICES.map((choice) => ({ type: "payTax", player, choice })),
};
