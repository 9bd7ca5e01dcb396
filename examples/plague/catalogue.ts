import type { Reach } from "./grid.js";

export const LIVES = 15;
/** The most creatures that a territory holds. One more, and the colony expands. */
export const CAPACITY = 3;

export const SPECIES_NAMES = ["ant", "dragon", "locust"] as const;
export const WEAPON_NAMES = ["hand", "broom", "sword", "spray"] as const;
export const VEHICLE_NAMES = ["foot", "bicycle", "helicopter", "horse"] as const;

export type SpeciesName = (typeof SPECIES_NAMES)[number];
export type WeaponName = (typeof WEAPON_NAMES)[number];
export type VehicleName = (typeof VEHICLE_NAMES)[number];
export type Item = WeaponName | VehicleName;

interface Species {
  readonly icon: string;
  /** By chance in each turn, or every so many turns from the colony's founding. */
  readonly breeds: { readonly percent: number } | { readonly everyTurns: number };
  readonly expands: Reach;
  /** It takes the territory of a weaker species, and dies in that of any other. */
  readonly strength: number;
}

interface Weapon {
  readonly icon: string;
  /** How many creatures one blow removes. It does nothing to a species that is left out. */
  readonly removes: Partial<Record<SpeciesName, number>>;
}

interface Vehicle {
  readonly icon: string;
  readonly reach: Reach;
  /** Null if it never wears out. */
  readonly turns: number | null;
}

// Each icon is an emoji that terminals draw two columns wide. The dagger is not one, so the sword is a knife.
export const SPECIES: Record<SpeciesName, Species> = {
  ant: { icon: "🐜", breeds: { percent: 30 }, expands: { steps: 1, diagonals: false }, strength: 1 },
  dragon: { icon: "🐉", breeds: { everyTurns: 5 }, expands: "anywhere", strength: 3 },
  locust: { icon: "🦗", breeds: { everyTurns: 3 }, expands: { steps: 2, diagonals: true }, strength: 2 },
};

export const WEAPONS: Record<WeaponName, Weapon> = {
  hand: { icon: "✋", removes: { ant: 2, locust: 1 } },
  broom: { icon: "🧹", removes: { ant: CAPACITY, locust: 1 } },
  sword: { icon: "🔪", removes: { ant: 1, dragon: 1, locust: 1 } },
  spray: { icon: "🧴", removes: { ant: 2, locust: CAPACITY } },
};

export const VEHICLES: Record<VehicleName, Vehicle> = {
  foot: { icon: "👣", reach: { steps: 1, diagonals: true }, turns: null },
  bicycle: { icon: "🚲", reach: { steps: 4, diagonals: true }, turns: 5 },
  helicopter: { icon: "🚁", reach: "anywhere", turns: 5 },
  horse: { icon: "🐎", reach: { steps: 2, diagonals: true }, turns: 10 },
};

export const isWeapon = (item: Item): item is WeaponName => item in WEAPONS;

/** The percent of turns in which each thing appears. In the rest, nothing does. */
export type Odds<Name extends string> = Partial<Record<Name, number>>;

export type Edition = "classic" | "extended";

export const ODDS: Record<Edition, { readonly colonies: Odds<SpeciesName>; readonly items: Odds<Item> }> = {
  classic: {
    colonies: { ant: 30, dragon: 10 },
    items: { bicycle: 25, helicopter: 10, broom: 25, sword: 10 },
  },
  extended: {
    colonies: { ant: 30, dragon: 10, locust: 10 },
    items: { bicycle: 25, helicopter: 10, broom: 25, sword: 10, spray: 10, horse: 10 },
  },
};
