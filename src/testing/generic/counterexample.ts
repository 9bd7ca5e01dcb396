import type { Failure, Playthrough } from "./judge.js";

/** Thrown by `checkGame` and `checkRules`: a short game that breaks an invariant. */
export class Counterexample<Setup = unknown, Action = unknown> extends Error {
  override readonly name = "Counterexample";
  /** The name of the invariant. */
  readonly invariant: string;
  /** What is wrong. */
  override readonly cause: string;
  /** The check's seed, which finds this game again. */
  readonly seed: number;
  /** The set-up and the actions. The last action is the one that breaks the invariant. */
  readonly record: Playthrough<Setup, Action>;
  /** The game as an acceptance script. Only `checkRules` gives one. */
  readonly script: string | undefined;

  constructor({ setup, actions, violation }: Failure<Setup, Action>, seed: number, script?: string) {
    const game = script ?? [setup, ...actions].map((part) => JSON.stringify(part)).join("\n");
    super(`The invariant ${violation.invariant} is broken (seed ${seed}): ${violation.message}\n\n${game}`);
    this.invariant = violation.invariant;
    this.cause = violation.message;
    this.seed = seed;
    this.record = { setup, actions };
    this.script = script;
  }
}
