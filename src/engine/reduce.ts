import type { Outcome } from "../kit/contract.js";
import type { Action, PlayerAction } from "./actions.js";
import { actionsOf, play, refusalOf } from "./core/dispatch.js";
import { Draft } from "./core/draft.js";
import type { GameEvent } from "./events.js";
import type { Hooks } from "./hooks.js";
import { lackOfPlugins } from "./plugins/lack.js";
import type { Refusal } from "./refusals.js";
import type { GameState, Seat, Situation } from "./state.js";

/** What `reduce` gives: `{ ok: true, state, events }` or `{ ok: false, error }`. */
export type Result = Outcome<GameState, GameEvent, Refusal>;

/**
 * Plays one action, and all that follows from it up to the next decision. The old state stays valid, and the new one
 * shares its untouched parts. Whatever is handed in as an action, this does not throw. It has no plug-ins, and refuses a
 * state whose rules name one.
 */
export function reduce(state: GameState, action: Action): Result {
  return state.rules.plugins ? { ok: false, error: lackOfPlugins(state.rules) } : reduceWith(undefined, state, action);
}

export function reduceWith(hooks: Hooks | undefined, state: GameState, action: Action): Result {
  const draft = new Draft(state, hooks);
  const error = play(draft, action);
  return error ? { ok: false, error } : { ok: true, state: draft.state, events: draft.events };
}

/** Why `reduce` would refuse an action, or `undefined` if it would not. */
export function checkAction(game: Situation, action: Action): Refusal | undefined {
  return game.rules.plugins ? lackOfPlugins(game.rules) : refusalOf(game, action, undefined);
}

/**
 * What a player may do now; without one, what those awaited may do. The first is always a way forward, and resigning
 * comes last. Bids and trades are endless, so a few examples stand for them: see `bidRange` and `tradable`.
 */
export function legalActions(game: Situation, player?: Seat): PlayerAction[] {
  return game.rules.plugins ? [] : actionsOf(game, player, undefined);
}
