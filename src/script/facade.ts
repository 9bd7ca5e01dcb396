/** An argument as a script gives it: text, or null for `name=`. */
export type Argument = string | null;

/** Marks a `Facade`. The symbol is registered because the executable and a user's module each have a copy of this file. */
export const FACADE = Symbol.for("monopoly-accept.facade");

/** What the reference of a facade says about one command. */
export interface CommandInfo {
  readonly name: string;
  readonly doc?: string;
  readonly params?: readonly {
    readonly name: string;
    readonly doc: string;
    readonly type: string;
    readonly optional: boolean;
  }[];
}

/** The program under test, as the interpreter sees it. */
export interface Facade {
  readonly [FACADE]: true;
  readonly commands: readonly CommandInfo[];
  /** Runs the command of exactly this name. Returns its result or a promise of it, and throws its error. */
  call(command: string, args: readonly Argument[]): unknown;
  /** Lines to show under a failure. */
  explain(): readonly string[] | Promise<readonly string[]>;
}

export function isFacade(value: unknown): value is Facade {
  return typeof value === "object" && value !== null && FACADE in value;
}
