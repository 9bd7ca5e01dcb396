import type { Json } from "../kit/json.js";
import type { PlayerAction } from "./actions.js";
import type { GameEvent } from "./events.js";
import type { Check } from "./refusals.js";
import type { Payment, Situation } from "./state.js";

/** Where a variant's code meets the engine. */
export interface Hooks {
  readonly amount: ((payment: Payment, game: Situation) => number) | undefined;
  readonly forbid: ((action: PlayerAction, game: Situation) => Check) | undefined;
  readonly remember: ((memo: Json, event: GameEvent) => Json) | undefined;
}

export const NO_HOOKS: Hooks = { amount: undefined, forbid: undefined, remember: undefined };
