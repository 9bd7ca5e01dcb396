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

/** The move, if the game would take it. Wishes chain with `??`, the dearest first. */
export function ifLegal(view: GameView, engine: Engine, action: PlayerAction): PlayerAction | undefined {
  return engine.checkAction(view, action) ? undefined : action;
}
