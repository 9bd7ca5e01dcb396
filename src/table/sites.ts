import type { ActionOf, PlayerAction } from "../engine/actions.js";
import { deedAt, placeAt, playerAt } from "../engine/core/lookup.js";
import { checkStock, siteActions } from "../engine/property/building.js";
import { termsOf } from "../engine/property/business.js";
import { housesUnderHotel } from "../engine/property/values.js";
import type { Refusal } from "../engine/refusals.js";
import type { Building, ExtraBuilding, GameView, Seat } from "../engine/state.js";
import type { MonopolyGame } from "../engine/variant.js";

/** What a player does with a deed of their own. */
export type Business = "build" | "sell" | "mortgage" | "unmortgage";

/** One line of a menu of deeds. */
export interface Site {
  readonly place: number;
  /** The move that does it. */
  readonly action: Extract<PlayerAction, { readonly type: Business }>;
  /** What would go up or come down. */
  readonly building: Building | null;
  /** The plug-in's building that would come down instead. Left out if there is none. */
  readonly extra?: ExtraBuilding;
  /** What it costs or brings. */
  readonly amount: number;
  /** The bank lacks the houses to replace this hotel, so the whole group would come down, for more than `amount`. */
  readonly breaksUpGroup: boolean;
  /** Why it cannot be done now. */
  readonly refusal: Refusal | undefined;
}

export function siteMoves(view: GameView, seat: Seat, type: Business): ActionOf<Business>[] {
  const actions: ActionOf<Business>[] =
    type === "build" || type === "sell"
      ? siteActions(type, view, seat).filter(
          ({ place }) => placeAt(view, place).kind === "street" || (type === "sell" && deedAt(view, place).extra),
        )
      : playerAt(view, seat).deeds.map((place) => ({ type, player: seat, place }));
  return actions.sort((a, b) => a.place - b.place);
}

export function sitesOf(game: MonopolyGame, view: GameView, seat: Seat, type: Business): Site[] {
  return siteMoves(view, seat, type).map((action) => {
    const refusal = game.checkAction(view, action);
    // A street that is full goes on showing its hotel, not a house that it will never take.
    const isFull = action.type === "build" && view.phase.type !== "placement" && deedAt(view, action.place).hotel;
    const shown = isFull ? { building: "hotel" as const, ...action } : action;
    const { building = null, extra, sum: amount = 0 } = termsOf(view, shown);
    const lacksHouses = checkStock(view, "house", housesUnderHotel(view.rules)) !== undefined;
    const breaksUpGroup = type === "sell" && building === "hotel" && lacksHouses && !refusal;
    return { place: action.place, action, building, ...(extra && { extra }), amount, breaksUpGroup, refusal };
  });
}
