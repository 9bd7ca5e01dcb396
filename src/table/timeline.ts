import type { Action, PlayerAction } from "../engine/actions.js";
import { nthThrow } from "../engine/dice.js";
import type { GameEvent } from "../engine/events.js";
import type { Refusal } from "../engine/refusals.js";
import { waitingFor } from "../engine/seats.js";
import type { Setup } from "../engine/setup.js";
import type { GameState, Seat, Throw } from "../engine/state.js";
import type { MonopolyGame } from "../engine/variant.js";
import { Chance, type ChancePosition } from "../kit/chance.js";
import { DECK_NAMES } from "../rules/cards.js";

/** A game as far as it has come. */
export interface Progress {
  readonly state: GameState;
  /** How it began, unless it was opened from a bare state. */
  readonly setup: Setup | undefined;
  readonly actions: readonly Action[];
  /** Where the throws come from since an undo asked for new ones. */
  readonly newDice: ChancePosition | undefined;
}

export interface TimelineOptions {
  /** Answers each throw of a game with manual dice. */
  readonly throwDice?: () => Throw;
  /** Told each accepted action, the table's own included, before any subscriber hears of it. An undo is not told. */
  readonly onAction?: (action: Action) => void;
  /** How many decisions can be undone: 100 if left out. */
  readonly undoLimit?: number;
}

/** The moment before a person's move. */
interface Mark extends Pick<Progress, "state" | "newDice"> {
  readonly seat: Seat;
  readonly length: number;
}

/** Ways to say "I cannot". With nothing beside it but resigning, one of these is no decision. */
const FORMALITIES: readonly PlayerAction["type"][] = ["giveUp", "decline", "pass", "keepMortgage"];
const PHASES_WITH_FORMALITIES = ["debt", "purchase", "auction", "mortgagedDeed"];

/** The state, the actions that led to it, and the decisions to which it can go back. */
export class Timeline {
  state: GameState;
  readonly actions: Action[];
  newDice: ChancePosition | undefined;
  readonly #game: MonopolyGame;
  readonly #options: TimelineOptions;
  #marks: Mark[] = [];
  #events: GameEvent[] = [];
  #redeals = 0;

  constructor(game: MonopolyGame, { state, actions, newDice }: Progress, options: TimelineOptions) {
    this.#game = game;
    this.#options = options;
    this.state = state;
    this.actions = [...actions];
    this.newDice = newDice;
  }

  /** The events since the last call. */
  takeEvents(): GameEvent[] {
    return this.#events.splice(0);
  }

  /** Plays an action and the formalities that follow it. A `decider` can undo it. */
  play(action: Action, decider?: Seat): Refusal | undefined {
    const { state, newDice, actions } = this;
    const { length } = actions;
    const refusal = this.#game.checkAction(state, action);
    if (refusal) return refusal;
    if (action.type === "roll") this.#queueNewThrow();
    // A wrapped `reduce` may refuse what `checkAction` let through.
    const lateRefusal = this.#apply(action);
    if (lateRefusal) {
      this.#restore({ state, newDice, length });
      return lateRefusal;
    }
    if (decider !== undefined) {
      this.#marks.push({ seat: decider, state, newDice, length });
      if (this.#marks.length > (this.#options.undoLimit ?? 100)) this.#marks.shift();
    }
    this.settle();
    return undefined;
  }

  /** Goes on until somebody has a real choice. */
  settle(): void {
    for (let next = this.#formality(); next && !this.#apply(next);) next = this.#formality();
  }

  canRewind(isPerson: (seat: Seat) => boolean): boolean {
    return this.#marks.some(({ seat }) => isPerson(seat));
  }

  /** Goes back to before the last decision of a seat that a person still holds. */
  rewind(isPerson: (seat: Seat) => boolean): boolean {
    const index = this.#marks.findLastIndex(({ seat }) => isPerson(seat));
    const mark = this.#marks[index];
    if (!mark) return false;
    this.#marks.length = index;
    this.#restore(mark);
    return true;
  }

  /** Makes the throws and cards to come unlike any that were seen, by actions that a record can replay. */
  redeal(): void {
    for (const deck of DECK_NAMES) this.#apply({ type: "shuffleDeck", deck });
    const { seed, drawn } = this.state.secrets.generator;
    const source = new Chance({ seed: (seed ^ (this.newDice?.seed ?? 0)) + ++this.#redeals, drawn });
    this.newDice = { seed: source.below(2 ** 32), drawn: 0 };
  }

  #restore({ state, newDice, length }: Omit<Mark, "seat">): void {
    this.state = state;
    this.newDice = newDice;
    this.actions.length = length;
  }

  /** A queued throw cannot be taken out again, so each is queued only once its roll has been decided. */
  #queueNewThrow(): void {
    const { dice, manualDice } = this.state.secrets;
    if (!this.newDice || manualDice || dice.length > 0) return;
    const chance = new Chance(this.newDice);
    this.#apply({ type: "queueDice", throws: [nthThrow(chance.below(36))] });
    this.newDice = chance.position;
  }

  #apply(action: Action): Refusal | undefined {
    const result = this.#game.reduce(this.state, action);
    if (!result.ok) return result.error;
    this.#options.onAction?.(action);
    this.state = result.state;
    this.actions.push(action);
    this.#events.push(...result.events);
    return undefined;
  }

  #formality(): Action | undefined {
    const { state } = this;
    const { throwDice } = this.#options;
    if (state.phase.type === "dice") return throwDice && { type: "supplyDice", dice: throwDice() };
    if (!PHASES_WITH_FORMALITIES.includes(state.phase.type)) return undefined;
    for (const seat of waitingFor(state)) {
      const [only, other] = this.#game.legalActions(state, seat).filter(({ type }) => type !== "resign");
      if (only && !other && FORMALITIES.includes(only.type)) return only;
    }
    return undefined;
  }
}
