import type { Action } from "../engine/actions.js";
import type { Refusal } from "../engine/refusals.js";
import type { Situation } from "../engine/state.js";
import { describeError } from "../text/describe.js";
import type { ScriptedGame } from "./scripted-game.js";
import { fail } from "./session.js";

// Existing scripts depend on every one of these messages, to the letter.

export const NO_PLACE = "Place doesn't exist";
export const NO_CARD = "Card doesn't exist";
export const UNAVAILABLE = "Unavailable command";
export const CANNOT_MORTGAGE = "This place can't be mortgaged";
/** Follows the name of something that only a variant could have. */
export const WRONG_VARIANT = ". Run the script under the variant that has it";

/** How one command words the engine's refusals. */
export type Wording = {
  readonly [Code in Refusal["code"]]?: string | ((refusal: Extract<Refusal, { code: Code }>) => string);
};

const EVERYWHERE: Wording = {
  noSuchPlace: NO_PLACE,
  gameIsOver: "Game is over",
  notEnoughCash: "Not enough money",
  noSuchCard: NO_CARD,
  cardIsHeld: "This card is already possessed by a player",
};

const ON_STREETS: Wording = {
  notOwner: "Player is not the owner of this property",
  unevenBuilding: "Uneven distribution of houses",
};

const ON_DEEDS: Wording = { notADeed: CANNOT_MORTGAGE, notOwner: "Player doesn't hold the deed for this place" };

export const WORDINGS = {
  build: {
    ...ON_STREETS,
    notAStreet: "Can only build on properties",
    groupIncomplete: "Doesn't hold monopoly for this group",
    isMortgaged: "Can't build on mortgaged properties",
    groupMortgaged: "Group has mortgaged properties",
    fullyBuilt: "No further buildings on this property",
    outOfStock: ({ building }) => `No more ${building}s available for sale`,
  },
  sell: {
    ...ON_STREETS,
    notAStreet: "Can only sell houses built on properties",
    nothingToSell: "No house is built on this property",
    outOfStock: "Not enough houses on the bank",
  },
  mortgage: {
    ...ON_DEEDS,
    hasBuildings: "Can't mortgage a property with houses built",
    isMortgaged: "Deed is already mortgaged",
  },
  unmortgage: { ...ON_DEEDS, notMortgaged: "Deed is not mortgaged" },
  playerName: { noSuchPlayer: "Player doesn't exist", playerIsOut: "Player no longer in the game" },
  leaveJail: {
    gameIsOver: UNAVAILABLE,
    wrongPhase: UNAVAILABLE,
    noJailCard: "Player doesn't have this card to use",
  },
} satisfies Record<string, Wording>;

/** Fails if there is a refusal: in the words that scripts expect where there are any, and else in the library's. */
export function failOn(refusal: Refusal | undefined, game: Situation | ScriptedGame, wording: Wording = {}): void {
  if (!refusal) return;
  const message = (wording[refusal.code] ?? EVERYWHERE[refusal.code]) as
    string | ((refusal: Refusal) => string) | undefined;
  const described = () =>
    "engine" in game
      ? describeError(refusal, game.state, { plugins: game.engine.plugins })
      : describeError(refusal, game);
  fail(typeof message === "function" ? message(refusal) : (message ?? described()), refusal);
}

/** Plays an action that leaves an open offer open where it can, and fails if it is refused. */
export function interject(game: ScriptedGame, action: Action, wording?: Wording): void {
  failOn(game.interject(action), game, wording);
}
