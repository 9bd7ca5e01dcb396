// The choices that a card or a tax puts.
import { playerAt } from "../engine/core/lookup.js";
import { rentFor } from "../engine/plugins/reader.js";
import { isInPlay } from "../engine/property/purchase.js";
import type { GameView, PhaseOf, Seat } from "../engine/state.js";
import { openOptions } from "../engine/turn/cards.js";
import { type CardOption, isMoveCard } from "../rules/cards.js";
import { placeAfter, stepsOf } from "../rules/steps.js";
import { MEAN_THROW, prospectsOf } from "./prospects.js";

/** Where the choice is blind, it does not add up its assets either: it guesses that each deed is of the usual price. */
export function cheaperTax(view: GameView, { player, flat, percent, blind }: PhaseOf<"tax">): "flat" | "percent" {
  const { cash, deeds } = playerAt(view, player);
  const sum = blind
    ? ((cash + deeds.length * prospectsOf(view.rules).unit) * view.rules.incomeTaxPercent) / 100
    : percent;
  return sum < flat ? "percent" : "flat";
}

/** The index of the option that promises most, the first among equals. */
export function bestOption(view: GameView, seat: Seat): number {
  const gains = openOptions(view).map((option) => gainOf(view, seat, option));
  return gains.indexOf(Math.max(...gains));
}

function gainOf(view: GameView, seat: Seat, option: CardOption): number {
  const { rules } = view;
  const { position, cash } = playerAt(view, seat);
  if (isMoveCard(option)) {
    const steps = stepsOf(rules, option, position) ?? 0;
    const place = placeAfter(rules.board, position, steps);
    const salary = position + steps >= rules.board.length ? rules.salary : 0;
    const price =
      isInPlay(rules, place) && view.deeds[place]?.owner === null ? (prospectsOf(rules).prices[place] ?? 0) : 0;
    return salary + (price <= cash ? price / 2 : -price) - rentFor(undefined, view, seat, place, MEAN_THROW);
  }
  if (option.effect === "collect" || option.effect === "collectFromEach") return option.amount;
  if (option.effect === "pay" || option.effect === "payEach") return -option.amount;
  // It would rather pay a little than face what it cannot foresee.
  return -rules.salary / 10;
}
