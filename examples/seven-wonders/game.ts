import { Chance, type Game, type Outcome } from "monopoly-accept/kit";
import { CARDS } from "./cards.js";
import { invariants } from "./invariants.js";
import { type Action, type Event, nextStep, PLAYERS, type Refusal, type Setup, type Table } from "./model.js";
import { steps } from "./steps.js";

/** An empty table, with every card still in the box. */
export function createGame({ players, seed }: Setup): Table {
  if (!Number.isInteger(players) || players < PLAYERS.fewest || players > PLAYERS.most) {
    throw new RangeError(`7 Wonders is for ${PLAYERS.fewest} to ${PLAYERS.most} players`);
  }
  if (!Number.isSafeInteger(seed)) throw new RangeError("The seed must be a whole number");
  return {
    chance: new Chance(seed).position,
    stepsDone: 0,
    players: Array.from({ length: players }, () => ({ wonder: null, coins: { 1: 0, 3: 0 }, hand: [] })),
    decks: { 1: [], 2: [], 3: [] },
    guilds: [],
    bank: null,
    reserve: null,
    box: CARDS,
  };
}

export function reduce(table: Table, action: Action): Outcome<Table, Event, Refusal> {
  const next = nextStep(table);
  if (!next) return { ok: false, error: { code: "alreadyPrepared" } };
  if (action.type !== next) return { ok: false, error: { code: "outOfOrder", next } };

  const chance = new Chance(table.chance);
  const result = steps[next](table, chance, "names" in action ? action.names : undefined);
  if ("code" in result) return { ok: false, error: result };
  const { events, ...changes } = result;
  return { ok: true, state: { ...table, ...changes, chance: chance.position, stepsDone: table.stepsDone + 1 }, events };
}

export function legalActions(table: Table): Action[] {
  const type = nextStep(table);
  return type ? [{ type }] : [];
}

export const sevenWonders: Game<Setup, Table, Action, Event, Refusal> = {
  createGame,
  reduce,
  legalActions,
  invariants,
};
