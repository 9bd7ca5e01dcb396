import type { Chance } from "monopoly-accept/kit";
import { type Item, ODDS, type Odds, type SpeciesName } from "./catalogue.js";
import { type Cell, cellsOf } from "./grid.js";
import type { World } from "./model.js";

export interface Arrival<Name> {
  readonly name: Name;
  readonly at: Cell;
}

/** All that the rules leave to chance. A game answers by the odds, and a script answers as it pleases. */
export interface Luck {
  readonly newColony: () => Arrival<SpeciesName> | undefined;
  readonly newItem: () => Arrival<Item> | undefined;
  readonly breeds: (at: Cell, percent: number) => boolean;
  readonly destination: (options: readonly Cell[]) => Cell;
}

export function byTheOdds(world: World, chance: Chance): Luck {
  function arrival<Name extends string>(odds: Odds<Name>): Arrival<Name> | undefined {
    let roll = chance.below(100);
    for (const name in odds) {
      roll -= odds[name] ?? 0;
      if (roll < 0) return { name, at: chance.pick(cellsOf(world.grid)) };
    }
    return undefined;
  }

  return {
    newColony: () => arrival(ODDS[world.edition].colonies),
    newItem: () => arrival(ODDS[world.edition].items),
    breeds: (_at, percent) => chance.below(100) < percent,
    destination: (options) => chance.pick(options),
  };
}
