/** The result of an action: a new state and its events, or the reason why the action was refused. */
export type Outcome<State, Event, Refusal> =
  | { readonly ok: true; readonly state: State; readonly events: readonly Event[] }
  | { readonly ok: false; readonly error: Refusal };

/** One accepted action, with its events and the states before and after it. */
export interface Step<State, Action, Event> {
  readonly before: State;
  readonly action: Action;
  readonly events: readonly Event[];
  readonly after: State;
}

/** `true` or nothing when an invariant holds; `false`, or better a sentence on what is wrong, when it does not. */
export type Verdict = boolean | string | undefined;

/** Something that must hold in every state of a game, over every step, or both. */
export interface Invariant<State, Action, Event> {
  readonly name: string;
  readonly description?: string;
  readonly state?: (state: State) => Verdict;
  readonly step?: (step: Step<State, Action, Event>) => Verdict;
}

/**
 * The contract of an immutable game. States are plain JSON and hold their own chance, so the same state and action
 * always give the same outcome. No member uses `this`: `{ ...game, reduce }` is a game too.
 */
export interface Game<Setup, State, Action, Event, Refusal> {
  readonly createGame: (setup: Setup) => State;
  /** Never changes `state`, and never throws over a bad action. */
  readonly reduce: (state: State, action: Action) => Outcome<State, Event, Refusal>;
  /** Actions that `reduce` accepts now, in a stable order. Empty once the game is over. */
  readonly legalActions: (state: State) => readonly NoInfer<Action>[];
  readonly invariants: readonly Invariant<State, Action, Event>[];
}
