import { deedAt, playerAt } from "../engine/core/lookup.js";
import type { GameView, Seat } from "../engine/state.js";
import { censusOf, type Holding, owedOn } from "./census.js";
import { BARREN, prospectsOf, type Stage } from "./prospects.js";
import type { Style } from "./style.js";

export const NONE: readonly number[] = [];

/** What a player would gain if some deeds came to them and others went. Groups that this leaves alone cancel out. */
export class Outlook {
  /** The change in deeds and in the rent to come from them, less what the buildings planned so far would bring. */
  private readonly change: number;
  private readonly plans: Plans;

  constructor(view: GameView, style: Style, seat: Seat, gained: readonly number[], lost = NONE) {
    const census = censusOf(view);
    const { prices, unit } = prospectsOf(view.rules);
    let opponents = -1;
    for (const { out } of view.players) if (!out) opponents++;
    // A game between fewer players lasts more rounds.
    const throws = style.horizon * Math.max(opponents, 3);
    const funds = playerAt(view, seat).cash + style.savings * unit;
    const before = new Plans(throws, funds);
    const after = new Plans(throws, funds);

    let change = 0;
    const touched: Holding[] = [];
    for (let index = 0; index < gained.length + lost.length; index++) {
      const isGained = index < gained.length;
      const place = (isGained ? gained[index] : lost[index - gained.length]) ?? 0;
      change += (isGained ? 1 : -1) * (style.resale * (prices[place] ?? 0) - owedOn(view, place));
      const holding = census.at(place);
      if (touched.includes(holding)) continue;
      touched.push(holding);
      change += rentToCome(view, style, seat, holding, gained, lost, after);
      change -= rentToCome(view, style, seat, holding, NONE, NONE, before);
    }
    for (const holding of census.complete) {
      if (!holding.isFullFor(seat) || touched.includes(holding)) continue;
      before.add(holding);
      after.add(holding);
    }
    this.change = change - before.profitWith(0);
    this.plans = after;
  }

  /** The gain with some cash more or less, and as much built as that would pay for. */
  gainWith(cash: number): number {
    return this.change + cash + this.plans.profitWith(cash);
  }
}

/** A stage to build, and those that yield no more. Such a list is quicker than an array to keep in order. */
interface Project {
  readonly stage: Stage;
  rest: Project | undefined;
}

/** What is left to build on some full groups, the best first. */
class Plans {
  /** The opponents' throws that rent is expected from. */
  readonly throws: number;
  private funds: number;
  private best: Project | undefined;

  constructor(throws: number, funds: number) {
    this.throws = throws;
    this.funds = funds;
    this.best = undefined;
  }

  add(holding: Holding): void {
    this.funds -= holding.owed;
    for (let stage: Stage | undefined = holding.stage; stage && this.profitOf(stage) > 0; stage = stage.next) {
      let better: Project | undefined;
      let rest = this.best;
      for (; rest !== undefined && rest.stage.yield >= stage.yield; rest = rest.rest) better = rest;
      if (better) better.rest = { stage, rest };
      else this.best = { stage, rest };
    }
  }

  profitWith(cash: number): number {
    let profit = 0;
    let funds = this.funds + cash;
    for (let project = this.best; project !== undefined && funds > 0; project = project.rest) {
      const { stage } = project;
      profit += Math.min(funds, stage.cost) * this.profitOf(stage);
      funds -= stage.cost;
    }
    return profit;
  }

  /** What each dollar earns over the horizon, less the half of it that selling would not bring back. */
  profitOf(stage: Stage): number {
    return stage.yield * this.throws - 0.5;
  }
}

/** The rent to expect from a player's part of a group, with a share of its promise. A full group goes into the plans. */
function rentToCome(
  view: GameView,
  style: Style,
  seat: Seat,
  holding: Holding,
  gained: readonly number[],
  lost: readonly number[],
  plans: Plans,
): number {
  const group = holding.prospects;
  if (!group) return 0;
  const { places, stages, bareIncome } = group;
  let held = 0;
  let blocked = false;
  for (const place of places) {
    const { owner } = deedAt(view, place);
    if (owner === seat ? !has(lost, place) : has(gained, place)) held++;
    else if (owner !== null) blocked = true;
  }
  if (held === places.length && holding.isStreets) {
    plans.add(holding);
    return holding.stage.income * plans.throws;
  }
  const first = stages[0] ?? BARREN;
  const promise = Math.max(first.cost * plans.profitOf(first), 0);
  const share = held / places.length;
  return (bareIncome[held] ?? 0) * plans.throws + (blocked ? style.faintHope : style.hope) * promise * share * share;
}

/** On lists this short, much quicker than `includes`. */
export function has(places: readonly number[], place: number): boolean {
  for (let index = 0; index < places.length; index++) if (places[index] === place) return true;
  return false;
}

/** The greatest whole sum in a range that passes a test, which all smaller sums pass too. `least - 1` if none does. */
export function greatestSum(least: number, most: number, passes: (sum: number) => boolean): number {
  if (most < least || !passes(least)) return least - 1;
  if (passes(most)) return most;
  while (least < most) {
    const middle = Math.ceil((least + most) / 2);
    if (passes(middle)) least = middle;
    else most = middle - 1;
  }
  return least;
}
