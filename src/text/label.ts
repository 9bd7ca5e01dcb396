import type { ActionOf, PlayerAction } from "../engine/actions.js";
import { isWhole } from "../engine/core/action-rule.js";
import { checkDeed } from "../engine/core/checks.js";
import { termsOf } from "../engine/property/business.js";
import { transferFees } from "../engine/property/mortgage.js";
import { askingPrice } from "../engine/property/purchase.js";
import type { Building, ExtraBuilding, Seat, Situation } from "../engine/state.js";
import { openOptions } from "../engine/turn/cards.js";
import type { DeckName } from "../rules/cards.js";

/** What the wording of a move draws on. A move that the game is not waiting for may lack its place and its sum. */
export interface ActionDetails {
  readonly place?: number;
  /** What the move costs or brings. */
  readonly sum?: number;
  readonly building?: Building;
  /** The plug-in's building that a sale would take down. */
  readonly extra?: ExtraBuilding;
  /** The card whose option is chosen, and that option's index. */
  readonly chosen?: { readonly deck: DeckName; readonly card: number; readonly option: number };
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
      const { building, extra, sum } = termsOf(game, action);
      // A sale gets no sum: a hotel sold in a shortage takes its whole group down.
      return { place, building, extra, sum: action.type === "sell" ? undefined : sum };
    }
    case "buy":
      return phase.type === "purchase" ? { place: phase.place, sum: askingPrice(game) } : {};
    case "payTax":
      return {
        choice: action.choice,
        sum: phase.type === "tax" && (action.choice === "flat" || !phase.blind) ? phase[action.choice] : undefined,
      };
    case "choose":
      return phase.type === "cardChoice" && openOptions(game)[action.option]
        ? { chosen: { deck: phase.deck, card: phase.card, option: action.option } }
        : {};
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
