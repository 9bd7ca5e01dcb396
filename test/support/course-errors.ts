export const NO_GAME = "There's no game in progress";

const PLAYER = ["Player doesn't exist", "Player no longer in the game"];
const PLACE = "Place doesn't exist";
const CASH = "Not enough money";
const UNAVAILABLE = "Unavailable command";
const CARD = ["Card doesn't exist", "This card is already possessed by a player"];
const NOT_JAILED = ["player is not on jail", UNAVAILABLE];
const NOT_OWNER = "Player is not the owner of this property";
const UNEVEN = "Uneven distribution of houses";
const NO_MORTGAGE = "This place can't be mortgaged";
const DEED = [UNAVAILABLE, PLACE, NO_MORTGAGE, "Player doesn't hold the deed for this place"];

/** For docs/commands.md: the errors of each of the stories' commands, in the order in which they are checked. */
export const COURSE_ERRORS = {
  createGame: [
    "Invalid number of players",
    "Too many player names",
    "Too few player names",
    "Too many token colors",
    "Too few token colors",
    "There mustn't be repeated player names",
    "There mustn't be repeated token colors",
    "Invalid player name",
    "Invalid token color",
  ],
  quitGame: ["There's no game to quit"],
  giveCashToPlayer: [...PLAYER, CASH],
  giveDeedToPlayer: [
    ...PLAYER,
    PLACE,
    "This place doesn't have a deed",
    "Player is already owner of this deed",
    "Deed is already owned by a player",
  ],
  forceNextChanceCard: CARD,
  forceNextChestCard: CARD,
  getPlayerToken: PLAYER,
  getPlayerMoney: PLAYER,
  getPlayerPosition: PLAYER,
  playerIsOnJail: PLAYER,
  getPlayerDeeds: PLAYER,
  getPlaceName: [PLACE],
  getPlaceGroup: [PLACE],
  getPlacePrice: [PLACE, "This place can't be sold"],
  getPlaceOwner: [PLACE, "This place can't be owned"],
  getPropertyRent: [PLACE, "This place doesn't have a rent"],
  isMortgaged: [PLACE, NO_MORTGAGE],
  rollDice: ["Invalid die result", "Game is over", "Player can't roll dice when trying to avoid bankruptcy"],
  buy: ["Place doesn't have a deed to be bought", "Deed for this place is not for sale", CASH],
  pay: [...NOT_JAILED, CASH],
  useCard: [...NOT_JAILED, "Player doesn't have this card to use"],
  build: [
    UNAVAILABLE,
    PLACE,
    "Can only build on properties",
    NOT_OWNER,
    "Doesn't hold monopoly for this group",
    "Can't build on mortgaged properties",
    "Group has mortgaged properties",
    "No further buildings on this property",
    UNEVEN,
    "No more houses available for sale",
    "No more hotels available for sale",
    CASH,
  ],
  sell: [
    UNAVAILABLE,
    PLACE,
    "Can only sell houses built on properties",
    NOT_OWNER,
    "No house is built on this property",
    UNEVEN,
    "Not enough houses on the bank",
  ],
  mortgage: [...DEED, "Can't mortgage a property with houses built", "Deed is already mortgaged"],
  unmortgage: [...DEED, "Deed is not mortgaged", CASH],
  avoid: [UNAVAILABLE],
  giveUp: [UNAVAILABLE],
};
