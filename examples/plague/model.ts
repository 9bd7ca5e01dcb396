import type { ChancePosition } from "monopoly-accept/kit";
import type { Edition, Item, SpeciesName, VehicleName, WeaponName } from "./catalogue.js";
import type { Cell, Grid } from "./grid.js";

export interface Setup extends Grid {
  readonly seed: number;
  readonly edition: Edition;
}

export interface Colony {
  readonly species: SpeciesName;
  readonly size: number;
  /** The turn at whose end it was founded. */
  readonly founded: number;
}

export interface Player {
  readonly at: Cell;
  readonly lives: number;
  readonly weapon: WeaponName;
  readonly vehicle: VehicleName;
  /** What the vehicle has left. Null on foot. */
  readonly turnsLeft: number | null;
}

export interface World {
  readonly grid: Grid;
  readonly edition: Edition;
  readonly chance: ChancePosition;
  /** The turns finished, which is also the score. */
  readonly turns: number;
  readonly hasMoved: boolean;
  readonly player: Player;
  readonly colonies: Readonly<Record<Cell, Colony>>;
  readonly items: Readonly<Record<Cell, Item>>;
}

/** A turn is `move` (to where the player stands, to stay), then perhaps `take`, then `endTurn`. */
export type Action = { readonly type: "move"; readonly to: Cell } | { readonly type: "take" | "endTurn" };

/** What becomes of a creature that leaves a full colony. */
export type Fate = "settled" | "joined" | "conquered" | "died";

export type Event = Readonly<
  | { type: "moved"; to: Cell }
  | { type: "attacked"; species: SpeciesName; weapon: WeaponName; removed: number }
  | { type: "vehicleWoreOut"; vehicle: VehicleName }
  | { type: "took"; item: Item }
  | { type: "colonyAppeared"; species: SpeciesName; at: Cell }
  | { type: "itemAppeared"; item: Item; at: Cell; replaced: Item | null }
  | { type: "bred"; species: SpeciesName; at: Cell }
  | { type: "expanded"; species: SpeciesName; from: Cell; to: Cell; fate: Fate }
  | { type: "gameEnded"; score: number }
>;

export type Refusal =
  "gameOver" | "unknownAction" | "alreadyMoved" | "moveFirst" | "noSuchTerritory" | "outOfReach" | "nothingToTake";

export const isOver = (world: World): boolean => world.player.lives === 0;
