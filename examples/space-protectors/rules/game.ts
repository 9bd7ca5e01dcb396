import { Chance, type Game, type Outcome } from "monopoly-accept/kit";
import { collide } from "./collisions.js";
import { moveField } from "./field.js";
import { invariants } from "./invariants.js";
import type { Action, Change, Event, Refusal, Setup, Ship, State } from "./model.js";
import { CONTROLS, isOver, PLAYERS } from "./model.js";
import { parametersWith } from "./parameters.js";
import { progress, settle } from "./scoring.js";
import { countDown, moveShip, newShip, refusalOfControl, useControl } from "./ships.js";

function createGame(setup: Setup): State {
  if (!Number.isSafeInteger(setup.seed)) throw new RangeError("seed must be a whole number");
  const parameters = parametersWith(setup.parameters);
  return {
    parameters,
    chance: new Chance(setup.seed).position,
    level: 1,
    crystalsLeft: parameters.crystalsPerLevel,
    ships: { blue: newShip("blue", parameters), orange: newShip("orange", parameters) },
    beams: [],
    field: null,
    nextId: 1,
  };
}

function eachShip(state: State, change: (ship: Ship) => Ship): State {
  return { ...state, ships: { blue: change(state.ships.blue), orange: change(state.ships.orange) } };
}

/** A sixtieth of a second: everything moves, and then each collision is settled. */
function step(before: State): Change {
  const moved = moveField(eachShip(before, (ship) => moveShip(ship, before.parameters)));
  const collided = collide(moved.state);
  const events = [...moved.events];
  let state = eachShip(collided.state, countDown);
  for (const collision of collided.collisions) {
    const settled = settle(state, collision);
    events.push(collision, ...settled.events);
    state = settled.state;
  }
  const end = progress(state);
  return { state: end.state, events: [...events, ...end.events] };
}

/** The one source of legality, for both `reduce` and `legalActions`. */
function refusalOf(state: State, action: Action): Refusal | undefined {
  if (isOver(state)) return "gameOver";
  if (action.type === "step") return undefined;
  if (!CONTROLS.includes(action.type) || !PLAYERS.includes(action.player)) return "unknownAction";
  return refusalOfControl(state.ships[action.player], action.type);
}

function reduce(state: State, action: Action): Outcome<State, Event, Refusal> {
  const error = refusalOf(state, action);
  if (error) return { ok: false, error };
  return { ok: true, ...(action.type === "step" ? step(state) : useControl(state, action.player, action.type)) };
}

const ACTIONS: readonly Action[] = [
  { type: "step" },
  ...PLAYERS.flatMap((player) => CONTROLS.map((type) => ({ type, player }))),
];

export const game: Game<Setup, State, Action, Event, Refusal> = {
  createGame,
  reduce,
  legalActions: (state) => ACTIONS.filter((action) => !refusalOf(state, action)),
  invariants,
};

/** Tries the controls that are held down, passing over those that are not ready, and then takes a step. */
export function playStep(state: State, held: readonly Action[]): Change {
  const events: Event[] = [];
  for (const action of [...held, { type: "step" } as const]) {
    const outcome = reduce(state, action);
    if (!outcome.ok) continue;
    state = outcome.state;
    events.push(...outcome.events);
  }
  return { state, events };
}
