import { commandFor, defineFacade, param } from "monopoly-accept/script";
import { CAPACITY, type Item, SPECIES_NAMES, type SpeciesName, VEHICLE_NAMES, WEAPON_NAMES } from "./catalogue.js";
import { createGame, reachable, reduce } from "./game.js";
import { type Cell, cellsOf } from "./grid.js";
import type { Arrival, Luck } from "./luck.js";
import { type Action, type Event, isOver, type World } from "./model.js";
import { describe, drawWorld, REFUSALS } from "./text.js";

/** What a script has dictated for the end of this turn. */
interface Orders {
  colony?: Arrival<SpeciesName>;
  item?: Arrival<Item>;
  breeding?: readonly Cell[];
  destinations?: readonly Cell[];
}

interface Session {
  world?: World;
  /** Left out in a seeded game, where the odds decide. */
  orders?: Orders;
  events: readonly Event[];
}

function worldOf({ world }: Session): World {
  if (!world) throw new Error("There is no game yet");
  return world;
}

function ordersOf(session: Session): Orders {
  worldOf(session);
  if (!session.orders) throw new Error("A seeded game takes no orders");
  return session.orders;
}

function territory(session: Session, name: string): Cell {
  if (!cellsOf(worldOf(session).grid).includes(name)) throw new Error(REFUSALS.noSuchTerritory);
  return name;
}

/** Luck in which nothing happens but what was ordered. A creature with no orders takes the first way open to it. */
function dictated({ colony, item, breeding = [], destinations = [] }: Orders): Luck {
  const waiting = [...destinations];
  return {
    newColony: () => colony,
    newItem: () => item,
    breeds: (at) => breeding.includes(at),
    destination(options) {
      const to = waiting.shift() ?? options[0];
      if (to === undefined || !options.includes(to)) throw new Error(`It can only expand to ${options.join(", ")}`);
      return to;
    },
  };
}

function act(session: Session, action: Action): void {
  const outcome = reduce(worldOf(session), action, session.orders && dictated(session.orders));
  if (!outcome.ok) throw new Error(REFUSALS[outcome.error]);
  if (action.type === "endTurn" && session.orders) {
    const expansions = outcome.events.filter(({ type }) => type === "expanded").length;
    const unused = session.orders.destinations?.slice(expansions) ?? [];
    if (unused.length > 0) throw new Error(`No colony is left to expand to ${unused.join(", ")}`);
    session.orders = {};
  }
  session.world = outcome.state;
  session.events = outcome.events;
}

const command = commandFor<Session>();
const query = (doc: string, read: (world: World) => unknown) => command({ doc, run: (s) => read(worldOf(s)) });

const AT = param.text("at", "A territory, such as b2.");
const SPECIES = param.oneOf("species", SPECIES_NAMES, "Which plague.");
const ITEM = param.oneOf("item", [...WEAPON_NAMES, ...VEHICLE_NAMES], "A weapon or a vehicle.");

const playing = {
  createGame: command({
    doc: "Starts a game. Without a seed, chance does only what the script orders.",
    params: [
      param.integer("width", "How many columns."),
      param.integer("height", "How many rows."),
      param.optional(param.integer("seed", "Lets the classic odds decide.")),
    ],
    run(session, width, height, seed) {
      session.world = createGame({ width, height, seed: seed ?? 0, edition: "classic" });
      session.orders = seed === undefined ? {} : undefined;
      session.events = [];
    },
  }),
  move: command({ doc: "Moves, and attacks.", params: [AT], run: (s, to) => act(s, { type: "move", to }) }),
  take: command({ doc: "Takes the item that lies here.", run: (s) => act(s, { type: "take" }) }),
  endTurn: command({
    doc: "Ends the turn. A player who has not moved stays, and attacks there.",
    run(session) {
      const { hasMoved, player } = worldOf(session);
      if (!hasMoved) act(session, { type: "move", to: player.at });
      act(session, { type: "endTurn" });
    },
  }),
};

const staging = {
  placeColony: command({
    doc: "Puts a colony in a territory, as if it had been founded in the last turn.",
    params: [AT, SPECIES, param.integer("size", "How many creatures.")],
    run(session, at, species, size) {
      if (size < 1 || size > CAPACITY) throw new Error(`A colony holds 1 to ${CAPACITY}`);
      const world = worldOf(session);
      const colony = { species, size, founded: world.turns };
      session.world = { ...world, colonies: { ...world.colonies, [territory(session, at)]: colony } };
    },
  }),
  placeItem: command({
    doc: "Puts an item in a territory.",
    params: [AT, ITEM],
    run(session, at, item) {
      const world = worldOf(session);
      session.world = { ...world, items: { ...world.items, [territory(session, at)]: item } };
    },
  }),
  orderColony: command({
    doc: "Has chance bring a colony at the end of this turn.",
    params: [AT, SPECIES],
    run: (s, at, name) => void (ordersOf(s).colony = { name, at: territory(s, at) }),
  }),
  orderItem: command({
    doc: "Has chance bring an item at the end of this turn.",
    params: [AT, ITEM],
    run: (s, at, name) => void (ordersOf(s).item = { name, at: territory(s, at) }),
  }),
  orderBreeding: command({
    doc: "Names the territories where creatures that breed by chance do so this turn.",
    params: [param.list("at", "The territories.")],
    run: (s, cells) => void (ordersOf(s).breeding = cells.map((at) => territory(s, at))),
  }),
  orderExpansions: command({
    doc: "Says where this turn's expansions go.",
    params: [param.list("to", "One territory for each, in the reading order of the colonies that expand.")],
    run: (s, cells) => void (ordersOf(s).destinations = cells.map((to) => territory(s, to))),
  }),
};

const asking = {
  getPosition: query("Where the player is.", ({ player }) => player.at),
  getLives: query("The lives left.", ({ player }) => player.lives),
  getScore: query("The turns finished.", ({ turns }) => turns),
  getWeapon: query("The player's weapon.", ({ player }) => player.weapon),
  getVehicle: query("The player's vehicle.", ({ player }) => player.vehicle),
  getTurnsLeft: query("The turns that the vehicle has left, or null on foot.", ({ player }) => player.turnsLeft),
  getReachable: query("The territories within the player's reach.", reachable),
  isOver: query("Whether the last life is lost.", isOver),
  getColony: command({
    doc: 'A territory\'s colony, as in "2 ant", or "none".',
    params: [AT],
    run(session, at) {
      const colony = worldOf(session).colonies[territory(session, at)];
      return colony ? `${colony.size} ${colony.species}` : "none";
    },
  }),
  getItem: command({
    doc: 'A territory\'s item, or "none".',
    params: [AT],
    run: (s, at) => worldOf(s).items[territory(s, at)] ?? "none",
  }),
  getNews: command({ doc: "What the last action did, in words.", run: (s) => s.events.map(describe).join(" ") }),
};

export default () =>
  defineFacade<Session>({
    session: { events: [] },
    commands: { ...playing, ...staging, ...asking },
    explain: ({ world, events }) => (world ? [...drawWorld(world), ...events.map(describe)] : []),
  });
