import { deedAt, missing, ownedWith } from "../engine/core/lookup.js";
import { lackingStreet } from "../engine/property/estate.js";
import { levelOf, mortgageInterest, mortgageValue } from "../engine/property/values.js";
import type { Deed, GameView, Seat } from "../engine/state.js";
import { compile, perRules } from "../rules/compile.js";
import type { Rules } from "../rules/rules.js";
import { BARREN, type Group, prospectsOf, type Stage } from "./prospects.js";

/** A set of seats, a bit for each. */
type Seats = number;

export const only = (seat: Seat): Seats => 1 << seat;

export const isAmong = (seat: Seat, seats: Seats): boolean => (seats & only(seat)) !== 0;

/** How one group stands. */
export class Holding {
  readonly places: readonly number[];
  readonly isStreets: boolean;
  /** Those who have a part of it, and those who have mortgaged some. */
  holders: Seats = 0;
  mortgagors: Seats = 0;
  /** Whoever may build on it, if anybody, and the streets where they may. */
  landlord: Seats = 0;
  sites: readonly number[];
  /** Whether the bank still has a part. */
  isForSale = true;
  /** How many times its streets have been built on, and whether they could take any more. */
  built = 0;
  hasRoom = false;
  /** What it would cost to lift its mortgages. */
  owed = 0;
  readonly #rules: Rules;
  #prospects: Group | undefined;
  #stage: Stage | undefined;

  constructor(rules: Rules, places: readonly number[]) {
    this.#rules = rules;
    this.places = this.sites = places;
    this.isStreets = rules.board[places[0] ?? 0]?.kind === "street";
  }

  /** What it can earn. Nothing, if these rules keep it out of play. */
  get prospects(): Group | undefined {
    return (this.#prospects ??= prospectsOf(this.#rules).groupAt[this.places[0] ?? 0]);
  }

  /** How it stands with the buildings that it has. */
  get stage(): Stage {
    return (this.#stage ??= this.prospects?.stages[this.built] ?? BARREN);
  }

  /** Whether it is a group of streets that this player has enough of to build on. Their other deeds are loose. */
  isFullFor(seat: Seat): boolean {
    return this.landlord === only(seat);
  }

  recount(view: GameView): void {
    const { rules } = view;
    const { places } = this;
    let holders = 0;
    let mortgagors = 0;
    let built = 0;
    let owed = 0;
    let isForSale = false;
    for (const place of places) {
      const deed = deedAt(view, place);
      const { owner } = deed;
      if (owner === null) {
        isForSale = true;
        continue;
      }
      holders |= only(owner);
      built += levelOf(rules, deed);
      if (!deed.mortgaged) continue;
      mortgagors |= only(owner);
      owed += owedOn(view, place);
    }
    // Under `majorityBuilding`, it also matters how many streets each holder has.
    if (holders !== this.holders || isForSale !== this.isForSale || rules.majorityBuilding) this.#findLandlord(view);
    this.holders = holders;
    this.mortgagors = mortgagors;
    this.built = built;
    this.owed = owed;
    this.#stage = undefined;
    this.isForSale = isForSale;
    this.hasRoom = built < this.sites.length * (rules.housesPerHotel + 1);
  }

  #findLandlord(view: GameView): void {
    this.landlord = 0;
    this.sites = this.places;
    if (!this.isStreets) return;
    for (const place of this.places) {
      const { owner } = deedAt(view, place);
      if (owner === null || lackingStreet(view, place) !== undefined) continue;
      this.landlord = only(owner);
      if (view.rules.majorityBuilding) this.sites = ownedWith(view, place);
      return;
    }
  }
}

/** What it costs to lift a deed's mortgage, if it has one. */
export function owedOn(view: GameView, place: number): number {
  return deedAt(view, place).mortgaged ? mortgageValue(view, place) + mortgageInterest(view, place) : 0;
}

/** Who holds what, group by group. */
class Census {
  deeds: readonly Deed[] = [];
  /** The groups that can be built on, in the order of the board. */
  readonly streets: readonly Holding[];
  /** Those of them that one player has enough of to build on. */
  complete: Holding[] = [];
  /** Those who have a full group of streets, one with room to build, and a mortgage. */
  landlords: Seats = 0;
  builders: Seats = 0;
  mortgagors: Seats = 0;
  readonly #holdings: readonly Holding[];
  readonly #holdingAt: readonly Holding[];

  constructor(rules: Rules) {
    const { groups } = compile(rules);
    const holdings = new Map(groups.map((places) => [places, new Holding(rules, places)]));
    this.#holdingAt = groups.flatMap((places) => holdings.get(places) ?? []);
    this.#holdings = [...holdings.values()].filter(({ places }) => places.length > 0);
    this.streets = this.#holdings.filter(({ isStreets }) => isStreets);
  }

  at(place: number): Holding {
    return this.#holdingAt[place] ?? missing(`place ${place}`);
  }

  /** Counts again the groups whose deeds are not those that it last saw. */
  update(view: GameView): void {
    const { deeds } = view;
    const before = this.deeds;
    let isStale = false;
    for (let place = -1; (place = nextChange(before, deeds, place)) < deeds.length;) {
      const holding = this.at(place);
      const { landlord, mortgagors, hasRoom } = holding;
      holding.recount(view);
      isStale ||= holding.landlord !== landlord || holding.mortgagors !== mortgagors || holding.hasRoom !== hasRoom;
    }
    this.deeds = deeds;
    if (!isStale) return;
    this.landlords = this.builders = this.mortgagors = 0;
    for (const { landlord, mortgagors, hasRoom } of this.#holdings) {
      this.mortgagors |= mortgagors;
      this.landlords |= landlord;
      if (hasRoom) this.builders |= landlord;
    }
    this.complete = this.streets.filter(({ landlord }) => landlord !== 0);
  }
}

/** The next place whose deed differs, or one past the last. V8 runs a loop that calls nothing several times as fast. */
function nextChange(before: readonly Deed[], deeds: readonly Deed[], place: number): number {
  do place++;
  while (place < before.length && before[place] === deeds[place]);
  return place;
}

const lastCensus = /* @__PURE__ */ perRules((rules) => new Census(rules));

/**
 * Bots look at the deeds on every move, and few moves change them, so the last count is kept while it holds. What this
 * gives is good until it is asked about another view.
 */
export function censusOf(view: GameView): Readonly<Census> {
  const census = lastCensus(view.rules);
  if (census.deeds !== view.deeds) census.update(view);
  return census;
}

export function hasFullGroup(view: GameView, seat: Seat): boolean {
  return isAmong(seat, censusOf(view).landlords);
}

export function isInFullGroup(view: GameView, seat: Seat, place: number): boolean {
  return censusOf(view).at(place).isFullFor(seat);
}
