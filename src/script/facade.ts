import type { Param } from "./param.js";

/** An argument as a script gives it: text, or null for `name=`. */
export type Argument = string | null;

/** What the reference of a facade says about one command. */
export interface CommandInfo {
  readonly name: string;
  /** What it does. Only `defineFacade` knows this and the parameters. */
  readonly doc?: string;
  readonly params?: readonly Param[];
}

/** The program under test, as the interpreter sees it. `defineFacade` makes one. */
export interface Facade {
  /** All that scripts may call. */
  readonly commands: readonly CommandInfo[];
  /** Runs the command of exactly this name. Returns its result or a promise of it, and throws its error. */
  call(command: string, args: readonly Argument[]): unknown;
  /** Lines to show under a failure. */
  explain(): readonly string[] | Promise<readonly string[]>;
  /** As in Java, a script must spell a command in its own letter case, and a `print` among them hides the built-in. */
  readonly strict?: boolean | undefined;
  /** Gives what the program has printed since the last call, for the report. */
  readonly takePrints?: (() => readonly string[]) | undefined;
}
