import { isWhole } from "../engine/action-rule.js";
import type { PlayerAction } from "../engine/actions.js";
import { nextBuilding } from "../engine/building.js";
import { checkDeed } from "../engine/checks.js";
import { deedAt, placeAt, propertyAt } from "../engine/lookup.js";
import { transferFees, unmortgageCost } from "../engine/mortgage.js";
import { lastBuilding } from "../engine/selling.js";
import type { Building, Seat, Situation } from "../engine/state.js";
import { buildingCost, mortgageValue } from "../engine/values.js";
import type { DeckName } from "../rules/cards.js";

/** What the wording of a move draws on. A move that the game is not waiting for may lack its place and its sum. */
export interface Label {
  readonly place?: number;
  /** What the move costs or brings. */
  readonly sum?: number;
  readonly building?: Building;
  readonly deck?: DeckName;
  readonly partner?: Seat;
  readonly choice?: "flat" | "percent";
  /** The interest on the mortgaged deeds of an offer. */
  readonly fees?: number;
}

export function labelOf(action: PlayerAction, game: Situation): Label {
  const { phase, rules } = game;
  switch (action.type) {
    case "build":
    case "sell":
    case "mortgage":
    case "unmortgage":
      return isWhole(action.place) && !checkDeed(game, action.place) ? deedLabel(action, game) : {};
    case "buy":
      return phase.type === "purchase" ? { place: phase.place, sum: propertyAt(game, phase.place).price } : {};
    case "payTax":
      return { choice: action.choice, sum: phase.type === "tax" ? phase[action.choice] : undefined };
    case "payDebt":
      return phase.type === "debt" ? { sum: phase.payment.amount } : {};
    case "payFine":
      return { sum: rules.jailFine };
    case "useJailCard":
      return { deck: action.deck };
    case "bid":
      return Number.isFinite(action.amount) ? { sum: action.amount } : {};
    case "proposeTrade":
      return game.players[action.to] ? { partner: action.to } : {};
    case "acceptTrade":
      return phase.type === "trade" ? { fees: transferFees(game, phase.trade.give.deeds) } : {};
    default:
      return {};
  }
}

function deedLabel(action: Extract<PlayerAction, { place: number }>, game: Situation): Label {
  const { place } = action;
  const deed = deedAt(game, place);
  switch (action.type) {
    case "mortgage":
      return { place, sum: mortgageValue(game, place) };
    case "unmortgage":
      return { place, sum: unmortgageCost(game, place) };
    case "sell":
      // No sum: a hotel sold in a shortage takes its whole group down.
      return { place, building: action.building ?? lastBuilding(deed) };
    case "build": {
      // A building won at auction has been paid for.
      if (game.phase.type === "placement") return { place, building: action.building ?? game.phase.building };
      const building = action.building ?? nextBuilding(game.rules, deed);
      const spot = placeAt(game, place);
      return { place, building, sum: spot.kind === "street" ? buildingCost(spot, building) : undefined };
    }
  }
}

/** A place's name after some words, or nothing if the label has no place. */
export function at({ place }: Label, names: { readonly place: (place: number) => string }, words = ""): string {
  return place === undefined ? "" : `${words} ${names.place(place)}`;
}
