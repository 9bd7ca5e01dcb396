import { deedAt, groupOf, placeAt } from "../engine/lookup.js";
import type { GameView, Seat } from "../engine/state.js";

export function holdsAll(view: GameView, seat: Seat, group: readonly number[]): boolean {
  for (const place of group) if (deedAt(view, place).owner !== seat) return false;
  return true;
}

/** Whether a deed is a street of a group that its owner has complete. The others are loose. */
export function isInFullGroup(view: GameView, seat: Seat, place: number): boolean {
  return holdsAll(view, seat, groupOf(view, place)) && placeAt(view, place).kind === "street";
}
