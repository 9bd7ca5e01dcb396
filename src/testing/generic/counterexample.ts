/** Thrown by `checkGame` and `checkRules`: a short game that breaks an invariant. Its `message` shows the whole game. */
export class Counterexample<Setup = unknown, Action = unknown> extends Error {
  override readonly name = "Counterexample";
  /** The name of the invariant. */
  readonly invariant: string;
  /** What is wrong, in the invariant's words. */
  readonly reason: string;
  /** The check's seed, which finds this game again. */
  readonly seed: number;
  /** The set-up and the actions. The last action is the one that breaks the invariant. */
  readonly record: { readonly setup: Setup; readonly actions: readonly Action[] };
  /** The game as an acceptance script. Only `checkRules` gives one. */
  readonly script: string | undefined;

  constructor(found: Pick<Counterexample<Setup, Action>, "invariant" | "reason" | "seed" | "record" | "script">) {
    const { invariant, reason, seed, record, script } = found;
    const game = script ?? [record.setup, ...record.actions].map((part) => JSON.stringify(part)).join("\n");
    super(`The invariant ${invariant} is broken (seed ${seed}): ${reason}\n\n${game}`);
    this.invariant = invariant;
    this.reason = reason;
    this.seed = seed;
    this.record = record;
    this.script = script;
  }
}
