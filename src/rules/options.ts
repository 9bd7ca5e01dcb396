import { LIMITS } from "./limits.js";
import { flag, money, oneOf, type Plain, text, whole } from "./shape.js";

/** How many houses or hotels the bank starts with. */
export type Stock = number | "unlimited";

interface Option<Value> {
  readonly shape: Plain<Value>;
  /** Its value under `course`. */
  readonly value: Value;
  readonly isAdded?: true;
}

/** Only the type of its value shows, since that is all that the published `Options` should be made of. */
function option<Value>(shape: Plain<Value>, value: NoInfer<Value>): { value: Value } {
  const row: Option<Value> = { shape, value };
  return row;
}

/** An option that is newer than 1.0.0. Rules that lack it get `value`, so that must keep their game as it was. */
function added<Value>(shape: Plain<Value>, value: NoInfer<Value>): { value: Value; isAdded: true } {
  return { ...option(shape, value), isAdded: true };
}

const percent = whole(0, 100);
const stock: Plain<Stock> = whole(0, LIMITS.stock, "unlimited");

/**
 * The one table of options. Their type, their checks, the JSON Schema, the page on rules and the random rules of the
 * checker all follow from it. A row's comment is its description.
 */
const OPTIONS = {
  /** The sign that messages put before a sum. */
  currency: option(text(8), "$"),
  /** The most players that a game may start with. */
  maxPlayers: added(whole(2, 8), 8),
  /** Each player throws the dice, and the highest starts. Those who tie for the highest throw again. */
  throwForStart: added(flag, false),
  /** How many dice are thrown. One die makes no doubles. */
  diceCount: added(whole(1, 2), 2),
  /** What each player starts with. */
  startingCash: option(money, 1500),
  /** What the bank pays for reaching or passing Go. */
  salary: option(money, 200),
  /** Landing exactly on Go pays the salary twice. */
  doubleSalaryOnGo: option(flag, false),
  /** The flat Income Tax. */
  incomeTax: option(money, 200),
  /** If above 0, a player may pay this percentage of their assets instead of the flat Income Tax. */
  incomeTaxPercent: option(percent, 0),
  /** A player chooses how to pay Income Tax before their assets are added up. */
  blindIncomeTax: added(flag, false),
  /** The Luxury Tax. */
  luxuryTax: option(money, 75),
  /** What the bank pays for landing on Free Parking. */
  freeParkingJackpot: option(money, 0),
  /** Taxes, jail fines and what cards charge go to a pot, won by landing on Free Parking. */
  freeParkingPot: option(flag, false),

  /** Deeds dealt to each player at the start, at random and free, for as long as they last. */
  deedsDealt: option(whole(0, LIMITS.places, "all"), 0),
  /** A player buys the deed that they land on whenever they can afford it. */
  automaticBuying: option(flag, false),
  /** A player deciding on a purchase, or on lifting the mortgage of a deed just received, may raise cash first. */
  raiseCashToBuy: option(flag, false),
  /** A declined deed is auctioned. */
  auctions: option(flag, false),
  /** A bidder may sell and mortgage during an auction. */
  raiseCashToBid: added(flag, false),
  /** Utilities are sold and charge rent. */
  utilities: option(flag, true),
  /** Which streets of a full group earn their base rent twice. */
  doubleRent: option(oneOf("never", "bareStreets", "allStreets"), "bareStreets"),
  /** A full group earns double rent even while one of its streets is mortgaged. */
  doubleRentWithMortgage: added(flag, true),

  /** Chance places draw a card. */
  chancePlaces: option(flag, true),
  /** Community Chest places draw a card. */
  chestPlaces: option(flag, true),

  /** Jail holds players. Without it Go To Jail does nothing, and whoever is sent there is a visitor. */
  jail: option(flag, true),
  /** A prisoner leaves by doubles, the fine or a card; or waits out the term, unless a card frees them at once. */
  leavingJail: option(oneOf("throwOrPay", "wait"), "throwOrPay"),
  /** The most turns that a prisoner spends in jail. */
  maxJailTurns: option(whole(1, 100), 3),
  /** The price of leaving jail. */
  jailFine: option(money, 50),
  /** When a prisoner may pay before throwing. Under `onLastTurn` they then must, or use a card: doubles no longer help. */
  payingFine: added(oneOf("anyTurn", "beforeLastTurn", "onLastTurn"), "anyTurn"),
  /** Doubles earn another throw. */
  doublesThrowAgain: option(flag, true),
  /** This many doubles in one turn send a player to jail. 0 sets no limit, and nor does a board without a jail. */
  doublesToJail: option(whole(0, 100), 3),
  /** Doubles earn another throw after paying or using a card to leave jail, too. */
  doublesAfterJail: option(flag, false),

  /** Players may build. */
  building: option(flag, true),
  /** All but one street of a group of three or more is enough to build on. */
  majorityBuilding: added(flag, false),
  /** No street is ever more than one building ahead of another in its group, in building or in selling. */
  evenBuilding: option(flag, true),
  /** The most houses on a street, which a hotel then replaces. A fifth earns the mean of four houses and a hotel. */
  housesPerHotel: option(whole(3, 5), 4),
  /** The bank's stock of houses. */
  houses: option(stock, 32),
  /** The bank's stock of hotels. */
  hotels: option(stock, 12),
  /** A hotel needs no houses and replaces none: each adds to the rent. */
  hotelBesideHouses: option(flag, false),
  /** A player builds only on the street just landed on. */
  buildOnLanding: option(flag, false),
  /** A building is auctioned when the bank has fewer than there are players able to build one. */
  shortageAuctions: option(flag, false),
  /** Players may sell buildings to the bank, at half price. */
  selling: option(flag, true),
  /** Selling a hotel when the bank is short of houses takes the whole group down, instead of being refused. */
  hotelBreakdown: option(flag, false),

  /** Players may mortgage deeds, for half their price. */
  mortgaging: option(flag, true),
  /** Players may lift mortgages. */
  unmortgaging: option(flag, true),
  /** The interest on lifting a mortgage, in percent, rounded up. */
  mortgageInterest: option(percent, 10),
  /** A street cannot be mortgaged while any street of its group has a building. */
  mortgageNeedsBareGroup: option(flag, false),
  /** Whoever receives a mortgaged deed pays the interest at once, and may then lift it for the principal alone. */
  mortgageTransferFee: option(flag, false),

  /** A turn lasts until its player ends it, instead of passing with the throw. */
  explicitEndTurn: option(flag, false),
  /** Anyone may build, sell, mortgage, lift a mortgage or propose a trade while no auction, debt or trade is open. */
  offTurnActions: option(flag, false),
  /** Players may trade cash, deeds and jail cards. */
  trades: option(flag, false),
  /** The most offers, counter-offers included, that each player makes during one turn. */
  offersPerTurn: option(whole(1, 100), 5),

  /** A player who cannot pay gets to raise cash, instead of being out at once. */
  avoidingBankruptcy: option(flag, true),
  /** A debtor who can raise the sum may not give up. */
  mustRaiseCash: option(flag, false),
  /** What a player gets from a bankrupt who owed them. The bank takes the rest. */
  creditorTakes: option(oneOf("nothing", "cash", "everything"), "cash"),
  /** Deeds that the bank takes from a bankrupt are auctioned. */
  bankruptcyAuctions: option(flag, false),
  /** If above 0, the game ends when this many players are out, and the highest worth wins. */
  bankruptcyLimit: option(whole(0, 100), 0),
  /** If above 0, the game ends after this many rounds, and the highest worth wins. */
  roundLimit: option(whole(0, 1_000_000), 0),
};

/**
 * Every rule that is a number or a switch. Options mix freely, and a referee may change them in mid-game. Those that are
 * newer than 1.0.0 may be missing from rules that were written or stored before them.
 */
export type Options = {
  readonly [
    Name in keyof typeof OPTIONS as (typeof OPTIONS)[Name] extends { isAdded: true } ? never : Name
  ]: (typeof OPTIONS)[Name]["value"];
} & {
  readonly [
    Name in keyof typeof OPTIONS as (typeof OPTIONS)[Name] extends { isAdded: true } ? Name : never
  ]?: (typeof OPTIONS)[Name]["value"];
};

const ROWS = Object.entries(OPTIONS) as [keyof Options, Option<unknown>][];

/** One column of the table, by the options' names. */
export function optionColumn<Cell>(
  cellOf: (row: Option<unknown>, name: keyof Options) => Cell,
): Record<keyof Options, Cell> {
  return Object.fromEntries(ROWS.map(([name, row]) => [name, cellOf(row, name)])) as Record<keyof Options, Cell>;
}

export const DEFAULT_OPTIONS = optionColumn(({ value }) => value) as Required<Options>;

export function isOptionName(name: string): name is keyof Options {
  return Object.hasOwn(OPTIONS, name);
}
