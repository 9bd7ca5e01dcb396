import { deedAt, propertyAt } from "../engine/core/lookup.js";
import { mortgageValue } from "../engine/property/values.js";
import type { GameView } from "../engine/state.js";

/** The prices on some deeds, less what is owed on them. */
export function printedValue(view: GameView, places: readonly number[]): number {
  const owed = (place: number) => (deedAt(view, place).mortgaged ? mortgageValue(view, place) : 0);
  return places.reduce((sum, place) => sum + propertyAt(view, place).price - owed(place), 0);
}
