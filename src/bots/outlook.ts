import { deedAt, playerAt, propertyAt } from "../engine/lookup.js";
import type { GameView, Seat } from "../engine/state.js";
import { levelOf, mortgageInterest, mortgageValue } from "../engine/values.js";
import { type Group, prospectsOf, type Stage } from "./prospects.js";
import type { Style } from "./style.js";

export const NONE: readonly number[] = [];

/** What a player's holdings are worth, or would be with some deeds gained and others lost. */
export class Outlook {
  /** Cash, deeds and buildings as they stand, with the rent to come. */
  #worth: number;
  /** What could go into buildings. */
  #funds: number;
  /** What there is to build, the best first. */
  readonly #projects: Stage[] = [];
  /** The opponents' throws that rent is expected from. */
  readonly #throws: number;

  constructor(view: GameView, style: Style, seat: Seat, gained = NONE, lost = NONE) {
    const { groups, unit } = prospectsOf(view.rules);
    let opponents = -1;
    for (const { out } of view.players) if (!out) opponents++;
    this.#throws = style.horizon * opponents;
    this.#worth = playerAt(view, seat).cash;
    this.#funds = this.#worth + style.savings * unit;

    for (const group of groups) {
      let held = 0;
      let blocked = false;
      let credit = 0;
      let built = 0;
      for (const place of group.places) {
        const deed = deedAt(view, place);
        if (deed.owner === seat ? lost.includes(place) : !gained.includes(place)) {
          blocked ||= deed.owner !== null;
          continue;
        }
        held++;
        built += levelOf(view.rules, deed);
        this.#worth += style.resale * propertyAt(view, place).price;
        if (deed.mortgaged) {
          const owed = mortgageValue(view, place) + mortgageInterest(view, place);
          this.#worth -= owed;
          credit -= owed;
        }
      }
      if (held === 0) continue;
      if (group.isStreets && held === group.places.length) {
        this.#funds += credit;
        this.#addFull(group, built);
      } else {
        this.#addPart(group, held, blocked ? style.faintHope : style.hope);
      }
    }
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

  #addFull({ stages }: Group, built: number): void {
    const projects = this.#projects;
    let stage = stages[Math.min(built, stages.length - 1)];
    this.#worth += (stage?.income ?? 0) * this.#throws;
    for (; stage && this.#profitOf(stage) > 0; stage = stages[stage.next]) {
      let index = projects.length;
      while (index > 0 && (projects[index - 1]?.yield ?? 0) < stage.yield) index--;
      if (index === projects.length) projects.push(stage);
      else projects.splice(index, 0, stage);
    }
  }

  #addPart({ places, bareIncome, stages }: Group, held: number, hope: number): void {
    const first = stages[0];
    const promise = first ? Math.max(first.cost * this.#profitOf(first), 0) : 0;
    this.#worth += (bareIncome[held] ?? 0) * this.#throws + hope * promise * (held / places.length) ** 2;
  }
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
