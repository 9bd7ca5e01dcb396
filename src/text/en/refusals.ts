import type { Phase } from "../../engine/state.js";
import type { Catalogue } from "../catalogue.js";
import { listProblems } from "../names.js";
import { counted, DECKS } from "./words.js";

const AWAITED: Readonly<Record<Phase["type"], string>> = {
  roll: "a throw",
  endTurn: "the end of the turn",
  purchase: "a deed to be bought or declined",
  tax: "a choice of tax",
  debt: "a debt to be settled",
  auction: "bids",
  placement: "an auctioned building to be placed",
  trade: "an answer to an offer",
  mortgagedDeed: "a mortgage to be lifted or kept",
  dice: "the referee to tell the dice",
  card: "the referee to tell the card",
  over: "nothing more",
};

export const refusals: Catalogue["refusals"] = {
  malformedAction({ field }) {
    if (field === "amount") return "The sum must be a whole number.";
    if (field === "give" || field === "take")
      return "An offer takes whole sums from 0 up, jail cards, and deeds, each named once.";
    return `The action's "${field}" is missing, wrong or out of place.`;
  },
  noSuchPlayer: ({ seat }) => `Nobody sits in seat ${seat}.`,
  noSuchPlace: ({ place }) => `The board has no place ${place}.`,
  noSuchCard: ({ deck, card }) => `${DECKS[deck]} has no card ${card}.`,
  playerIsOut: ({ seat }, names) => `${names.player(seat)} is out of the game.`,
  gameIsOver: () => "The game is over.",
  wrongPhase: ({ phase }) => `Not now: the game is waiting for ${AWAITED[phase]}.`,
  notYourTurn: ({ awaited }, names) => `The game is waiting for ${names.player(awaited)}.`,
  ruledOut: ({ option }) => `These rules do not allow that (see the option "${option}").`,
  forbidden: ({ reason }) => reason ?? "This variant forbids that.",
  notEnoughCash: ({ seat, needed, cash }, names) =>
    `That takes ${names.sum(needed)}, and ${names.player(seat)} has ${names.sum(cash)}.`,
  notInJail: () => "Only a player in jail can do that.",
  boardHasNoJail: () => "This board has no jail.",
  noJailCard: ({ seat, deck }, names) =>
    seat === null
      ? `${DECKS[deck]} has no jail card left.`
      : `${names.player(seat)} does not hold that ${DECKS[deck]} jail card.`,
  cardIsHeld: ({ seat, deck, card }, names) => `${names.player(seat)} holds ${DECKS[deck]} card ${card}.`,
  notADeed: ({ place }, names) => `${names.place(place)} has no deed.`,
  notAStreet: ({ place }, names) => `${names.place(place)} is not a street, so it takes no buildings.`,
  notOwner: ({ seat, place }, names) => `${names.player(seat)} does not own ${names.place(place)}.`,
  unowned: ({ place }, names) => `${names.place(place)} has no owner, so it can have no building or mortgage.`,
  notLandedOn: ({ place }, names) => `${names.place(place)} can be built on only just after landing there.`,
  groupIncomplete: ({ place }, names) => `Buildings need the whole group, and ${names.place(place)} is missing.`,
  groupMortgaged: ({ place }, names) => `${names.place(place)}, in the same group, is mortgaged.`,
  groupHasBuildings: ({ place }, names) => `The group must be bare, and ${names.place(place)} has buildings.`,
  unevenBuilding: ({ place }, names) =>
    `Buildings must stay even across the group: see to ${names.place(place)} first.`,
  hasBuildings: ({ place }, names) => `${names.place(place)} has buildings.`,
  isMortgaged: ({ place }, names) => `${names.place(place)} is mortgaged.`,
  notMortgaged: ({ place }, names) => `${names.place(place)} is not mortgaged.`,
  fullyBuilt: ({ place }, names) => `${names.place(place)} has no room for that building.`,
  nothingToSell: ({ place }, names) => `${names.place(place)} has no building to sell.`,
  wrongBuilding: ({ place, expected }, names) =>
    `${names.place(place)} calls for a ${expected} now, not a ${expected === "house" ? "hotel" : "house"}.`,
  outOfStock: ({ building, needed, stock }) => `That takes ${counted(needed, building)}, and the bank has ${stock}.`,
  canPayDebt: ({ debt, raisable }, names) =>
    `The debt of ${names.sum(debt)} can be paid: ${names.sum(raisable)} is within reach.`,
  notABidder: () => "Only players who could put up this building may bid for it.",
  alreadyLeading: () => "The highest bidder waits for the others.",
  alreadyPassed: () => "A pass holds until the next bid.",
  bidTooLow: ({ least }, names) => `The bid must be at least ${names.sum(least)}.`,
  tradeWithSelf: () => "A trade needs another player.",
  emptyTrade: () => "A trade must give or take something.",
  notYourOffer: () => "Only the player who made the offer can withdraw it.",
  tooManyOffers: ({ limit }) => `Each player may make only ${counted(limit, "offer")} in a turn.`,
  debtNotCovered: ({ seat, short }, names) =>
    `The trade would leave ${names.player(seat)} ${names.sum(short)} short of a debt.`,
  invalidRules: ({ problems }) => `Invalid rules: ${listProblems(problems)}`,
};
