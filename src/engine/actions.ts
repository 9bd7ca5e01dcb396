import type { DeckName } from "../rules/cards.js";
import type { Options } from "../rules/options.js";
import type { Building, Bundle, Deed, PluginItem, Seat, Throw } from "./state.js";

/** What the player who makes an offer would give and take. Whatever is left out is nothing. */
export interface Terms {
  readonly give?: Partial<Bundle>;
  readonly take?: Partial<Bundle>;
}

/** A move by a player. It names its player, and never carries dice. */
export type PlayerAction =
  | { readonly type: "roll"; readonly player: Seat }
  | { readonly type: "endTurn"; readonly player: Seat }
  | { readonly type: "buy"; readonly player: Seat }
  | { readonly type: "decline"; readonly player: Seat }
  | { readonly type: "payTax"; readonly player: Seat; readonly choice: "flat" | "percent" }
  /** `option` is an index into the options of the card that was drawn. */
  | { readonly type: "choose"; readonly player: Seat; readonly option: number }
  | { readonly type: "payFine"; readonly player: Seat }
  | { readonly type: "useJailCard"; readonly player: Seat; readonly deck: DeckName }
  /** In these two, `building` is needed only where a hotel stands beside houses. */
  | { readonly type: "build"; readonly player: Seat; readonly place: number; readonly building?: Building }
  | { readonly type: "sell"; readonly player: Seat; readonly place: number; readonly building?: Building }
  | { readonly type: "mortgage"; readonly player: Seat; readonly place: number }
  | { readonly type: "unmortgage"; readonly player: Seat; readonly place: number }
  | { readonly type: "keepMortgage"; readonly player: Seat }
  | { readonly type: "payDebt"; readonly player: Seat }
  | { readonly type: "giveUp"; readonly player: Seat }
  | { readonly type: "bid"; readonly player: Seat; readonly amount: number }
  | { readonly type: "pass"; readonly player: Seat }
  | ({ readonly type: "proposeTrade"; readonly player: Seat; readonly to: Seat } & Terms)
  | ({ readonly type: "counterTrade"; readonly player: Seat } & Terms)
  | { readonly type: "acceptTrade"; readonly player: Seat }
  /** `timedOut` says that a clock refused for the player. It changes only how the event is told. */
  | { readonly type: "refuseTrade"; readonly player: Seat; readonly timedOut?: true }
  | { readonly type: "withdrawTrade"; readonly player: Seat }
  | { readonly type: "resign"; readonly player: Seat }
  /** A plug-in's action, or the answer to its decision. `data` is the choice, or `null` if it takes none. */
  | ({ readonly type: "plugin"; readonly player: Seat } & PluginItem);

/** How a deed is to stand. Whatever is left out stays as it is, but a plug-in's building comes down. */
export interface DeedChange extends Partial<Omit<Deed, "extra">> {
  readonly place: number;
}

/**
 * Supplies chance or stages a situation. None has a `player` field, so a server that lets each client act only as its
 * own `player` has shut them all out.
 */
export type RefereeAction =
  /** Answers the `dice` phase. */
  | { readonly type: "supplyDice"; readonly dice: Throw }
  /** Answers the `card` phase. */
  | { readonly type: "supplyCard"; readonly card: number }
  /** Decides the plug-in's chance that the game waits for. If none is open, the outcome is queued. */
  | { readonly type: "forceChance"; readonly outcome: string }
  /** Adds throws to those that are used before any other. */
  | { readonly type: "queueDice"; readonly throws: readonly Throw[] }
  /** Lifts cards to the top, in this order. The others keep theirs. */
  | { readonly type: "stackDeck"; readonly deck: DeckName; readonly cards: readonly number[] }
  /** Shuffles the cards that no player holds. */
  | { readonly type: "shuffleDeck"; readonly deck: DeckName }
  /** Gives cash from the bank, or takes it if the amount is negative. */
  | { readonly type: "giveCash"; readonly seat: Seat; readonly amount: number }
  /** Sets owners, buildings and mortgages in one step. The result must be one that the rules allow. */
  | { readonly type: "setDeeds"; readonly deeds: readonly DeedChange[] }
  /** Takes a jail card from the deck. */
  | { readonly type: "giveJailCard"; readonly seat: Seat; readonly deck: DeckName }
  /** Moves a token without playing the place. A prisoner is freed. */
  | { readonly type: "placeToken"; readonly seat: Seat; readonly place: number }
  /** Jails a player, who has already spent `turns` there. */
  | { readonly type: "putInJail"; readonly seat: Seat; readonly turns?: number }
  /** Starts that seat's turn. */
  | { readonly type: "setTurn"; readonly seat: Seat }
  /** Changes options. The board and decks stay, and what is built must still fit. */
  | { readonly type: "changeRules"; readonly options: Partial<Options> };

/** Anything that `reduce` takes. */
export type Action = PlayerAction | RefereeAction;

/** The action of one type, as `ActionOf<"bid">`. */
export type ActionOf<Type extends Action["type"]> = Extract<Action, { readonly type: Type }>;
