import { Chance, type Game, type Outcome } from "monopoly-accept/kit";
import { isWeapon, LIVES, VEHICLES, WEAPONS } from "./catalogue.js";
import { endTurn } from "./end-turn.js";
import { type Cell, cellsOf, centreOf, COLUMNS, within } from "./grid.js";
import { invariants } from "./invariants.js";
import { byTheOdds, type Luck } from "./luck.js";
import { type Action, type Event, isOver, type Refusal, type Setup, type World } from "./model.js";

type Result = Outcome<World, Event, Refusal>;

const ON_FOOT = { vehicle: "foot", turnsLeft: null } as const;

const refuse = (error: Refusal): Result => ({ ok: false, error });

function without<Value>(things: Readonly<Record<Cell, Value>>, cell: Cell): Record<Cell, Value> {
  return Object.fromEntries(Object.entries(things).filter(([at]) => at !== cell));
}

export function createGame({ width, height, seed, edition }: Setup): World {
  if (![width, height].every((side) => Number.isInteger(side) && side >= 2 && side <= COLUMNS.length)) {
    throw new RangeError(`The width and the height must be whole numbers from 2 to ${COLUMNS.length}`);
  }
  if (!Number.isSafeInteger(seed)) throw new RangeError("The seed must be a whole number");
  const grid = { width, height };
  const player = { at: centreOf(grid), lives: LIVES, weapon: "hand", ...ON_FOOT } as const;
  const chance = new Chance(seed).position;
  return { grid, edition, chance, turns: 0, hasMoved: false, player, colonies: {}, items: {} };
}

export const reachable = ({ grid, player }: World): Cell[] => within(grid, player.at, VEHICLES[player.vehicle].reach);

function move(world: World, to: Cell): Result {
  if (world.hasMoved) return refuse("alreadyMoved");
  if (!reachable(world).includes(to)) {
    return refuse(cellsOf(world.grid).includes(to) ? "outOfReach" : "noSuchTerritory");
  }
  let { player, colonies } = world;
  const events: Event[] = [{ type: "moved", to }];

  const colony = colonies[to];
  if (colony) {
    const removed = Math.min(colony.size, WEAPONS[player.weapon].removes[colony.species] ?? 0);
    const size = colony.size - removed;
    colonies = size === 0 ? without(colonies, to) : { ...colonies, [to]: { ...colony, size } };
    events.push({ type: "attacked", species: colony.species, weapon: player.weapon, removed });
  }

  if (player.turnsLeft === 1) {
    events.push({ type: "vehicleWoreOut", vehicle: player.vehicle });
    player = { ...player, ...ON_FOOT };
  } else if (player.turnsLeft !== null) {
    player = { ...player, turnsLeft: player.turnsLeft - 1 };
  }
  return { ok: true, state: { ...world, hasMoved: true, player: { ...player, at: to }, colonies }, events };
}

function take(world: World): Result {
  const { player, items } = world;
  const item = items[player.at];
  if (!item) return refuse("nothingToTake");
  const gear = isWeapon(item) ? { weapon: item } : { vehicle: item, turnsLeft: VEHICLES[item].turns };
  const state = { ...world, player: { ...player, ...gear }, items: without(items, player.at) };
  return { ok: true, state, events: [{ type: "took", item }] };
}

/** @param luck Answers in place of the world's own seeded chance, to stage a turn. */
export function reduce(world: World, action: Action, luck?: Luck): Result {
  if (isOver(world)) return refuse("gameOver");
  switch (action.type) {
    case "move":
      return move(world, action.to);
    case "take":
      return world.hasMoved ? take(world) : refuse("moveFirst");
    case "endTurn": {
      if (!world.hasMoved) return refuse("moveFirst");
      const chance = new Chance(world.chance);
      const { state, events } = endTurn(world, luck ?? byTheOdds(world, chance));
      return { ok: true, state: { ...state, chance: chance.position }, events };
    }
    default:
      return refuse("unknownAction");
  }
}

export function legalActions(world: World): Action[] {
  if (isOver(world)) return [];
  if (!world.hasMoved) return reachable(world).map((to) => ({ type: "move", to }));
  return world.items[world.player.at] ? [{ type: "take" }, { type: "endTurn" }] : [{ type: "endTurn" }];
}

export const plague: Game<Setup, World, Action, Event, Refusal> = { createGame, reduce, legalActions, invariants };
