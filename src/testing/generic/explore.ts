import fc from "fast-check";
import { Chance } from "../../kit/chance.js";
import type { Step } from "../../kit/contract.js";
import type { Failure, Judge } from "./judge.js";

/** How much to check: the options that `checkGame` and `checkRules` share. */
export interface CheckOptions {
  /** Games to play; 100 if left out. */
  readonly runs?: number;
  /** The most actions in each, besides any that stage its start; 200 if left out. */
  readonly steps?: number;
  /** The same seed plays the same games. It is 0 if left out. */
  readonly seed?: number;
  /** Called after each game. */
  readonly onProgress?: (done: number, runs: number) => void;
}

/** How much was played, by a check in which everything held. */
export interface CheckReport {
  /** Games that were played. */
  readonly runs: number;
  /** Actions that were accepted, and checked. */
  readonly actions: number;
  /** The seed that plays these games again. */
  readonly seed: number;
}

/** How games are played. */
interface Plan<Setup, State, Action, Event> {
  readonly setups: fc.Arbitrary<Setup>;
  /** Actions to stage a start with. */
  readonly opening?: (state: State, chance: Chance) => readonly Action[];
  /** Actions to try next, in order, whether or not they are legal. None ends the game. */
  readonly next: (state: State, chance: Chance) => readonly Action[];
  readonly onStep?: (step: Step<State, Action, Event>) => void;
  /** Told of the failure before `onProgress` counts its game. */
  readonly onFailure?: (failure: Failure<Setup, Action>) => void;
}

/** The contract's costly invariants are checked on one step in so many. */
const THOROUGH_EVERY = 40;

/** Plays games until one breaks an invariant, or all are played. */
export function explore<Setup, State, Action, Event>(
  judge: Judge<Setup, State, Action, Event>,
  plan: Plan<Setup, State, Action, Event>,
  { runs = 100, steps = 200, seed = 0, onProgress }: CheckOptions,
): CheckReport & { readonly failure: Failure<Setup, Action> | undefined } {
  for (const [name, count] of Object.entries({ runs, steps })) {
    if (!Number.isSafeInteger(count) || count < 1) throw new RangeError(`${name} must be a whole number, 1 or more`);
  }
  if (!Number.isSafeInteger(seed)) throw new RangeError("seed must be a whole number");
  let played = 0;

  function playOut(setup: Setup, chance: Chance): Failure<Setup, Action> | undefined {
    const actions: Action[] = [];
    let state = judge.start(setup);
    const playAll = (batch: readonly Action[]) => {
      const before = state;
      for (const action of batch) {
        const { step, violation } = judge.play(state, action, (played + actions.length) % THOROUGH_EVERY === 0);
        if (step ?? violation) actions.push(action);
        if (violation) return violation;
        if (!step) continue;
        plan.onStep?.(step);
        state = step.after;
      }
      // A batch that got nowhere may have met a listed action that is refused.
      return state === before ? judge.inspect(state) : undefined;
    };

    let violation = judge.inspect(state) ?? playAll(plan.opening?.(state, chance) ?? []);
    const most = actions.length + steps;
    for (let tries = 0; !violation && actions.length < most && tries < steps; tries++) {
      const batch = plan.next(state, chance);
      if (batch.length === 0) break;
      violation = playAll(batch);
    }
    played += actions.length;
    return violation && { setup, actions, violation };
  }

  let done = 0;
  let failure: Failure<Setup, Action> | undefined;
  const property = fc.property(fc.noBias(plan.setups), fc.noBias(fc.nat()), (setup, playSeed) => {
    failure = playOut(setup, new Chance(playSeed));
    if (failure) plan.onFailure?.(failure);
    done++;
    onProgress?.(done, runs);
    return !failure;
  });
  const { failed, errorInstance } = fc.check(property, { numRuns: runs, seed, endOnFailure: true });
  // What is thrown outside `reduce` and the invariants, by `createGame` say, is the caller's to see as it is.
  if (failed && !failure) throw errorInstance;
  return { runs: done, actions: played, seed, failure };
}
