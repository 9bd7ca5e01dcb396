import type { PlayerAction } from "../engine/actions.js";
import type { GameView, Seat } from "../engine/state.js";
import type { MonopolyGame } from "../engine/variant.js";
import type { Chance } from "../kit/chance.js";

/** What a bot may ask of the game that it plays, a variant's own rules included. */
export type Engine = Pick<MonopolyGame, "checkAction" | "legalActions" | "plugins" | "rentFor">;

/**
 * A computer player. It is called only when the game waits for its seat, and gives one legal move. Whatever it leaves
 * to luck it draws from `chance`, so that a seed gives the same game again. A view that a bot has seen must never change.
 */
export type Bot = (view: GameView, seat: Seat, chance: Chance, engine: Engine) => PlayerAction;

/**
 * A computer player that may answer with a promise, which only a table waits for. Every `Bot` is one. `engine.signal` is
 * aborted once the answer is no longer wanted: the time is up, or the game has changed.
 */
export type AsyncBot = (
  view: GameView,
  seat: Seat,
  chance: Chance,
  engine: Engine & {
    /** An `AbortSignal`, found so that a program with neither the DOM's types nor Node's still compiles. */
    readonly signal: typeof globalThis extends { AbortSignal: { prototype: infer Own } }
      ? Own
      : { readonly aborted: boolean };
  },
) => PlayerAction | PromiseLike<PlayerAction>;

/** The move, if the game would take it. Wishes chain with `??`, the dearest first. */
export function ifLegal(view: GameView, engine: Engine, action: PlayerAction): PlayerAction | undefined {
  return engine.checkAction(view, action) ? undefined : action;
}
