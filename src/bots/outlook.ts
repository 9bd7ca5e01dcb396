import { deedAt, playerAt } from "../engine/lookup.js";
import type { GameView, Seat } from "../engine/state.js";
import { mortgageInterest, mortgageValue } from "../engine/values.js";
import { builtOn } from "./holdings.js";
import { type Group, prospectsOf, type Stage } from "./prospects.js";
import type { Style } from "./style.js";

export const NONE: readonly number[] = [];

/** What a player's holdings are worth, or would be with some deeds gained and others lost. */
export class Outlook {
  /** Cash, deeds and buildings as they stand, with the rent to come. */
  readonly #worth: number;
  /** What could go into buildings. */
  readonly #funds: number;
  /** What there is to build, the best first. */
  readonly #projects: Stage[] = [];
  /** The opponents' throws that rent is expected from. */
  readonly #throws: number;

  constructor(view: GameView, style: Style, seat: Seat, gained = NONE, lost = NONE) {
    const { groupAt, prices, unit } = prospectsOf(view.rules);
    const { cash, deeds } = playerAt(view, seat);
    let opponents = -1;
    for (const { out } of view.players) if (!out) opponents++;
    // A game between fewer players lasts more rounds.
    this.#throws = style.horizon * Math.max(opponents, 3);
    let worth = cash;
    let funds = cash + style.savings * unit;

    for (let index = 0; index < deeds.length + gained.length; index++) {
      const place = (index < deeds.length ? deeds[index] : gained[index - deeds.length]) ?? 0;
      const group = groupAt[place];
      if (!group || has(lost, place)) continue;
      let held = 0;
      let blocked = false;
      for (const member of group.places) {
        const { owner } = deedAt(view, member);
        if (owner === seat ? !has(lost, member) : has(gained, member)) held++;
        else if (owner !== null) blocked = true;
      }
      const owed = deedAt(view, place).mortgaged ? mortgageValue(view, place) + mortgageInterest(view, place) : 0;
      worth += style.resale * (prices[place] ?? 0) - owed;
      if (!group.isStreets || held < group.places.length) {
        worth += this.#worthOfPart(group, held, blocked ? style.faintHope : style.hope) / held;
      } else {
        funds -= owed;
        if (place === group.places[0]) worth += this.#plan(group, builtOn(view, group.places));
      }
    }
    this.#worth = worth;
    this.#funds = funds;
  }

  /** The worth with some cash more or less, and as much built as that would pay for. */
  worthWith(cash: number): number {
    let worth = this.#worth + cash;
    let funds = this.#funds + cash;
    for (const project of this.#projects) {
      if (funds <= 0) break;
      worth += Math.min(funds, project.cost) * this.#profitOf(project);
      funds -= project.cost;
    }
    return worth;
  }

  /** What each dollar earns over the horizon, less the half of it that selling would not bring back. */
  #profitOf(stage: Stage): number {
    return stage.yield * this.#throws - 0.5;
  }

  /** Notes what is left to build on a full group, and gives the rent to come as it stands. */
  #plan({ stages }: Group, built: number): number {
    const projects = this.#projects;
    let stage = stages[Math.min(built, stages.length - 1)];
    const rent = (stage?.income ?? 0) * this.#throws;
    for (; stage && this.#profitOf(stage) > 0; stage = stages[stage.next]) {
      let index = projects.length;
      for (let worse; index > 0 && (worse = projects[index - 1]) && worse.yield < stage.yield; index--)
        projects[index] = worse;
      projects[index] = stage;
    }
    return rent;
  }

  #worthOfPart({ places, bareIncome, stages }: Group, held: number, hope: number): number {
    const first = stages[0];
    const promise = first ? Math.max(first.cost * this.#profitOf(first), 0) : 0;
    const share = held / places.length;
    return (bareIncome[held] ?? 0) * this.#throws + hope * promise * share * share;
  }
}

/** On lists this short, much quicker than `includes`. */
function has(places: readonly number[], place: number): boolean {
  for (let index = 0; index < places.length; index++) if (places[index] === place) return true;
  return false;
}

/** The greatest whole sum in a range that passes a test, which all smaller sums pass too. `least - 1` if none does. */
export function greatestSum(least: number, most: number, passes: (sum: number) => boolean): number {
  if (most < least || !passes(least)) return least - 1;
  while (least < most) {
    const middle = Math.ceil((least + most) / 2);
    if (passes(middle)) least = middle;
    else most = middle - 1;
  }
  return least;
}
