import fc from "fast-check";
import { attempt } from "../../kit/attempt.js";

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
  /** Says if shrinking was stopped early, or if the game could not be written as commands. */
  readonly warnings: readonly string[];

  constructor(
    found: Pick<Counterexample<Setup, Action>, "invariant" | "reason" | "seed" | "record" | "script"> & {
      readonly warnings?: readonly string[];
    },
  ) {
    const { invariant, reason, seed, record, script, warnings = [] } = found;
    const heading = [`The invariant ${invariant} is broken (seed ${seed}): ${reason}`, ...warnings].join("\n");
    super(`${heading}\n\n${script ?? recordLines(record).join("\n")}`);
    this.invariant = invariant;
    this.reason = reason;
    this.seed = seed;
    this.record = record;
    this.script = script;
    this.warnings = warnings;
  }
}

/** The set-up and each action, as JSON where they can be. */
export function recordLines({ setup, actions }: Counterexample["record"]): string[] {
  return [setup, ...actions].map((part) => attempt(() => JSON.stringify(part)) ?? fc.stringify(part));
}
