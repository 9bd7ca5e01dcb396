import { deedAt, groupOf, placeAt, propertyAt } from "../engine/lookup.js";
import type { GameView, Seat } from "../engine/state.js";
import { levelOf, mortgageValue } from "../engine/values.js";
import { layoutOf } from "../rules/layout.js";

export function holdsAll(view: GameView, seat: Seat, group: readonly number[]): boolean {
  return group.every((place) => deedAt(view, place).owner === seat);
}

export function hasFullGroup(view: GameView, seat: Seat): boolean {
  return layoutOf(view.rules.board).streetGroups.some((group) => holdsAll(view, seat, group));
}

/** `null` is the bank. */
export function holdsSome(view: GameView, owner: Seat | null, group: readonly number[]): boolean {
  for (const place of group) if (deedAt(view, place).owner === owner) return true;
  return false;
}

/** Whether a deed is a street of a group that its owner has complete. The others are loose. */
export function isInFullGroup(view: GameView, seat: Seat, place: number): boolean {
  return holdsAll(view, seat, groupOf(view, place)) && placeAt(view, place).kind === "street";
}

/** The prices on some deeds, less what is owed on them. */
export function printedValue(view: GameView, places: readonly number[]): number {
  const owed = (place: number) => (deedAt(view, place).mortgaged ? mortgageValue(view, place) : 0);
  return places.reduce((sum, place) => sum + propertyAt(view, place).price - owed(place), 0);
}

/** How many times the streets of a group have been built on. */
export function builtOn(view: GameView, group: readonly number[]): number {
  let built = 0;
  for (const place of group) built += levelOf(view.rules, deedAt(view, place));
  return built;
}
