import type { DeckName } from "../rules/cards.js";
import type { Problem } from "../rules/input-error.js";
import type { Options } from "../rules/options.js";
import type { Building, Phase, PluginItem, Seat } from "./state.js";

/** Why an action was refused. Codes and their details are stable. */
export type Refusal =
  /** A field is missing, surplus or of the wrong kind. */
  | { readonly code: "malformedAction"; readonly field: string }
  | { readonly code: "noSuchPlayer"; readonly seat: number }
  | { readonly code: "noSuchPlace"; readonly place: number }
  | { readonly code: "noSuchCard"; readonly deck: DeckName; readonly card: number }
  | { readonly code: "noSuchOption"; readonly option: number }
  | { readonly code: "playerIsOut"; readonly seat: Seat }
  | { readonly code: "gameIsOver" }
  /** The game waits for something else. */
  | { readonly code: "wrongPhase"; readonly phase: Phase["type"] }
  | { readonly code: "notYourTurn"; readonly awaited: Seat }
  /** This option rules the action out. */
  | { readonly code: "ruledOut"; readonly option: keyof Options }
  /** A variant's `allow` said no. */
  | { readonly code: "forbidden"; readonly reason: string | null }
  | { readonly code: "notEnoughCash"; readonly seat: Seat; readonly needed: number; readonly cash: number }
  | { readonly code: "notInJail" }
  | { readonly code: "boardHasNoJail" }
  /** `seat` is `null` when it is the deck that has none. */
  | { readonly code: "noJailCard"; readonly seat: Seat | null; readonly deck: DeckName }
  | { readonly code: "cardIsHeld"; readonly seat: Seat; readonly deck: DeckName; readonly card: number }
  | { readonly code: "notADeed"; readonly place: number }
  | { readonly code: "notAStreet"; readonly place: number }
  | { readonly code: "notOwner"; readonly seat: Seat; readonly place: number }
  /** The bank's deeds are neither built on nor mortgaged. */
  | { readonly code: "unowned"; readonly place: number }
  | { readonly code: "notLandedOn"; readonly place: number }
  /** In the next five, `place` is the street that stands in the way. */
  | { readonly code: "groupIncomplete"; readonly place: number }
  | { readonly code: "groupMortgaged"; readonly place: number }
  | { readonly code: "groupHasBuildings"; readonly place: number }
  | { readonly code: "unevenBuilding"; readonly place: number }
  | { readonly code: "hasBuildings"; readonly place: number }
  | { readonly code: "isMortgaged"; readonly place: number }
  | { readonly code: "notMortgaged"; readonly place: number }
  | { readonly code: "fullyBuilt"; readonly place: number }
  | { readonly code: "nothingToSell"; readonly place: number }
  /** It is the other kind that comes next here, or that was won at auction. */
  | { readonly code: "wrongBuilding"; readonly place: number; readonly expected: Building }
  | { readonly code: "outOfStock"; readonly building: Building; readonly needed: number; readonly stock: number }
  /** Giving up is refused: cash covers the debt, or can be made to. */
  | { readonly code: "canPayDebt"; readonly debt: number; readonly raisable: number }
  | { readonly code: "notABidder" }
  | { readonly code: "alreadyLeading" }
  | { readonly code: "alreadyPassed" }
  | { readonly code: "bidTooLow"; readonly least: number }
  | { readonly code: "tradeWithSelf" }
  | { readonly code: "emptyTrade" }
  | { readonly code: "notYourOffer" }
  | { readonly code: "tooManyOffers"; readonly limit: number }
  | { readonly code: "debtNotCovered"; readonly seat: Seat; readonly short: number }
  /** Also given for every action by a game that lacks a plug-in that the rules name. */
  | { readonly code: "invalidRules"; readonly problems: readonly Problem[] }
  /** One of a plug-in's `refusals`, or `notAChoice`. `data` is the choice or the good that was refused, if any. */
  | ({ readonly code: "plugin" } & PluginItem);

/** What a check gives: the refusal, or nothing if all is well. Checks chain with `??`. */
export type Check = Refusal | undefined;
