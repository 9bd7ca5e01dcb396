import { CAPACITY, SPECIES, type SpeciesName } from "./catalogue.js";
import { type Cell, cellsOf, within } from "./grid.js";
import type { Luck } from "./luck.js";
import type { Colony, Event, Fate, World } from "./model.js";

function breeds({ species, founded }: Colony, at: Cell, turn: number, luck: Luck): boolean {
  if (founded === turn) return false;
  const rate = SPECIES[species].breeds;
  return "percent" in rate ? luck.breeds(at, rate.percent) : (turn - founded) % rate.everyTurns === 0;
}

function fateOf(invader: SpeciesName, resident: Colony | undefined): Fate {
  if (!resident) return "settled";
  if (resident.species === invader) return resident.size < CAPACITY ? "joined" : "died";
  return SPECIES[invader].strength > SPECIES[resident.species].strength ? "conquered" : "died";
}

/** The world's half of a turn: a new colony, a new item, breeding, then expansion. It writes only to its own copies. */
export function endTurn(world: World, luck: Luck): { state: World; events: Event[] } {
  const turn = world.turns + 1;
  const colonies = { ...world.colonies };
  const items = { ...world.items };
  const events: Event[] = [];
  let { lives } = world.player;

  const newColony = luck.newColony();
  if (newColony && !colonies[newColony.at]) {
    colonies[newColony.at] = { species: newColony.name, size: 1, founded: turn };
    events.push({ type: "colonyAppeared", species: newColony.name, at: newColony.at });
  }

  const newItem = luck.newItem();
  if (newItem) {
    events.push({ type: "itemAppeared", item: newItem.name, at: newItem.at, replaced: items[newItem.at] ?? null });
    items[newItem.at] = newItem.name;
  }

  const leaving: { species: SpeciesName; from: Cell }[] = [];
  for (const at of cellsOf(world.grid)) {
    const colony = colonies[at];
    if (!colony || !breeds(colony, at, turn, luck)) continue;
    if (colony.size === CAPACITY) {
      leaving.push({ species: colony.species, from: at });
    } else {
      colonies[at] = { ...colony, size: colony.size + 1 };
      events.push({ type: "bred", species: colony.species, at });
    }
  }

  for (const { species, from } of leaving.slice(0, lives)) {
    const to = luck.destination(within(world.grid, from, SPECIES[species].expands).filter((cell) => cell !== from));
    const resident = colonies[to];
    const fate = fateOf(species, resident);
    if (resident && fate === "joined") colonies[to] = { ...resident, size: resident.size + 1 };
    else if (fate !== "died") colonies[to] = { species, size: 1, founded: turn };
    events.push({ type: "expanded", species, from, to, fate });
    lives--;
  }

  if (lives === 0) events.push({ type: "gameEnded", score: turn });
  const player = { ...world.player, lives };
  return { state: { ...world, turns: turn, hasMoved: false, player, colonies, items }, events };
}
