import type { Action } from "../engine/actions.js";
import { traitsOf } from "../engine/core/rulebook.js";
import type { GameEvent } from "../engine/events.js";
import { endlessLoop, STEP_BUDGET } from "../engine/plugins/guards.js";
import type { Refusal } from "../engine/refusals.js";
import { waitingFor } from "../engine/seats.js";
import type { Setup } from "../engine/setup.js";
import type { GameState, Seat } from "../engine/state.js";
import { nthThrow } from "../engine/turn/dice.js";
import type { MonopolyGame } from "../engine/variant.js";
import { Chance, type ChancePosition } from "../kit/chance.js";
import { DECK_NAMES } from "../rules/cards.js";
import type { TableOptions } from "./options.js";

/** A game as far as it has come. */
export interface Progress {
  readonly state: GameState;
  /** How it began, unless it was opened from a bare state. */
  readonly setup: Setup | undefined;
  readonly actions: readonly Action[];
  /** Where the throws come from since an undo asked for new ones. */
  readonly newDice: ChancePosition | undefined;
}

type TimelineOptions = Pick<TableOptions, "throwDice" | "takeChance" | "onAction" | "undoLimit">;

/** The moment before a person's move. */
interface Mark extends Pick<Progress, "state" | "newDice"> {
  readonly seat: Seat;
  readonly length: number;
}

/** Where a player may have nothing to do but decline. Listing their moves in the others would only cost time. */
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
  readonly #origin: () => GameState;
  /** The events of each action. They are replayed when they are first wanted, since most tables never want them. */
  #eventsByAction: (readonly GameEvent[])[] | undefined;
  #story: readonly GameEvent[] | undefined;

  constructor(game: MonopolyGame, { state, setup, actions, newDice }: Progress, options: TimelineOptions) {
    this.#game = game;
    this.#options = options;
    this.#origin = () => (setup ? game.createGame(setup) : state);
    this.state = state;
    this.actions = [...actions];
    this.newDice = newDice;
  }

  /** The events since the last call. */
  takeEvents(): GameEvent[] {
    return this.#events.splice(0);
  }

  /** All the events of the actions that stand: the same list until they change. */
  story(): readonly GameEvent[] {
    if (!this.#eventsByAction) {
      let state = this.#origin();
      this.#eventsByAction = this.actions.map((action) => {
        const result = this.#game.reduce(state, action);
        if (!result.ok)
          throw new Error(`The game now refuses a ${action.type} that it accepted; its hooks must be pure`);
        state = result.state;
        return result.events;
      });
    }
    return (this.#story ??= this.#eventsByAction.flat());
  }

  /** Plays an action and the automatic ones that follow it, or nothing if any of them throws. A `decider` can undo it. */
  play(action: Action, decider?: Seat): Refusal | undefined {
    const before = { state: this.state, newDice: this.newDice, length: this.actions.length };
    const untaken = this.#events.length;
    let refusal = this.#game.checkAction(before.state, action);
    if (refusal) return refusal;
    let isPlayed = false;
    try {
      if (action.type === "roll") this.#queueNewThrow();
      // A wrapped `reduce` may refuse what `checkAction` let through.
      refusal = this.#apply(action);
      if (refusal) return refusal;
      this.settle();
      isPlayed = true;
    } finally {
      if (!isPlayed) {
        this.#restore(before);
        this.#events.length = untaken;
      }
    }
    if (decider !== undefined) {
      this.#marks.push({ seat: decider, ...before });
      if (this.#marks.length > (this.#options.undoLimit ?? 100)) this.#marks.shift();
    }
    return undefined;
  }

  /** Goes on until somebody has a real choice. */
  settle(): void {
    for (let next = this.#automaticAction(), steps = 1, plugin = ""; next; next = this.#automaticAction(), steps++) {
      // Under manual chance each outcome is an action of its own, so the engine's budget for one action never runs out.
      if (this.state.phase.type === "plugin") plugin = this.state.phase.plugin;
      if (steps > STEP_BUDGET) throw endlessLoop(plugin || (this.state.rules.plugins?.[0]?.id ?? ""), "chances");
      if (!this.#apply(next)) continue;
      if (next.type === "forceChance")
        throw new TypeError(`takeChance gave ${JSON.stringify(next.outcome)}; it must give one of the outcomes`);
      if (next.type !== "supplyDice") return;
      throw new TypeError(`throwDice gave ${JSON.stringify(next.dice)}; it must give two numbers from 1 to 6`);
    }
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
    this.#eventsByAction?.splice(length);
    this.#story = undefined;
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
    this.#eventsByAction?.push(result.events);
    this.#story = undefined;
    return undefined;
  }

  #automaticAction(): Action | undefined {
    const { state } = this;
    const { throwDice, takeChance } = this.#options;
    if (state.phase.type === "plugin" && state.phase.byChance) {
      return takeChance && { type: "forceChance", outcome: takeChance(state.phase.data as readonly string[]) };
    }
    if (state.phase.type === "dice") return throwDice && { type: "supplyDice", dice: throwDice() };
    if (!PHASES_WITH_FORMALITIES.includes(state.phase.type)) return undefined;
    for (const seat of waitingFor(state)) {
      const [only, other] = this.#game.legalActions(state, seat).filter(({ type }) => type !== "resign");
      if (only && !other && traitsOf(only.type).declines) return only;
    }
    return undefined;
  }
}
