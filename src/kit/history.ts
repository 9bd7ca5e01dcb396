/** The states of a game round the present one. It is immutable plain data, and cheap, as states share most parts. */
export interface UndoHistory<State> {
  /** What `undo` goes back through, the oldest first. */
  readonly past: readonly State[];
  readonly present: State;
  /** What `redo` goes on through, the next first. */
  readonly future: readonly State[];
}

/** A history with nothing to undo or redo. */
export function startHistory<State>(present: State): UndoHistory<State> {
  return { past: [], present, future: [] };
}

/**
 * Makes a new state the present, and drops whatever could be redone.
 *
 * @param limit The most steps to keep for undoing. The oldest go first.
 */
export function advance<State>(history: UndoHistory<State>, next: State, limit = Infinity): UndoHistory<State> {
  const past = [...history.past, history.present];
  return { past: past.length > limit ? past.slice(past.length - limit) : past, present: next, future: [] };
}

/** One step back; the same history if there is none. */
export function undo<State>(history: UndoHistory<State>): UndoHistory<State> {
  const { past, present, future } = history;
  if (past.length === 0) return history;
  return { past: past.slice(0, -1), present: past.at(-1) as State, future: [present, ...future] };
}

/** Takes back one `undo`; the same history if there is none. */
export function redo<State>(history: UndoHistory<State>): UndoHistory<State> {
  const { past, present, future } = history;
  if (future.length === 0) return history;
  return { past: [...past, present], present: future[0] as State, future: future.slice(1) };
}
