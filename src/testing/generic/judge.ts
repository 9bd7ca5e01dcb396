import type { Game, Invariant, Step } from "../../kit/contract.js";
import { deepFreeze } from "../../kit/json.js";
import { contractInvariants, firstViolation, type Violation } from "../../kit/violation.js";

/** A game as its set-up and actions. */
export interface Playthrough<Setup, Action> {
  readonly setup: Setup;
  readonly actions: readonly Action[];
}

/** A game that ends, with its last action, in a broken invariant. */
export interface Failure<Setup, Action> extends Playthrough<Setup, Action> {
  readonly violation: Violation;
}

/** What an action came to. With neither field, it was refused or passed over. */
interface Ruling<State, Action, Event> {
  readonly step?: Step<State, Action, Event>;
  readonly violation?: Violation;
}

/** Plays a game's actions on frozen states, and rules on each. */
export class Judge<Setup, State, Action, Event> {
  readonly game: Game<Setup, State, Action, Event, unknown>;
  readonly #usual: readonly Invariant<State, Action, Event>[];
  readonly #all: readonly Invariant<State, Action, Event>[];
  readonly #excuses: (action: Action, violation: Violation) => boolean;

  /** @param excuses Whether an action that breaks an invariant is to be passed over, as one that play could never bring. */
  constructor(
    game: Game<Setup, State, Action, Event, unknown>,
    further: readonly Invariant<State, Action, Event>[],
    excuses: (action: Action, violation: Violation) => boolean = () => false,
  ) {
    const idle = game.invariants.find(({ state, step }) => !state && !step);
    if (idle) throw new TypeError(`The invariant ${idle.name} needs a state or a step function`);
    this.game = game;
    this.#usual = [...game.invariants, ...further];
    this.#all = [...this.#usual, ...contractInvariants(game)];
    this.#excuses = excuses;
  }

  start(setup: Setup): State {
    return deepFreeze(this.game.createGame(setup));
  }

  inspect(state: State): Violation | undefined {
    return firstViolation(this.#all, state);
  }

  /** @param thorough Whether to check the contract's costly invariants too. */
  play(before: State, action: Action, thorough: boolean): Ruling<State, Action, Event> {
    let outcome;
    try {
      outcome = this.game.reduce(before, deepFreeze(action));
    } catch (error) {
      return { violation: violationByThrowing(error) };
    }
    if (!outcome.ok) return {};
    const step = { before, action, events: outcome.events, after: deepFreeze(outcome.state) };
    const violation = firstViolation(thorough ? this.#all : this.#usual, step.after, step);
    if (!violation) return { step };
    return this.#excuses(action, violation) ? {} : { step, violation };
  }

  /** The steps of a playthrough, up to and with the first that breaks an invariant. Refused actions are passed over. */
  *steps({ setup, actions }: Playthrough<Setup, Action>): Generator<Step<State, Action, Event>> {
    let state = this.start(setup);
    for (const action of actions) {
      const { step, violation } = this.play(state, action, false);
      if (step) yield step;
      if (violation) return;
      state = step?.after ?? state;
    }
  }

  /** The playthrough, cut down to what it takes, if the first invariant that it breaks is this one. */
  reproduce({ setup, actions }: Playthrough<Setup, Action>, invariant: string): Failure<Setup, Action> | undefined {
    const thorough =
      !this.#usual.some(({ name }) => name === invariant) && this.#all.some(({ name }) => name === invariant);
    let state = this.start(setup);
    let violation = this.inspect(state);
    const played: Action[] = [];
    for (const action of actions) {
      if (violation) break;
      const ruling = this.play(state, action, thorough);
      if (ruling.step ?? ruling.violation) played.push(action);
      state = ruling.step?.after ?? state;
      ({ violation } = ruling);
    }
    return violation?.invariant === invariant ? { setup, actions: played, violation } : undefined;
  }
}

/** How V8, SpiderMonkey and JavaScriptCore speak of a write to a frozen object. */
const FROZEN = /read.?only|not extensible|non-configurable|cannot (?:add|delete|remove|define)/i;

const [CHANGES_INPUT, THROWS] = ["inputIsNeverChanged", "reduceDoesNotThrow"];

/** The invariants that are broken by an action that has no step. */
export const BROKEN_BY_THROWING = [CHANGES_INPUT, THROWS];

function violationByThrowing(error: unknown): Violation {
  return error instanceof TypeError && FROZEN.test(error.message)
    ? { invariant: CHANGES_INPUT, message: `reduce wrote to its state or action: ${error.message}` }
    : { invariant: THROWS, message: `reduce threw ${String(error)}` };
}
