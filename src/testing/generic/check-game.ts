import fc from "fast-check";
import type { Chance } from "../../kit/chance.js";
import type { Game, Invariant, Step } from "../../kit/contract.js";
import { Counterexample } from "./counterexample.js";
import { type CheckOptions, type CheckReport, explore } from "./explore.js";
import { Judge } from "./judge.js";
import { shrink } from "./shrink.js";

/** What `checkGame` takes. */
export interface CheckGameOptions<Setup, State, Action, Event> extends CheckOptions {
  /** What each game is created from. */
  readonly setups: fc.Arbitrary<Setup>;
  /** With it, a game that is not over must offer an action, and one that is over must offer none. */
  readonly isOver?: (state: State) => boolean;
  /** Steers play. Without it, each legal action is as likely as the next. */
  readonly choose?: (state: State, legal: readonly Action[], chance: Chance) => Action;
  /** Actions to try besides the legal ones. Whichever `reduce` accepts must keep the invariants too. */
  readonly actions?: fc.Arbitrary<Action>;
  /** Sees each step, to count what the games reach. */
  readonly onStep?: (step: Step<State, Action, Event>) => void;
}

const STRAY_ACTIONS = 500;
const STRAY_SHARE = 0.25;

/**
 * Plays random games of any reducer that meets `/kit`'s contract, on frozen states. It checks the game's invariants at
 * each step, and on some that listed actions are accepted and that a state plays the same after conversion to JSON and back.
 *
 * @throws {@link Counterexample} with the shortest failing game that it could find.
 */
export function checkGame<Setup, State, Action, Event>(
  game: Game<Setup, State, Action, Event, unknown>,
  options: CheckGameOptions<NoInfer<Setup>, NoInfer<State>, NoInfer<Action>, NoInfer<Event>>,
): CheckReport {
  const { setups, isOver, choose, onStep, seed = 0 } = options;
  const liveness: Invariant<State, Action, Event> = {
    name: "thereIsAWayForward",
    state(state) {
      if (!isOver || isOver(state) === (game.legalActions(state).length === 0)) return true;
      return isOver(state) ? "the game is over, but offers an action" : "the game is not over, but offers no action";
    },
  };
  const strays = options.actions ? fc.sample(options.actions, { seed, numRuns: STRAY_ACTIONS }) : [];

  function next(state: State, chance: Chance): Action[] {
    const legal = game.legalActions(state);
    if (legal.length === 0) return [];
    const chosen = choose ? choose(state, legal, chance) : chance.pick(legal);
    return strays.length > 0 && chance.fraction() < STRAY_SHARE ? [chance.pick(strays), chosen] : [chosen];
  }

  const judge = new Judge(game, [liveness]);
  const { failure, ...checked } = explore(judge, { setups, next, onStep }, options);
  if (!failure) return checked;
  const { violation, warnings, ...record } = shrink(judge, failure);
  const { invariant, message: reason } = violation;
  throw new Counterexample({ invariant, reason, seed, record, script: undefined, warnings });
}
