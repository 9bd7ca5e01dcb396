import type { ActionOf, PlayerAction } from "../engine/actions.js";
import { isWhole } from "../engine/core/action-rule.js";
import { checkDeed } from "../engine/core/checks.js";
import { termsOf } from "../engine/property/business.js";
import { transferFees } from "../engine/property/mortgage.js";
import { askingPrice } from "../engine/property/purchase.js";
import type { Building, Seat, Situation } from "../engine/state.js";
import type { DeckName } from "../rules/cards.js";

/** What the wording of a move draws on. A move that the game is not waiting for may lack its place and its sum. */
export interface ActionDetails {
  readonly place?: number;
  /** What the move costs or brings. */
  readonly sum?: number;
  readonly building?: Building;
  readonly deck?: DeckName;
  readonly partner?: Seat;
  readonly choice?: "flat" | "percent";
  /** The interest on the mortgaged deeds of an offer. */
  readonly fees?: number;
  /** The whole of a plug-in's move. */
  readonly move?: ActionOf<"plugin">;
}

export function detailsOf(action: PlayerAction, game: Situation): ActionDetails {
  const { phase, rules } = game;
  switch (action.type) {
    case "build":
    case "sell":
    case "mortgage":
    case "unmortgage": {
      const { place } = action;
      if (!isWhole(place) || checkDeed(game, place)) return {};
      const { building, sum } = termsOf(game, action);
      // A sale gets no sum: a hotel sold in a shortage takes its whole group down.
      return { place, building, sum: action.type === "sell" ? undefined : sum };
    }
    case "buy":
      return phase.type === "purchase" ? { place: phase.place, sum: askingPrice(game) } : {};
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
    case "plugin":
      return { move: action };
    default:
      return {};
  }
}

/** A place's name after some words, or nothing if the move has no place. */
export function at({ place }: ActionDetails, names: { readonly place: (place: number) => string }, words = ""): string {
  return place === undefined ? "" : `${words} ${names.place(place)}`;
}
