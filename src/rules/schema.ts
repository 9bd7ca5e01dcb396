import * as z from "zod/mini";
import { PLAIN_KINDS } from "./board.js";
import type { Options } from "./options.js";
import { PRESET_NAMES } from "./presets/index.js";
import { fields, flag, list, someFields, text, whole } from "./shape.js";

/** Far above any printed game, and low enough that no sum of money can lose precision. */
export const LIMITS = { places: 400, cards: 200, money: 100_000_000, stock: 10_000, name: 80, cardText: 400 } as const;

const money = whole(0, LIMITS.money);
const percent = whole(0, 100);
const stock = whole(0, LIMITS.stock, "unlimited");
const name = text(LIMITS.name);

const optionShapes = {
  currency: text(8),
  startingCash: money,
  salary: money,
  doubleSalaryOnGo: flag,
  incomeTax: money,
  incomeTaxPercent: percent,
  luxuryTax: money,
  freeParkingJackpot: money,
  freeParkingPot: flag,
  deedsDealt: whole(0, LIMITS.places, "all"),
  automaticBuying: flag,
  raiseCashToBuy: flag,
  auctions: flag,
  utilities: flag,
  doubleRent: z.literal(["never", "bareStreets", "allStreets"]),
  chancePlaces: flag,
  chestPlaces: flag,
  jail: flag,
  leavingJail: z.literal(["throwOrPay", "wait"]),
  maxJailTurns: whole(1, 100),
  jailFine: money,
  doublesThrowAgain: flag,
  doublesToJail: whole(0, 100),
  doublesAfterJail: flag,
  building: flag,
  evenBuilding: flag,
  housesPerHotel: whole(3, 5),
  houses: stock,
  hotels: stock,
  hotelBesideHouses: flag,
  buildOnLanding: flag,
  shortageAuctions: flag,
  selling: flag,
  hotelBreakdown: flag,
  mortgaging: flag,
  unmortgaging: flag,
  mortgageInterest: percent,
  mortgageNeedsBareGroup: flag,
  mortgageTransferFee: flag,
  explicitEndTurn: flag,
  offTurnActions: flag,
  trades: flag,
  offersPerTurn: whole(1, 100),
  avoidingBankruptcy: flag,
  mustRaiseCash: flag,
  creditorTakes: z.literal(["nothing", "cash", "everything"]),
  bankruptcyAuctions: flag,
  bankruptcyLimit: whole(0, 100),
  roundLimit: whole(0, 1_000_000),
} satisfies { readonly [Name in keyof Options]: z.ZodMiniType<Options[Name]> };

// The larger schemas are made on demand: a game under a preset needs none, and they are a good part of loading.

export function placeSchema() {
  return z.discriminatedUnion("kind", [
    fields({
      kind: z.literal("street"),
      name,
      group: name,
      price: money,
      rent: money,
      houseRents: list(money, 4, 4),
      hotelRent: money,
      houseCost: money,
      hotelCost: z.optional(money),
    }),
    fields({
      kind: z.literal(["railroad", "utility"]),
      name,
      price: money,
      rents: list(money, 1, LIMITS.places),
      timesThrow: z.optional(flag),
    }),
    fields({ kind: z.literal("tax"), name, amount: whole(0, LIMITS.money, "incomeTax", "luxuryTax") }),
    fields({ kind: z.literal(PLAIN_KINDS), name }),
  ]);
}

function layoutShapes() {
  const cardText = text(LIMITS.cardText);
  const salary = z.optional(flag);
  const times = z.optional(whole(1, 100));

  const card = z.discriminatedUnion("effect", [
    fields({
      text: cardText,
      effect: z.literal("advance"),
      to: z.union([name, whole(0, LIMITS.places)], "must be a place's name or index"),
      salary,
    }),
    fields({
      text: cardText,
      effect: z.literal("nearest"),
      kind: z.literal(["railroad", "utility"]),
      timesRent: times,
      timesThrow: times,
      salary,
    }),
    fields({ text: cardText, effect: z.literal("move"), steps: whole(-LIMITS.places, LIMITS.places), salary }),
    fields({ text: cardText, effect: z.literal(["collect", "pay", "collectFromEach", "payEach"]), amount: money }),
    fields({ text: cardText, effect: z.literal("repairs"), perHouse: money, perHotel: money }),
    fields({ text: cardText, effect: z.literal(["goToJail", "jailCard"]) }),
  ]);

  return { board: list(placeSchema(), 2, LIMITS.places), deck: list(card, 0, LIMITS.cards) };
}

/** Some options, as a referee changes them. */
export function optionsSchema() {
  return someFields(optionShapes);
}

export function isOptionName(name: string): name is keyof Options {
  return Object.hasOwn(optionShapes, name);
}

/** Whether `optionsSchema` would take this option. Asking is much quicker than running it, which visits every option. */
export function isOption(name: string, value: unknown): boolean {
  return isOptionName(name) && z.safeParse(optionShapes[name], value).success;
}

function definitionOf<Part extends z.ZodMiniType>(layout: Record<"board" | "decks" | "places" | "extraCards", Part>) {
  const note = text(2000);
  return someFields({ $schema: note, description: note, extends: z.literal(PRESET_NAMES), ...optionShapes, ...layout });
}

/** A rules file, or what `defineRules` takes. A change to a place is checked once it has been made. */
export function rulesSchema() {
  const { board, deck } = layoutShapes();
  const decks = () => someFields({ chance: deck, chest: deck });
  const places = z.record(z.string(), z.looseObject({}));
  return definitionOf<z.ZodMiniType>({ board, decks: decks(), places, extraCards: decks() });
}

/** The same, with no look into places and cards. */
export function outlineSchema() {
  const any = z.custom();
  return definitionOf({ board: any, decks: any, places: any, extraCards: any });
}

/** A rule set with nothing left to a preset, as saves hold it. */
export function wholeRulesSchema() {
  const { board, deck } = layoutShapes();
  return fields({ ...optionShapes, board, decks: fields({ chance: deck, chest: deck }) });
}
