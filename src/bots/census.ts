import { deedAt, missing, ownedWith, placeAt } from "../engine/core/lookup.js";
import { lackingStreet } from "../engine/property/estate.js";
import { levelOf } from "../engine/property/values.js";
import type { Deed, GameView, Seat } from "../engine/state.js";
import { compile, perRules } from "../rules/compile.js";
import type { Rules } from "../rules/rules.js";
import { type Group, prospectsOf } from "./prospects.js";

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
  sites: readonly number[] = [];
  /** Whether the bank still has a part. */
  isForSale = true;
  /** How many times its streets have been built on, and whether they could take any more. */
  built = 0;
  hasRoom = false;
  readonly #rules: Rules;
  #prospects: Group | undefined;

  constructor(rules: Rules, places: readonly number[]) {
    this.#rules = rules;
    this.places = places;
    this.isStreets = placeAt({ rules }, places[0] ?? 0).kind === "street";
  }

  /** What it can earn. Nothing, if these rules keep it out of play. */
  get prospects(): Group | undefined {
    return (this.#prospects ??= prospectsOf(this.#rules).groupAt[this.places[0] ?? 0]);
  }

  /** Whether it is a group of streets that this player has enough of to build on. Their other deeds are loose. */
  isFullFor(seat: Seat): boolean {
    return this.landlord === only(seat);
  }

  recount(view: GameView): void {
    const { rules } = view;
    this.holders = this.mortgagors = this.built = 0;
    this.isForSale = false;
    for (const place of this.places) {
      const deed = deedAt(view, place);
      if (deed.owner === null) this.isForSale = true;
      else this.holders |= only(deed.owner);
      if (deed.owner !== null && deed.mortgaged) this.mortgagors |= only(deed.owner);
      this.built += levelOf(rules, deed);
    }
    this.landlord = 0;
    this.sites = this.places;
    // Only one street can be lacking, so one of the first two is the landlord's.
    for (
      let index = 0;
      this.isStreets && index < Math.min(rules.majorityBuilding ? 2 : 1, this.places.length);
      index++
    ) {
      const place = this.places[index] ?? 0;
      const { owner } = deedAt(view, place);
      if (owner === null || lackingStreet(view, place) !== undefined) continue;
      this.landlord = only(owner);
      if (rules.majorityBuilding) this.sites = ownedWith(view, place);
    }
    this.hasRoom = this.built < this.sites.length * (rules.housesPerHotel + 1);
  }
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
    for (let place = 0; place < deeds.length; place++) if (deeds[place] !== before[place]) this.at(place).recount(view);
    this.deeds = deeds;
    this.landlords = this.builders = this.mortgagors = 0;
    this.complete = [];
    for (const holding of this.#holdings) {
      const { landlord, mortgagors, hasRoom } = holding;
      this.mortgagors |= mortgagors;
      if (landlord === 0) continue;
      this.complete.push(holding);
      this.landlords |= landlord;
      if (hasRoom) this.builders |= landlord;
    }
  }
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
