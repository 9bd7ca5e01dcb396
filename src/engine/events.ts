import type { DeckName } from "../rules/cards.js";
import type { Options } from "../rules/options.js";
import type { Bank, Ending, ExtraBuilding, JailCard, Lot, Payment, PluginItem, Seat, Throw, Trade } from "./state.js";

/** One thing that happened. A move's events tell all of it, in order, and give away no secret. */
export type GameEvent =
  | { readonly type: "turnStarted"; readonly player: Seat; readonly round: number }
  | { readonly type: "rolled"; readonly player: Seat; readonly dice: Throw; readonly reason: "move" | "jail" | "rent" }
  | {
      readonly type: "moved";
      readonly player: Seat;
      readonly from: number;
      readonly to: number;
      /** Negative for going back, and `null` for a jump. */
      readonly steps: number | null;
      readonly reason: "throw" | "card" | "jail" | "referee" | "plugin";
    }
  | ({ readonly type: "paid" } & Payment)
  | { readonly type: "cardDrawn"; readonly player: Seat; readonly deck: DeckName; readonly card: number }
  | ({
      readonly type: "jailCardMoved";
      /** `null` is the deck. */
      readonly from: Seat | null;
      readonly to: Seat | null;
      readonly reason: "drawn" | "used" | "trade" | "bankruptcy" | "referee";
    } & JailCard)
  | {
      readonly type: "jailed";
      readonly player: Seat;
      readonly reason: "place" | "card" | "doubles" | "referee" | "plugin";
    }
  | { readonly type: "stayedInJail"; readonly player: Seat; readonly turns: number }
  | {
      readonly type: "released";
      readonly player: Seat;
      readonly reason: "doubles" | "fine" | "card" | "served" | "referee" | "plugin";
    }
  | { readonly type: "deedOffered"; readonly player: Seat; readonly place: number; readonly price: number }
  | { readonly type: "deedDeclined"; readonly player: Seat; readonly place: number }
  | {
      readonly type: "deedMoved";
      readonly place: number;
      /** `null` is the bank. */
      readonly from: Seat | null;
      readonly to: Seat | null;
      readonly reason: "purchase" | "auction" | "trade" | "bankruptcy" | "referee" | "plugin";
    }
  | {
      /** Tells what stands on the street now. The difference came from the bank's stock, or went back to it. */
      readonly type: "buildingsChanged";
      readonly place: number;
      readonly houses: number;
      readonly hotel: boolean;
      readonly extra?: ExtraBuilding;
      readonly reason: "built" | "sold" | "bankruptcy" | "referee";
    }
  | {
      readonly type: "mortgageChanged";
      readonly place: number;
      readonly mortgaged: boolean;
      readonly reason: "owner" | "bankruptcy" | "referee" | "plugin";
    }
  | { readonly type: "debtOpened"; readonly player: Seat; readonly payment: Payment }
  | { readonly type: "auctionStarted"; readonly lot: Lot; readonly bidders: readonly Seat[] }
  | { readonly type: "bidPlaced"; readonly player: Seat; readonly amount: number }
  | { readonly type: "passed"; readonly player: Seat }
  | { readonly type: "auctionEnded"; readonly lot: Lot; readonly winner: Seat | null; readonly amount: number }
  | { readonly type: "tradeProposed"; readonly trade: Trade }
  | {
      readonly type: "tradeClosed";
      readonly trade: Trade;
      readonly reason: "accepted" | "refused" | "countered" | "withdrawn" | "void";
      /** It was `refused` only in that nobody answered in time. */
      readonly timedOut?: true;
    }
  | {
      readonly type: "playerOut";
      readonly player: Seat;
      /** The player whom they owed, if any. */
      readonly creditor: Seat | null;
      readonly reason: "bankrupt" | "resigned";
    }
  | { readonly type: "rulesChanged"; readonly options: Partial<Options>; readonly bank: Bank }
  | {
      readonly type: "gameOver";
      readonly winners: readonly Seat[];
      readonly reason: Ending;
      readonly ending?: PluginItem;
    }
  /** A plug-in's own event; or, with `byChance`, the outcome of its chance. */
  | ({ readonly type: "plugin"; readonly player: Seat; readonly byChance?: true } & PluginItem);

/** The event of one type, as `EventOf<"paid">`. */
export type EventOf<Type extends GameEvent["type"]> = Extract<GameEvent, { readonly type: Type }>;

/** The compiler holds this to the union. */
const TYPES: Record<GameEvent["type"], 0> = {
  turnStarted: 0,
  rolled: 0,
  moved: 0,
  paid: 0,
  cardDrawn: 0,
  jailCardMoved: 0,
  jailed: 0,
  stayedInJail: 0,
  released: 0,
  deedOffered: 0,
  deedDeclined: 0,
  deedMoved: 0,
  buildingsChanged: 0,
  mortgageChanged: 0,
  debtOpened: 0,
  auctionStarted: 0,
  bidPlaced: 0,
  passed: 0,
  auctionEnded: 0,
  tradeProposed: 0,
  tradeClosed: 0,
  playerOut: 0,
  rulesChanged: 0,
  gameOver: 0,
  plugin: 0,
};

export const EVENT_TYPES = /* @__PURE__ */ Object.keys(TYPES);
