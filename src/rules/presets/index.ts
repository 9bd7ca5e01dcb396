import { deepFreeze } from "../../kit/json.js";
import type { Rules } from "../rules.js";
import { classicBoard } from "./classic-board.js";
import { classicDecks } from "./classic-decks.js";
import { italianBoard, italianDecks } from "./italian-edition.js";

const course: Rules = {
  currency: "$",
  startingCash: 1500,
  salary: 200,
  doubleSalaryOnGo: false,
  incomeTax: 200,
  incomeTaxPercent: 0,
  luxuryTax: 75,
  freeParkingJackpot: 0,
  freeParkingPot: false,
  deedsDealt: 0,
  automaticBuying: false,
  raiseCashToBuy: false,
  auctions: false,
  utilities: true,
  doubleRent: "bareStreets",
  chancePlaces: true,
  chestPlaces: true,
  jail: true,
  leavingJail: "throwOrPay",
  maxJailTurns: 3,
  jailFine: 50,
  doublesThrowAgain: true,
  doublesToJail: 3,
  doublesAfterJail: false,
  building: true,
  evenBuilding: true,
  housesPerHotel: 4,
  houses: 32,
  hotels: 12,
  hotelBesideHouses: false,
  buildOnLanding: false,
  shortageAuctions: false,
  selling: true,
  hotelBreakdown: false,
  mortgaging: true,
  unmortgaging: true,
  mortgageInterest: 10,
  mortgageNeedsBareGroup: false,
  mortgageTransferFee: false,
  explicitEndTurn: false,
  offTurnActions: false,
  trades: false,
  offersPerTurn: 5,
  avoidingBankruptcy: true,
  mustRaiseCash: false,
  creditorTakes: "cash",
  bankruptcyAuctions: false,
  bankruptcyLimit: 0,
  roundLimit: 0,
  board: classicBoard([25, 50, 75, 100]),
  decks: classicDecks(false),
};

const official: Rules = {
  ...course,
  incomeTaxPercent: 10,
  raiseCashToBuy: true,
  auctions: true,
  doublesAfterJail: true,
  shortageAuctions: true,
  hotelBreakdown: true,
  mortgageNeedsBareGroup: true,
  mortgageTransferFee: true,
  explicitEndTurn: true,
  offTurnActions: true,
  trades: true,
  mustRaiseCash: true,
  creditorTakes: "everything",
  bankruptcyAuctions: true,
  board: classicBoard([25, 50, 100, 200]),
  decks: classicDecks(true),
};

const short: Rules = {
  ...official,
  deedsDealt: 3,
  housesPerHotel: 3,
  maxJailTurns: 1,
  incomeTaxPercent: 0,
  bankruptcyLimit: 1,
};

const italian: Rules = {
  ...course,
  currency: "€",
  doubleRent: "allStreets",
  leavingJail: "wait",
  maxJailTurns: 2,
  doublesToJail: 0,
  evenBuilding: false,
  houses: "unlimited",
  hotels: "unlimited",
  hotelBesideHouses: true,
  buildOnLanding: true,
  selling: false,
  mortgaging: false,
  unmortgaging: false,
  explicitEndTurn: true,
  avoidingBankruptcy: false,
  creditorTakes: "nothing",
  board: italianBoard(),
  decks: italianDecks,
};

export const PRESET_NAMES = ["course", "official", "short", "italian"] as const;

/** The name of a rule set that ships with the library. */
export type PresetName = (typeof PRESET_NAMES)[number];

/**
 * The rule sets that ship: `course`, the default, which the acceptance scripts describe; `official`, the classic US
 * rulebook; `short`, its quick game; and `italian`, with flat rents and building only where one lands.
 */
export const presets: Readonly<Record<PresetName, Rules>> = deepFreeze({ course, official, short, italian });
