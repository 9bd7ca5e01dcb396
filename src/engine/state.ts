import type { ChancePosition } from "../kit/chance.js";
import type { Json } from "../kit/json.js";
import type { DeckName } from "../rules/cards.js";
import type { Rules } from "../rules/rules.js";

/** A player's place at the table, counted from 0. It stays theirs when others go out. */
export type Seat = number;

/** Whoever can pay or be paid. The pot lies on Free Parking. */
export type Party = Seat | "bank" | "pot";

/** Two dice, each from 1 to 6. A game of one die uses only the first, and tells the second as 0. */
export type Throw = readonly [number, number];

/** What can stand on a street. */
export type Building = "house" | "hotel";

/** A "get out of jail free" card, by its deck and its number there. */
export interface JailCard {
  readonly deck: DeckName;
  readonly card: number;
}

/** One player, in the game or out of it. */
export interface Player {
  readonly name: string;
  readonly token: string;
  /** Never negative: a debt stays apart until it is paid. */
  readonly cash: number;
  /** An index into the board. Go is 0. */
  readonly position: number;
  readonly inJail: boolean;
  /** Turns spent in jail on this stay. */
  readonly jailTurns: number;
  /** The places owned, in order of acquisition. */
  readonly deeds: readonly number[];
  readonly jailCards: readonly JailCard[];
  /** Bankrupt or resigned. */
  readonly out: boolean;
}

/** A building of a plug-in's own, such as a skyscraper. It counts at its cost, sells for half, and is the first to be sold. */
export interface ExtraBuilding {
  readonly plugin: string;
  readonly name: string;
  readonly cost: number;
}

/** Who holds a place, and in what condition. */
export interface Deed {
  /** `null` for the bank, and for a place that cannot be owned. */
  readonly owner: Seat | null;
  readonly houses: number;
  readonly hotel: boolean;
  readonly mortgaged: boolean;
  /** Left out if there is none. */
  readonly extra?: ExtraBuilding;
}

/** The bank's stock, `null` where it is unlimited, and the Free Parking pot. Its cash never runs out. */
export interface Bank {
  readonly houses: number | null;
  readonly hotels: number | null;
  readonly pot: number;
}

/** How far the present turn has come. */
export interface Turn {
  readonly player: Seat;
  /** Counted from 1. */
  readonly round: number;
  /** The last throw of the game, whoever made it. */
  readonly dice: Throw | null;
  readonly hasThrown: boolean;
  readonly throwDue: boolean;
  /** Doubles thrown in this turn. */
  readonly doubles: number;
  readonly beganInJail: boolean;
  /** The maker of each trade offer in this turn. */
  readonly offers: readonly Seat[];
  /** Who began the game, and so begins each round. Left out if that was simply seat 0. */
  readonly start?: StartingThrows;
}

/** Who began a game, and the throws that settled it, if any did. */
export interface StartingThrows {
  readonly player: Seat;
  readonly throws: readonly { readonly player: Seat; readonly dice: Throw }[];
}

export const PAYMENT_REASONS = [
  "salary",
  "rent",
  "tax",
  "card",
  "jackpot",
  "mortgageFee",
  "jailFine",
  "purchase",
  "auction",
  "building",
  "sale",
  "mortgage",
  "unmortgage",
  "trade",
  "bankruptcy",
  "referee",
  "plugin",
] as const;

/** Why money moves. */
export type PaymentReason = (typeof PAYMENT_REASONS)[number];

/** A sum on its way from one party to another. */
export interface Payment {
  readonly from: Party;
  readonly to: Party;
  readonly amount: number;
  readonly reason: PaymentReason;
  /** The place that it is about, if any. */
  readonly place: number | null;
}

/** Something of a plug-in's: its id, its own name for the thing, and whatever goes with it. */
export interface PluginItem {
  readonly plugin: string;
  readonly name: string;
  readonly data: Json;
}

/** One side of a trade. */
export interface Bundle {
  readonly cash: number;
  readonly deeds: readonly number[];
  /** The deck of each jail card. */
  readonly jailCards: readonly DeckName[];
  /** What plug-ins add to trade, such as a loan. Left out if there is none. */
  readonly goods?: readonly PluginItem[];
}

/** An offer: `from` would hand `give` to `to`, and receive `take`. */
export interface Trade {
  readonly from: Seat;
  readonly to: Seat;
  readonly give: Bundle;
  readonly take: Bundle;
}

/** What is auctioned: the deed of a place, or a building in short supply. */
export type Lot = number | Building;

/** A sum that a player has bid. */
export interface Bid {
  readonly player: Seat;
  readonly amount: number;
}

/** What the game waits for. */
export type Phase =
  | { readonly type: "roll"; readonly player: Seat }
  | { readonly type: "endTurn"; readonly player: Seat }
  /** `price` is there only if a plug-in has changed the printed one. */
  | { readonly type: "purchase"; readonly player: Seat; readonly place: number; readonly price?: number }
  /** The two sums to choose from, as they stood on landing. With `blind`, the assets are yet to be added up, and `percent` is 0. */
  | {
      readonly type: "tax";
      readonly player: Seat;
      readonly place: number;
      readonly flat: number;
      readonly percent: number;
      readonly blind?: true;
    }
  /** The player has drawn a card that gives a choice. */
  | { readonly type: "cardChoice"; readonly player: Seat; readonly deck: DeckName; readonly card: number }
  /** No money has moved yet. */
  | { readonly type: "debt"; readonly player: Seat; readonly payment: Payment }
  | {
      readonly type: "auction";
      readonly lot: Lot;
      readonly bidders: readonly Seat[];
      /** Each bidder's last bid, the highest first. */
      readonly bids: readonly Bid[];
      /** Those who have yet to answer the highest bid. */
      readonly waiting: readonly Seat[];
    }
  /** The winner of an auctioned building says where it goes. */
  | { readonly type: "placement"; readonly player: Seat; readonly building: Building }
  | { readonly type: "trade"; readonly player: Seat; readonly trade: Trade }
  /** Whoever has just received a mortgaged deed lifts the mortgage for the principal, or keeps it. */
  | { readonly type: "mortgagedDeed"; readonly player: Seat; readonly place: number }
  /** Manual dice: the referee tells the throw. It moves the token, or sets a rent of `timesThrow` for each pip. */
  | { readonly type: "dice"; readonly player: Seat; readonly timesThrow: number | null }
  /** Manual decks: the referee tells the card. */
  | { readonly type: "card"; readonly player: Seat; readonly deck: DeckName }
  /** A plug-in's decision, with its choices as `data`. With `byChance`, they are outcomes, for the referee to tell one. */
  | ({
      readonly type: "plugin";
      readonly player: Seat;
      readonly data: readonly Json[];
      readonly byChance?: true;
    } & PluginItem)
  /** Players of equal worth share a win. `ending` is there only if a plug-in ended the game. */
  | { readonly type: "over"; readonly winners: readonly Seat[]; readonly reason: Ending; readonly ending?: PluginItem };

/** Why a game ended. */
export type Ending = "lastPlayer" | "bankruptcyLimit" | "roundLimit" | "plugin";

/** The phase of one type, as `PhaseOf<"auction">`. */
export type PhaseOf<Type extends Phase["type"]> = Extract<Phase, { readonly type: Type }>;

/** Work that is left to do, which only the engine need read. Players can go out meanwhile, so a task may lapse. */
export type Task =
  | { readonly type: "charge"; readonly payment: Payment }
  | { readonly type: "draw"; readonly player: Seat; readonly deck: DeckName }
  | { readonly type: "throwForRent"; readonly player: Seat; readonly timesThrow: number }
  | { readonly type: "leaveJail"; readonly player: Seat }
  | { readonly type: "auction"; readonly place: number; readonly seller?: Seat }
  | { readonly type: "open"; readonly phase: Phase }
  | ({ readonly type: "plugin"; readonly player: Seat; readonly verb: string } & PluginItem);

/** Where the game's chance comes from. No player may see it. */
export interface Secrets {
  readonly generator: ChancePosition;
  /** Throws to be used before any other. */
  readonly dice: readonly Throw[];
  /** Card numbers, the top first. */
  readonly chance: readonly number[];
  readonly chest: readonly number[];
  readonly manualDice: boolean;
  readonly manualCards: boolean;
  /** Outcomes for plug-ins' chances to use before any other. Left out until one is queued. */
  readonly outcomes?: readonly string[];
}

/** What a state and a view have in common. Selectors and `legalActions` take either. */
export interface Situation {
  readonly rules: Rules;
  readonly players: readonly Player[];
  /** One for each place of the board. */
  readonly deeds: readonly Deed[];
  readonly bank: Bank;
  readonly turn: Turn;
  readonly phase: Phase;
  /** What happens once the phase closes, the next task last. */
  readonly agenda: readonly Task[];
  /** What a variant's `remember` keeps. */
  readonly memo: Json;
  /** The state of each plug-in that has one, by its id. Left out if none has. */
  readonly plugins?: Readonly<Record<string, Json>>;
}

/** A whole game, as plain JSON. */
export interface GameState<Memo extends Json = Json> extends Situation {
  readonly memo: Memo;
  readonly secrets: Secrets;
}

/** A game without its secrets: safe to send to any player. A whole state does not pass for one. */
export interface GameView extends Situation {
  readonly secrets?: never;
}
