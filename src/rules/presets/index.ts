import { deepFreeze } from "../../kit/json.js";
import { DEFAULT_OPTIONS } from "../options.js";
import type { Rules } from "../rules.js";
import { classicBoard } from "./classic-board.js";
import { classicDecks } from "./classic-decks.js";
import { italianBoard, italianDecks } from "./italian-edition.js";

const course: Rules = { ...DEFAULT_OPTIONS, board: classicBoard([25, 50, 75, 100]), decks: classicDecks(false) };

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

export function presetNamed(name: unknown): Rules | undefined {
  return PRESET_NAMES.includes(name as PresetName) ? presets[name as PresetName] : undefined;
}

/** Only the names are here, so that the engine can say where an edition is. The rules are in `variants/editions`. */
export const EDITION_NAMES = ["us2007", "us2008", "uk", "brazil", "mega", "junior"] as const;

/** The name of an edition in `monopoly-accept/variants`. */
export type EditionName = (typeof EDITION_NAMES)[number];

export function isEditionName(name: unknown): name is EditionName {
  return EDITION_NAMES.includes(name as EditionName);
}
