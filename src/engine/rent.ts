import type { Company, Street } from "../rules/board.js";
import type { Rules } from "../rules/rules.js";
import type { Estate } from "./estate.js";
import { deedAt, groupOf, placeAt } from "./lookup.js";
import type { Situation } from "./state.js";

/**
 * What a visitor pays on a place now: 0 if it is mortgaged or charges no rent, and the base rent if the bank holds it.
 *
 * @param thrown The visitor's throw, for a rent that depends on it. Left out, it gives the rent for each pip.
 */
export function rentOf(game: Pick<Situation, "rules" | "deeds">, place: number, thrown = 1): number {
  if (deedAt(game, place).mortgaged) return 0;
  const spot = placeAt(game, place);
  if (spot.kind === "street") return streetRent(game, place, spot);
  const charges = spot.kind === "railroad" || (spot.kind === "utility" && game.rules.utilities);
  return charges ? companyRent(game, place, spot, thrown) : 0;
}

/** How many deeds of a place's group its owner has. */
function heldInGroup(game: Estate, place: number): number {
  const { owner } = deedAt(game, place);
  if (owner === null) return 0;
  let held = 0;
  for (const member of groupOf(game, place)) if (deedAt(game, member).owner === owner) held++;
  return held;
}

function companyRent(game: Estate, place: number, { rents, timesThrow }: Company, thrown: number): number {
  const held = Math.min(Math.max(heldInGroup(game, place), 1), rents.length);
  return (rents[held - 1] ?? 0) * (timesThrow ? thrown : 1);
}

function streetRent(game: Estate, place: number, street: Street): number {
  const { houses, hotel } = deedAt(game, place);
  return rentWith(game.rules, street, houses, hotel, heldInGroup(game, place) === groupOf(game, place).length);
}

/** The rent of an unmortgaged street with these buildings, whether or not they stand there. */
export function rentWith(rules: Rules, street: Street, houses: number, hotel: boolean, fullGroup: boolean): number {
  const bare = houses === 0 && !hotel;
  const doubled = fullGroup && (rules.doubleRent === "allStreets" || (rules.doubleRent === "bareStreets" && bare));
  // Each part adds what it earns above the base rent, so one sum serves a hotel that replaces houses or joins them.
  const rent = housesRent(street, houses) + (hotel ? street.hotelRent - street.rent : 0) + (doubled ? street.rent : 0);
  return Math.max(rent, 0);
}

function housesRent({ rent, houseRents, hotelRent }: Street, houses: number): number {
  if (houses === 0) return rent;
  return houseRents[houses - 1] ?? Math.floor((houseRents[3] + hotelRent) / 2);
}
