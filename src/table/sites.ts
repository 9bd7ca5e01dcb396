import type { ActionOf, PlayerAction } from "../engine/actions.js";
import { checkStock, nextBuilding, siteActions } from "../engine/building.js";
import { deedAt, placeAt, playerAt, streetAt } from "../engine/lookup.js";
import { unmortgageCost } from "../engine/mortgage.js";
import type { Refusal } from "../engine/refusals.js";
import { lastBuilding } from "../engine/selling.js";
import type { Building, GameView, Seat } from "../engine/state.js";
import { buildingCost, buildingRefund, housesUnderHotel, mortgageValue } from "../engine/values.js";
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
  /** What it costs or brings. */
  readonly amount: number;
  /** The bank lacks the houses to replace this hotel, so the whole group would come down, for more than `amount`. */
  readonly breaksUpGroup: boolean;
  /** Why it cannot be done now. */
  readonly refusal: Refusal | undefined;
}

export function sitesOf(game: MonopolyGame, view: GameView, seat: Seat, type: Business): Site[] {
  const actions: ActionOf<Business>[] =
    type === "build" || type === "sell"
      ? siteActions(type, view, seat).filter(({ place }) => placeAt(view, place).kind === "street")
      : playerAt(view, seat).deeds.map((place) => ({ type, player: seat, place }));
  return actions
    .toSorted((a, b) => a.place - b.place)
    .map((action) => {
      const refusal = game.checkAction(view, action);
      const { building, amount } = termsOf(view, action);
      const lacksHouses = checkStock(view, "house", housesUnderHotel(view.rules)) !== undefined;
      const breaksUpGroup = type === "sell" && building === "hotel" && lacksHouses && !refusal;
      return { place: action.place, action, building, amount, breaksUpGroup, refusal };
    });
}

function termsOf(view: GameView, action: ActionOf<Business>): Pick<Site, "building" | "amount"> {
  const { place } = action;
  switch (action.type) {
    case "build": {
      if (view.phase.type === "placement") return { building: action.building ?? view.phase.building, amount: 0 };
      const deed = deedAt(view, place);
      const building = action.building ?? (deed.hotel ? "hotel" : nextBuilding(view.rules, deed));
      return { building, amount: buildingCost(streetAt(view, place), building) };
    }
    case "sell": {
      const building = action.building ?? lastBuilding(deedAt(view, place));
      return { building, amount: buildingRefund(streetAt(view, place), building) };
    }
    case "mortgage":
      return { building: null, amount: mortgageValue(view, place) };
    case "unmortgage":
      return { building: null, amount: unmortgageCost(view, place) };
  }
}
