import type { Json } from "../kit/json.js";

/** A deed that can be built on. It mortgages for half its price, as every deed does. */
export interface Street {
  readonly kind: "street";
  readonly name: string;
  /** Streets that share this name form a group. */
  readonly group: string;
  /** What the bank sells it for. */
  readonly price: number;
  /** The rent with nothing built. */
  readonly rent: number;
  /** The rent with one to four houses. */
  readonly houseRents: readonly [number, number, number, number];
  /** The rent with a hotel. */
  readonly hotelRent: number;
  /** What each house costs. */
  readonly houseCost: number;
  /** What the hotel costs: the same as a house if left out. */
  readonly hotelCost?: number;
  /** Sums for plug-ins to read, by name, such as the rent with a `skyscraper`. */
  readonly figures?: Readonly<Record<string, number>>;
}

/** A deed whose rent depends on how many of its kind the owner has. */
export interface Company {
  readonly kind: "railroad" | "utility";
  readonly name: string;
  /** What the bank sells it for. */
  readonly price: number;
  /** The rent when the owner has one, two and so on. The last holds for any more. */
  readonly rents: readonly number[];
  /** The rent is multiplied by the visitor's throw. */
  readonly timesThrow?: boolean;
  /** Sums for plug-ins to read, by name. */
  readonly figures?: Readonly<Record<string, number>>;
}

/** A place that charges whoever lands on it. */
export interface Tax {
  readonly kind: "tax";
  readonly name: string;
  /** A sum, or the option that holds it. */
  readonly amount: number | "incomeTax" | "luxuryTax";
}

/** A place where the bank pays whoever lands on it. */
export interface BonusPlace {
  readonly kind: "bonus";
  readonly name: string;
  /** The sum. */
  readonly amount: number;
}

export const PLAIN_KINDS = ["go", "jail", "goToJail", "freeParking", "chance", "chest", "blank"] as const;

/** A place that its kind says all about. Nothing happens on a `blank` one. */
export interface PlainPlace {
  readonly kind: (typeof PLAIN_KINDS)[number];
  readonly name: string;
}

/** What a plug-in's place or card does: it runs this step of that plug-in, for the player who met it. */
export interface PluginStep {
  readonly plugin: string;
  readonly step: string;
  readonly data?: Json;
}

/** A place of a plug-in's own. */
export interface PluginPlace extends PluginStep {
  readonly kind: "plugin";
  readonly name: string;
}

/** A place that can be owned. */
export type Property = Street | Company;

/** One place on the board. */
export type Place = Property | Tax | BonusPlace | PlainPlace | PluginPlace;

/** The places in the order of play. Go comes first, and everywhere a place is known by its index here. */
export type Board = readonly Place[];

/** Whether a place can be owned. */
export function isProperty(place: Place): place is Property {
  return place.kind === "street" || place.kind === "railroad" || place.kind === "utility";
}

/** A street's group, or else the kind of the place. */
export function groupName(place: Place): string {
  return place.kind === "street" ? place.group : place.kind;
}

/** People and scripts count places from 1, with Go last: 40 on the classic board. */
export function placeNumber(board: Board, place: number): number {
  return place === 0 ? board.length : place;
}
