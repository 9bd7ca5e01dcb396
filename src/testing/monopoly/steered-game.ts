import type { MonopolyStep } from "../../engine/invariants/index.js";
import type { GameState } from "../../engine/state.js";
import type { MonopolyGame } from "../../engine/variant.js";
import type { Chance } from "../../kit/chance.js";
import { stagedStart } from "./staging.js";
import { steeredMove } from "./steering.js";

/** The steps of a staged start, and then of up to so many steered moves. What the game refuses is passed over. */
export function steeredSteps(game: MonopolyGame, start: GameState, chance: Chance, moves: number): MonopolyStep[] {
  const steps: MonopolyStep[] = [];
  let state = start;
  for (let move = 0; move <= moves && state.phase.type !== "over"; move++) {
    for (const action of move === 0 ? stagedStart(state, chance) : steeredMove(game, state, chance)) {
      const result = game.reduce(state, action);
      if (!result.ok) continue;
      steps.push({ before: state, action, events: result.events, after: result.state });
      ({ state } = result);
    }
  }
  return steps;
}
