import {
  CAPACITY,
  isWeapon,
  type Item,
  ODDS,
  SPECIES,
  SPECIES_NAMES,
  VEHICLE_NAMES,
  VEHICLES,
  WEAPON_NAMES,
  WEAPONS,
} from "./catalogue.js";
import { type Cell, COLUMNS, type Reach, rowsOf } from "./grid.js";
import type { Event, Fate, Refusal, World } from "./model.js";

const PLAYER = "🧑";
const BLANK = "  ";

export const REFUSALS: Record<Refusal, string> = {
  gameOver: "The game is over",
  unknownAction: "There is no such action",
  alreadyMoved: "You have already moved this turn",
  moveFirst: "Move first, or stay where you are",
  noSuchTerritory: "There is no such territory",
  outOfReach: "That territory is out of reach",
  nothingToTake: "There is nothing here to take",
};

const FATES: Record<Fate, string> = {
  settled: "settles in",
  joined: "joins the colony in",
  conquered: "conquers",
  died: "dies in",
};

const iconOf = (item: Item) => (isWeapon(item) ? WEAPONS[item] : VEHICLES[item]).icon;

export const label = (item: Item): string => `${iconOf(item)} ${item}`;

export function describeReach(reach: Reach): string {
  return reach === "anywhere" ? "goes anywhere" : `goes ${reach.steps} ${reach.steps === 1 ? "step" : "steps"}`;
}

export function describe(event: Event): string {
  switch (event.type) {
    case "moved":
      return `You are in ${event.to}.`;
    case "attacked":
      if (event.removed === 0) return `Your ${event.weapon} is useless against ${event.species}s.`;
      return `Your ${event.weapon} removes ${event.removed} ${event.species}${event.removed === 1 ? "" : "s"}.`;
    case "vehicleWoreOut":
      return `Your ${event.vehicle} is worn out.`;
    case "took":
      return `You take the ${event.item}.`;
    case "colonyAppeared":
      return `A new ${event.species} colony appears in ${event.at}.`;
    case "itemAppeared":
      return `A ${event.item} appears in ${event.at}${event.replaced ? `, in place of the ${event.replaced}` : ""}.`;
    case "bred":
      return `The ${event.species}s in ${event.at} breed.`;
    case "expanded":
      return `One ${event.species} leaves ${event.from} and ${FATES[event.fate]} ${event.to}. You lose a life.`;
    case "gameEnded":
      return "The plagues have won.";
  }
}

/** A territory is two lines of two icons: three places for its colony, and one for the player or an item. */
function drawCell({ colonies, items, player }: World, cell: Cell, line: number): string {
  const colony = colonies[cell];
  const item = items[cell];
  const icons = Array.from({ length: CAPACITY }, (_, place) =>
    colony && place < colony.size ? SPECIES[colony.species].icon : BLANK,
  );
  icons.push(player.at === cell ? PLAYER : item ? iconOf(item) : BLANK);
  return icons.slice(line * 2, line * 2 + 2).join("");
}

export function drawWorld(world: World): string[] {
  const { grid, player, turns } = world;
  const rule = `   ${"-".repeat(grid.width * 5 + 1)}`;
  const draw = (cells: Cell[], line: number) => `|${cells.map((cell) => drawCell(world, cell, line)).join("|")}|`;
  const vehicle = label(player.vehicle) + (player.turnsLeft === null ? "" : ` (${player.turnsLeft} left)`);
  return [
    `     ${Array.from(COLUMNS.slice(0, grid.width)).join("    ")}`,
    rule,
    ...rowsOf(grid).flatMap((cells, row) => [
      `${String(row + 1).padStart(2)} ${draw(cells, 0)}`,
      `   ${draw(cells, 1)}`,
      rule,
    ]),
    `Lives ${player.lives}   Score ${turns}   ${label(player.weapon)}   ${vehicle}`,
  ];
}

/** How to play, with the pieces of this world's edition. */
export function help({ edition }: World): string[] {
  const { colonies, items } = ODDS[edition];
  const species = SPECIES_NAMES.filter((name) => name in colonies);
  const inPlay = (item: Item) => item === "hand" || item === "foot" || item in items;
  return [
    `You are ${PLAYER}, and attack the colony wherever you arrive. A colony of ${CAPACITY} that breeds`,
    "costs you a life. Type a territory, such as b2, to go there, or Enter to stay.",
    ...WEAPON_NAMES.filter(inPlay).map((weapon) => {
      const blows = species.map((name) => `${WEAPONS[weapon].removes[name] ?? 0} ${SPECIES[name].icon}`);
      return `  ${iconOf(weapon)} ${weapon.padEnd(11)} removes ${blows.join("  ")}`;
    }),
    ...VEHICLE_NAMES.filter(inPlay).map((vehicle) => {
      const { icon, reach, turns } = VEHICLES[vehicle];
      return `  ${icon} ${vehicle.padEnd(11)} ${describeReach(reach)}${turns === null ? "" : `, for ${turns} turns`}`;
    }),
  ];
}
