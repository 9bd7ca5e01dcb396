import { groupOf, propertyAt } from "../engine/core/lookup.js";
import { isInPlay } from "../engine/property/purchase.js";
import { rentOf, rentWith } from "../engine/property/rent.js";
import { buildingCost } from "../engine/property/values.js";
import { landingOdds } from "../odds/landing-odds.js";
import type { Street } from "../rules/board.js";
import { compile, perRules } from "../rules/compile.js";
import type { Rules } from "../rules/rules.js";

export const MEAN_THROW = 7;

/** What a group can earn. Income is the rent to expect from one throw by one opponent. */
export interface Group {
  readonly places: readonly number[];
  /** The income of its owner's part, by how many deeds that is, with nothing built. */
  readonly bareIncome: readonly number[];
  /** The ways to develop it, by how many buildings it has so far. Each is the stage that earns most for its cost. */
  readonly stages: readonly Stage[];
}

/** A full group with some number of buildings, spread evenly. */
export interface Stage {
  readonly income: number;
  /** The next stage worth aiming at, what its buildings cost, and the income that each dollar adds. */
  readonly next: Stage | undefined;
  readonly cost: number;
  readonly yield: number;
}

/** A group that earns nothing, however much is built. */
export const BARREN: Stage = { income: 0, next: undefined, cost: 0, yield: 0 };

/** What follows from a rule set, for bots that count on the odds. */
interface Prospects {
  /** For each place, the share of throws that end there. */
  readonly odds: readonly number[];
  /** For each place, its group and its price, if it has them. */
  readonly groupAt: readonly (Group | undefined)[];
  readonly prices: readonly number[];
  /** For each street and each level, the rent that the next building adds for each dollar that it costs. */
  readonly rises: readonly (readonly number[])[];
  /** The mean price of a deed. Sums are reckoned in it, so that a style suits any board. */
  readonly unit: number;
  /** The lowest price of any building, and the highest of any building or deed. */
  readonly cheapest: number;
  readonly dearest: number;
}

export const prospectsOf = /* @__PURE__ */ perRules(survey);

function survey(rules: Rules): Prospects {
  // Rents matter most late in a game, when players stay in jail.
  const odds = landingOdds(rules, "stay").places;
  const places = [...rules.board.keys()];
  const deeds = places.filter((place) => isInPlay(rules, place));
  const groups = [...new Set(deeds.map((place) => groupOf(compile(rules), place)))].map((group) =>
    surveyGroup(rules, odds, group),
  );
  const prices = places.map((place) => (deeds.includes(place) ? propertyAt(compile(rules), place).price : 0));
  const buildingCosts = rules.board.flatMap((place) =>
    place.kind === "street" ? [buildingCost(place, "house"), buildingCost(place, "hotel")] : [],
  );
  return {
    odds,
    groupAt: places.map((place) => groups.find((group) => group.places.includes(place))),
    prices,
    rises: rules.board.map((place) => (place.kind === "street" ? risesOf(rules, place) : [])),
    unit: prices.reduce((sum, price) => sum + price, 0) / deeds.length || 1,
    cheapest: Math.min(...buildingCosts),
    dearest: Math.max(...prices, ...buildingCosts),
  };
}

function surveyGroup(rules: Rules, odds: readonly number[], places: readonly number[]): Group {
  const deeds = places.map((place) => ({ deed: propertyAt(compile(rules), place), odds: odds[place] ?? 0 }));
  const bareIncome = Array.from({ length: places.length + 1 }, (_, held) => {
    const part = places.slice(0, held);
    const deedOf = (place: number) => ({
      owner: part.includes(place) ? 0 : null,
      houses: 0,
      hotel: false,
      mortgaged: false,
    });
    const estate = { rules, deeds: rules.board.map((_, place) => deedOf(place)) };
    return part.reduce((sum, place) => sum + (odds[place] ?? 0) * rentOf(estate, place, MEAN_THROW), 0);
  });
  const streets = deeds.flatMap(({ deed, odds }) => (deed.kind === "street" ? [{ street: deed, odds }] : []));
  return { places, bareIncome, stages: stagesOf(rules, streets) };
}

/** The rent of a street in a full group, once it has been built on so many times. */
function rentAtLevel(rules: Rules, street: Street, level: number): number {
  const hotel = level > rules.housesPerHotel;
  return rentWith(rules, street, hotel ? (rules.hotelBesideHouses ? rules.housesPerHotel : 0) : level, hotel, true);
}

function risesOf(rules: Rules, street: Street): number[] {
  return Array.from({ length: rules.housesPerHotel + 1 }, (_, level) => {
    const cost = buildingCost(street, level < rules.housesPerHotel ? "house" : "hotel");
    return (rentAtLevel(rules, street, level + 1) - rentAtLevel(rules, street, level)) / (cost || 1);
  });
}

function stagesOf(rules: Rules, streets: readonly { street: Street; odds: number }[]): Stage[] {
  let last = {
    income: streets.reduce((sum, { street, odds }) => sum + odds * rentAtLevel(rules, street, 0), 0),
    spent: 0,
  };
  const totals = [last];
  for (let level = 1; rules.building && level <= rules.housesPerHotel + 1; level++) {
    for (const { street, odds } of streets.toReversed()) {
      const income = last.income + odds * (rentAtLevel(rules, street, level) - rentAtLevel(rules, street, level - 1));
      const spent = last.spent + buildingCost(street, level > rules.housesPerHotel ? "hotel" : "house");
      totals.push((last = { income, spent }));
    }
  }
  const stages: Stage[] = [];
  for (const { income, spent } of totals.toReversed()) {
    let best: Stage = { income, next: undefined, cost: 0, yield: 0 };
    for (const [index, later] of totals.slice(totals.length - stages.length).entries()) {
      const cost = Math.max(later.spent - spent, 1);
      const gain = (later.income - income) / cost;
      if (gain > best.yield) best = { income, next: stages[index], cost, yield: gain };
    }
    stages.unshift(best);
  }
  return stages;
}
