import * as z from "zod/mini";
import type { Action } from "../engine/actions.js";
import type { GameEvent } from "../engine/events.js";
import { readSetup, type Setup } from "../engine/setup.js";
import type { GameState } from "../engine/state.js";
import { plainGame, type GameSource, type MonopolyGame } from "../engine/variant.js";
import type { Step } from "../kit/contract.js";
import type { Json } from "../kit/json.js";
import { InputError } from "../rules/input-error.js";
import { parseJson } from "../rules/json-text.js";
import { describeError } from "../text/describe.js";
import { seal, unseal, within } from "./envelope.js";
import { fields, parse } from "./schema.js";
import { restoreRules } from "./stored-rules.js";

/** A game kept as how it began and each action that was accepted, the referee's included. It is plain JSON. */
export interface GameRecord {
  readonly setup: Setup;
  readonly actions: readonly Action[];
}

/**
 * The state that a record comes to.
 *
 * @param game The variant that it was played under, if any. Rules in the set-up come before the game's own.
 * @throws {@link InputError} for a bad set-up, or naming the first action that is refused by its index.
 */
export function replay<Memo extends Json = Json>(
  record: GameRecord,
  game?: MonopolyGame<Memo> | GameSource,
): GameState<Memo> {
  const steps = replaySteps(record, game);
  for (;;) {
    const next = steps.next();
    if (next.done) return next.value as GameState<Memo>;
  }
}

/** As `replay`, one action at a time, each with its events and the states before and after it. */
export function* replaySteps(
  record: GameRecord,
  game?: GameSource,
): Generator<Step<GameState, Action, GameEvent>, GameState, undefined> {
  const engine = plainGame(game);
  checkOutline(record);
  let state = within("record", "setup", () => engine.createGame(record.setup));
  for (const [index, action] of record.actions.entries()) {
    const result = engine.reduce(state, action);
    if (!result.ok) {
      const message = `${JSON.stringify(action.type)} is refused: ${describeError(result.error, state, { plugins: engine.plugins })}`;
      throw new InputError("record", [{ path: `actions[${index}]`, message }]);
    }
    yield { before: state, action, events: result.events, after: result.state };
    state = result.state;
  }
  return state;
}

/**
 * A record as versioned JSON text, which every later release replays. The rules are written out in whole.
 *
 * @param game As for `replay`. It gives the rules where the set-up names none.
 * @throws {@link InputError} for a bad set-up.
 */
export function saveRecord(record: GameRecord, game?: GameSource): string {
  const engine = plainGame(game);
  checkOutline(record);
  const { setup, actions } = record;
  const { rules } = within("record", "setup", () => engine.createGame(setup));
  return seal("record", { setup: { ...setup, rules }, actions });
}

/**
 * The record in a text. Whether its plug-ins are there and its actions legal depends on the game, and is left to `replay`.
 *
 * @throws {@link InputError} with the cause, if the text is damaged, or is a newer release's.
 */
export function loadRecord(text: string): GameRecord {
  return readRecord(unseal("record", parseJson(text, "record")));
}

/** `loadRecord` for what a record of the present version holds. */
export function readRecord(record: unknown): GameRecord {
  checkOutline(record);
  const setup = { ...record.setup, rules: within("record", "setup.rules", () => restoreRules(record.setup.rules)) };
  within("record", "setup", () => readSetup(setup));
  return { setup, actions: record.actions };
}

function checkOutline(record: unknown): asserts record is GameRecord {
  parse(fields({ setup: z.looseObject({}), actions: z.array(z.looseObject({ type: z.string() })) }), record, "record");
}
