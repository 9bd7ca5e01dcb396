import type { Company, Street } from "../../rules/board.js";
import { compile } from "../../rules/compile.js";
import type { Rules } from "../../rules/rules.js";
import { deedAt, groupOf, placeAt } from "../core/lookup.js";
import type { Seat, Situation } from "../state.js";
import type { Estate } from "./estate.js";

/**
 * What a visitor pays on a place now: 0 if it is mortgaged or charges no rent, and the base rent if the bank holds it.
 *
 * @param thrown The visitor's throw, for a rent that depends on it. Left out, it gives the rent for each pip.
 */
export function rentOf(game: Pick<Situation, "rules" | "deeds">, place: number, thrown = 1): number {
  const { owner, houses, hotel, mortgaged } = deedAt(game, place);
  if (mortgaged) return 0;
  const spot = placeAt(game, place);
  if (spot.kind === "street") {
    const mayDouble = owner !== null && doublesRent(game.rules, houses, hotel);
    return rentWith(game.rules, spot, houses, hotel, mayDouble && earnsAsFullGroup(game, place, owner));
  }
  const charges = spot.kind === "railroad" || (spot.kind === "utility" && game.rules.utilities);
  return charges ? companyRent(spot, owner === null ? 0 : heldIn(game, place, owner), thrown) : 0;
}

function earnsAsFullGroup(game: Estate, place: number, seat: Seat): boolean {
  for (const member of groupOf(game, place)) {
    const { owner, mortgaged } = deedAt(game, member);
    if (owner !== seat || (mortgaged && !compile(game.rules).rules.doubleRentWithMortgage)) return false;
  }
  return true;
}

function heldIn(game: Estate, place: number, seat: Seat): number {
  let held = 0;
  for (const member of groupOf(game, place)) if (deedAt(game, member).owner === seat) held++;
  return held;
}

function doublesRent({ doubleRent }: Rules, houses: number, hotel: boolean): boolean {
  return doubleRent === "allStreets" || (doubleRent === "bareStreets" && houses === 0 && !hotel);
}

function companyRent({ rents, timesThrow }: Company, held: number, thrown: number): number {
  return (rents[Math.min(Math.max(held, 1), rents.length) - 1] ?? 0) * (timesThrow ? thrown : 1);
}

/** The rent of an unmortgaged street with these buildings, whether or not they stand there. */
export function rentWith(rules: Rules, street: Street, houses: number, hotel: boolean, fullGroup: boolean): number {
  const doubled = fullGroup && doublesRent(rules, houses, hotel);
  // Each part adds what it earns above the base rent, so one sum serves a hotel that replaces houses or joins them.
  const rent = housesRent(street, houses) + (hotel ? street.hotelRent - street.rent : 0) + (doubled ? street.rent : 0);
  return Math.max(rent, 0);
}

function housesRent({ rent, houseRents, hotelRent }: Street, houses: number): number {
  if (houses === 0) return rent;
  return houseRents[houses - 1] ?? Math.floor((houseRents[3] + hotelRent) / 2);
}
