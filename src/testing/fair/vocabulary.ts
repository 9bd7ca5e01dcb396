import { CANNOT_MORTGAGE, NO_CARD, NO_PLACE, UNAVAILABLE } from "../../facade/messages.js";

/** Stands for the command itself, among its errors. */
const WORKS = "";
const NO_PLAYER = "Player doesn't exist";

/** Each command and each of its errors, under the first story whose script in the course uses it. */
export const VOCABULARY: Readonly<Record<number, Readonly<Record<string, readonly string[]>>>> = {
  1: {
    createGame: [
      WORKS,
      "Invalid number of players",
      "Invalid player name",
      "Invalid token color",
      "There mustn't be repeated player names",
      "There mustn't be repeated token colors",
      "Too few player names",
      "Too few token colors",
      "Too many player names",
      "Too many token colors",
    ],
    getCommands: [WORKS],
    getCurrentPlayer: [WORKS],
    getNumberOfPlayers: [WORKS],
    getPlaceGroup: [WORKS, NO_PLACE],
    getPlaceName: [WORKS, NO_PLACE],
    getPlaceOwner: [WORKS, NO_PLACE, "This place can't be owned"],
    getPlacePrice: [WORKS, NO_PLACE, "This place can't be sold"],
    getPlayerDeeds: [WORKS, NO_PLAYER],
    getPlayerMoney: [WORKS, NO_PLAYER],
    getPlayerPosition: [WORKS, NO_PLAYER],
    getPlayerToken: [WORKS, NO_PLAYER],
    getPropertyRent: [WORKS, NO_PLACE, "This place doesn't have a rent"],
    quitGame: [WORKS, "There's no game to quit"],
  },
  2: {
    gameIsOver: [WORKS],
    getPlayerPosition: ["Player no longer in the game"],
    rollDice: [WORKS, "Invalid die result"],
    setAutomaticBuying: [WORKS],
  },
  4: {
    buy: [WORKS, "Deed for this place is not for sale", "Not enough money", "Place doesn't have a deed to be bought"],
  },
  5: {
    activateChancePlaces: [WORKS],
    activateChestPlaces: [WORKS],
    forceNextChanceCard: [WORKS, NO_CARD],
    forceNextChestCard: [WORKS, NO_CARD],
    getCurrentChanceCardDescription: [WORKS],
    getCurrentChanceCardNumber: [WORKS],
    getCurrentChestCardDescription: [WORKS],
    getCurrentChestCardNumber: [WORKS],
  },
  6: {
    activateDoublesRule: [WORKS],
    activateJail: [WORKS],
    forceNextChanceCard: ["This card is already possessed by a player"],
    forceNextChestCard: ["This card is already possessed by a player"],
    pay: [WORKS, "player is not on jail"],
    playerIsOnJail: [WORKS],
    useCard: [WORKS, "Player doesn't have this card to use", "player is not on jail"],
  },
  7: {
    activateUtilityPlaces: [WORKS],
  },
  8: {
    activateBuild: [WORKS],
    build: [
      WORKS,
      "Can only build on properties",
      "Doesn't hold monopoly for this group",
      "No further buildings on this property",
      "No more hotels available for sale",
      "No more houses available for sale",
      NO_PLACE,
      "Player is not the owner of this property",
      UNAVAILABLE,
      "Uneven distribution of houses",
    ],
    giveCashToPlayer: [WORKS],
  },
  9: {
    activateSell: [WORKS],
    sell: [
      WORKS,
      "Can only sell houses built on properties",
      "No house is built on this property",
      "Not enough houses on the bank",
      NO_PLACE,
      "Player is not the owner of this property",
      UNAVAILABLE,
      "Uneven distribution of houses",
    ],
  },
  10: {
    activateMortgage: [WORKS],
    build: ["Can't build on mortgaged properties", "Group has mortgaged properties"],
    isMortgaged: [WORKS, CANNOT_MORTGAGE],
    mortgage: [
      WORKS,
      "Can't mortgage a property with houses built",
      NO_PLACE,
      "Player doesn't hold the deed for this place",
      CANNOT_MORTGAGE,
      UNAVAILABLE,
    ],
  },
  11: {
    activateUnMortgage: [WORKS],
    unmortgage: [WORKS, "Deed is not mortgaged", UNAVAILABLE],
  },
  12: {
    activateAvoidingBankruptcy: [WORKS],
    avoid: [WORKS, UNAVAILABLE],
    getBankHotels: [WORKS],
    getBankHouses: [WORKS],
    giveDeedToPlayer: [
      WORKS,
      "Deed is already owned by a player",
      NO_PLACE,
      "Player is already owner of this deed",
      "This place doesn't have a deed",
    ],
    giveUp: [WORKS],
    rollDice: ["Player can't roll dice when trying to avoid bankruptcy"],
  },
};

const WORDS = Object.entries(VOCABULARY).flatMap(([story, commands]) =>
  Object.entries(commands).flatMap(([command, errors]) =>
    errors.map((error) => ({ story: Number(story), command, error })),
  ),
);
const FIRST_STORY = new Map(WORDS.map(({ story, command, error }) => [`${command} ${error}`, story]));

/** Whether a student at this story has met a command, or this error of it. */
export function isTaught(story: number, command: string, error = WORKS): boolean {
  return (FIRST_STORY.get(`${command} ${error}`) ?? Infinity) <= story;
}

export function commandsBy(last: number): string[] {
  return WORDS.filter(({ story, error }) => story <= last && error === WORKS).map(({ command }) => command);
}
