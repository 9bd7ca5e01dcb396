import type { Street } from "../../rules/board.js";
import type { Rules } from "../../rules/rules.js";
import { deedAt, groupOf, placeAt, playerAt, propertyAt, streetAt } from "../core/lookup.js";
import type { Building, Deed, Seat, Situation } from "../state.js";

export function isBuilt(deed: Deed): boolean {
  return deed.houses > 0 || deed.hotel || deed.extra !== undefined;
}

/** The houses that a hotel takes the place of. */
export function housesUnderHotel(rules: Rules): number {
  return rules.hotelBesideHouses ? 0 : rules.housesPerHotel;
}

/** How many times a street has been built on. Even building compares this. */
export function levelOf(rules: Rules, deed: Deed): number {
  return deed.hotel ? deed.houses + housesUnderHotel(rules) + 1 : deed.houses;
}

/** The printed cost of a house or the hotel on a street. */
export function buildingCost(street: Street, building: Building): number {
  return building === "house" ? street.houseCost : (street.hotelCost ?? street.houseCost);
}

/** What the bank pays for a house or the hotel on a street. */
export function buildingRefund(street: Street, building: Building): number {
  return Math.floor(buildingCost(street, building) / 2);
}

export function extraRefund({ extra }: Deed): number {
  return extra ? Math.floor(extra.cost / 2) : 0;
}

/** The price of a deed and of all that stands on it, the houses that went into a hotel included. */
function fullCost(game: Situation, place: number): number {
  const deed = deedAt(game, place);
  const buildings = isBuilt(deed) ? streetValue(game, place, buildingCost) + (deed.extra?.cost ?? 0) : 0;
  return propertyAt(game, place).price + buildings;
}

/** What the bank pays for all that stands on a place. */
export function buildingsRefund(game: Situation, place: number): number {
  return streetValue(game, place, buildingRefund) + extraRefund(deedAt(game, place));
}

function streetValue(game: Situation, place: number, priceOf: typeof buildingCost): number {
  const deed = deedAt(game, place);
  if (deed.houses === 0 && !deed.hotel) return 0;
  const street = streetAt(game, place);
  const hotel = deed.hotel ? priceOf(street, "hotel") + housesUnderHotel(game.rules) * priceOf(street, "house") : 0;
  return deed.houses * priceOf(street, "house") + hotel;
}

/** The place whose buildings keep a deed from being traded: itself, or another street of its owner's in the group. */
export function builtInGroup(game: Pick<Situation, "rules" | "deeds">, place: number): number | undefined {
  const deed = deedAt(game, place);
  if (placeAt(game, place).kind !== "street") return deed.extra && place;
  for (const member of groupOf(game, place)) {
    const other = deedAt(game, member);
    if (isBuilt(other) && other.owner === deed.owner) return member;
  }
  return undefined;
}

/** What the bank lends on a deed. */
export function mortgageValue(game: Situation, place: number): number {
  return Math.floor(propertyAt(game, place).price / 2);
}

export function mortgageInterest(game: Situation, place: number): number {
  return Math.ceil((mortgageValue(game, place) * game.rules.mortgageInterest) / 100);
}

/** Cash, deeds at their price (half if mortgaged) and buildings at cost. It decides a game that ends at a limit. */
export function worthOf(game: Situation, seat: Seat): number {
  return cashPlus(game, seat, (_, place) => (deedAt(game, place).mortgaged ? mortgageValue : fullCost)(game, place));
}

/** What Income Tax is a percentage of. A mortgage does not lower it. */
export function taxableAssets(game: Situation, seat: Seat): number {
  return cashPlus(game, seat, fullCost);
}

/** The cash that a player would have after selling and mortgaging all that the rules let them, if houses do not run short. */
export function raisableCash(game: Situation, seat: Seat): number {
  return cashPlus(game, seat, raisableOn);
}

/** One deed's part in `raisableCash`. */
export function raisableOn(game: Situation, place: number): number {
  const { selling, mortgaging, mortgageNeedsBareGroup } = game.rules;
  const deed = deedAt(game, place);
  const staysBuilt = !selling && (mortgageNeedsBareGroup ? builtInGroup(game, place) !== undefined : isBuilt(deed));
  const refund = selling && isBuilt(deed) ? buildingsRefund(game, place) : 0;
  return refund + (mortgaging && !deed.mortgaged && !staysBuilt ? mortgageValue(game, place) : 0);
}

function cashPlus(game: Situation, seat: Seat, valueOf: (game: Situation, place: number) => number): number {
  const { cash, deeds } = playerAt(game, seat);
  return deeds.reduce((sum, place) => sum + valueOf(game, place), cash);
}
