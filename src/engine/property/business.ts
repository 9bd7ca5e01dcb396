import type { ActionOf } from "../actions.js";
import { deedAt, placeAt } from "../core/lookup.js";
import type { Building, ExtraBuilding, Situation } from "../state.js";
import { buildingFor } from "./building.js";
import { unmortgageCost } from "./mortgage.js";
import { lastBuilding } from "./selling.js";
import { buildingCost, buildingRefund, extraRefund, mortgageValue } from "./values.js";

/**
 * The building that a move on a deed is about, and the sum that it costs or brings, whether or not it is legal. There
 * is no sum for a building won at auction, which has been paid for, nor on a deed that takes none.
 */
export function termsOf(
  game: Situation,
  action: ActionOf<"build" | "sell" | "mortgage" | "unmortgage">,
): { readonly building?: Building; readonly extra?: ExtraBuilding; readonly sum?: number } {
  const { place } = action;
  const spot = placeAt(game, place);
  switch (action.type) {
    case "mortgage":
      return { sum: mortgageValue(game, place) };
    case "unmortgage":
      return { sum: unmortgageCost(game, place) };
    case "sell": {
      const deed = deedAt(game, place);
      if (deed.extra && !action.building) return { extra: deed.extra, sum: extraRefund(deed) };
      const building = action.building ?? lastBuilding(deed);
      return { building, sum: spot.kind === "street" ? buildingRefund(spot, building) : undefined };
    }
    case "build": {
      const building = buildingFor(game, action);
      const isDue = spot.kind === "street" && game.phase.type !== "placement";
      return { building, sum: isDue ? buildingCost(spot, building) : undefined };
    }
  }
}
