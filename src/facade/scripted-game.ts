import type { Action } from "../engine/actions.js";
import type { GameEvent } from "../engine/events.js";
import type { MonopolyStep } from "../engine/invariants/index.js";
import type { Refusal } from "../engine/refusals.js";
import type { GameState, Seat, Throw } from "../engine/state.js";
import type { MonopolyGame } from "../engine/variant.js";
import { Chance } from "../kit/chance.js";
import type { Coverage } from "./coverage.js";

const MOST_CHANCES = 10_000;

/**
 * A game as scripts see it. Where the throw ends the turn and nothing is auctioned, a script never declines a deed: it
 * plays on as if it had, and `buy` reaches back. So there are two states, and the second follows from the first.
 */
export class ScriptedGame {
  readonly engine: MonopolyGame;
  /** Where the engine really stands, perhaps with a deed on offer. */
  actual: GameState;
  /** What queries and the next move go by: `actual`, with such a deed declined. */
  state: GameState;
  /** What the last move did. */
  events: readonly GameEvent[] = [];
  /** What the last command that changed the game did, be it a move or staging. */
  steps: readonly MonopolyStep[] = [];
  lastThrower: Seat | undefined;
  /** Throws for rent that a script has set. Without one, the dice of the last `rollDice` are repeated. */
  readonly rentThrows: Throw[] = [];
  readonly #coverage: Coverage | undefined;
  /** What declining the open offer would do. It has happened only once the script plays on from there. */
  #declining: readonly MonopolyStep[] = [];
  #chancesTaken = 0;

  /** `start` must have manual dice. */
  constructor(engine: MonopolyGame, start: GameState, coverage?: Coverage) {
    this.#coverage = coverage;
    this.engine = engine;
    this.actual = this.state = start;
  }

  /** A copy to try commands on. */
  fork(): ScriptedGame {
    return Object.assign(new ScriptedGame(this.engine, this.actual), this, { rentThrows: [...this.rentThrows] });
  }

  /** Plays a move that leaves an open offer behind. `dice` go with a `roll`. */
  move(action: Action, dice?: Throw): Refusal | undefined {
    return this.#play(this.state, dice ? [{ type: "queueDice", throws: [dice] }, action] : [action]);
  }

  /** Plays an action on the open offer itself. */
  answerOffer(action: Action): Refusal | undefined {
    return this.#play(this.actual, [action]);
  }

  /** Plays an action and leaves an open offer open, unless the action is possible only once that is declined. */
  interject(action: Action): Refusal | undefined {
    const refusal = this.answerOffer(action);
    return refusal && this.state !== this.actual ? this.move(action) : refusal;
  }

  /** All the actions take effect, or none. */
  #play(from: GameState, actions: Action[]): Refusal | undefined {
    const steps = this.#stepsOf(from, actions);
    if (!Array.isArray(steps)) return steps;
    const state = steps.at(-1)?.after ?? from;
    this.#coverage?.played(from === this.actual ? steps : [...this.#declining, ...steps], this.engine);
    for (const { action } of steps) if (action.type === "roll") this.lastThrower = action.player;
    this.steps = steps;
    if (steps.some(({ action }) => "player" in action)) this.events = steps.flatMap(({ events }) => events);
    this.actual = state;
    this.state = this.#declined(state);
    return undefined;
  }

  /** Some actions, and whatever a referee must then tell. */
  #stepsOf(state: GameState, actions: Action[]): MonopolyStep[] | Refusal {
    const steps: MonopolyStep[] = [];
    for (let action = actions.shift(); action; action = actions.shift() ?? this.#chance(state)) {
      const result = this.engine.reduce(state, action);
      if (!result.ok) return result.error;
      steps.push({ before: state, action, events: result.events, after: result.state });
      if (steps.length > MOST_CHANCES)
        throw new Error("A plug-in takes one chance after another, and seems to loop for ever");
      ({ state } = result);
    }
    return steps;
  }

  #chance({ phase, turn, secrets }: GameState): Action | undefined {
    if (phase.type === "plugin" && phase.byChance) {
      const chance = new Chance({ seed: ~secrets.generator.seed, drawn: this.#chancesTaken++ });
      return { type: "forceChance", outcome: chance.pick(phase.data) as string };
    }
    const dice = phase.type === "dice" ? (this.rentThrows.shift() ?? turn.dice) : null;
    return dice ? { type: "supplyDice", dice } : undefined;
  }

  /** A plug-in's further move can bring a second offer. */
  #declined(state: GameState): GameState {
    this.#declining = [];
    while (state.phase.type === "purchase" && !state.rules.explicitEndTurn && !state.rules.auctions) {
      const steps = this.#stepsOf(state, [{ type: "decline", player: state.phase.player }]);
      if (!Array.isArray(steps) || this.#declining.length > MOST_CHANCES) break;
      this.#declining = [...this.#declining, ...steps];
      state = steps.at(-1)?.after ?? state;
    }
    return state;
  }
}
