import type { Invariant } from "monopoly-accept/kit";
import { CAPACITY, LIVES, VEHICLES } from "./catalogue.js";
import { cellsOf } from "./grid.js";
import type { Action, Event, World } from "./model.js";

const count = (events: readonly Event[], type: Event["type"]) => events.filter((event) => event.type === type).length;

function population({ colonies }: World, species: string): number {
  return Object.values(colonies).reduce((sum, colony) => sum + (colony.species === species ? colony.size : 0), 0);
}

export const invariants: readonly Invariant<World, Action, Event>[] = [
  {
    name: "everythingIsOnTheGrid",
    state({ grid, player, colonies, items }) {
      const cells = new Set(cellsOf(grid));
      return [player.at, ...Object.keys(colonies), ...Object.keys(items)].every((cell) => cells.has(cell));
    },
  },
  {
    name: "coloniesHoldOneToThree",
    state: ({ colonies }) => Object.values(colonies).every(({ size }) => size >= 1 && size <= CAPACITY),
  },
  {
    name: "eachExpansionCostsALife",
    state: ({ player }) => player.lives >= 0 && player.lives <= LIVES,
    step: ({ before, after, events }) => before.player.lives - after.player.lives === count(events, "expanded"),
  },
  {
    name: "eachTurnScoresAPoint",
    step: ({ before, action, after }) => after.turns - before.turns === (action.type === "endTurn" ? 1 : 0),
  },
  {
    name: "onlyFullColoniesExpand",
    step: ({ before, events }) =>
      events.every((event) => event.type !== "expanded" || before.colonies[event.from]?.size === CAPACITY),
  },
  {
    name: "vehiclesWearOut",
    state({ player: { vehicle, turnsLeft } }) {
      const { turns } = VEHICLES[vehicle];
      return turns === null ? turnsLeft === null : turnsLeft !== null && turnsLeft >= 1 && turnsLeft <= turns;
    },
    step: ({ before, action, after }) =>
      action.type !== "move" || (after.player.turnsLeft ?? 0) === (before.player.turnsLeft ?? 1) - 1,
  },
  {
    name: "onlyTheSwordKillsDragons",
    step({ before, action, after }) {
      const killed = population(before, "dragon") - population(after, "dragon");
      const most = action.type === "move" && before.player.weapon === "sword" ? 1 : 0;
      return killed <= most || `${killed} died, and the player held the ${before.player.weapon}`;
    },
  },
  {
    name: "itemsLieUntilTaken",
    step({ before, after, events }) {
      const added = events.filter((event) => event.type === "itemAppeared" && event.replaced === null).length;
      return Object.keys(after.items).length === Object.keys(before.items).length + added - count(events, "took");
    },
  },
];
