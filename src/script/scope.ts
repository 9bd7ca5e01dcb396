import type { Argument } from "./facade.js";

/** How the interpreter reaches files. A browser passes its own. */
export interface Files {
  /** The text or bytes of a file. Throws if there is none. */
  read(path: string): string | Uint8Array | Promise<string | Uint8Array>;
  /** The path of a file that the script `from` names. One file must always get the same path. */
  resolve(path: string, from: string): string;
}

/** An item whose variables are substituted. */
export interface Word {
  readonly name: string | undefined;
  readonly value: Argument;
}

/** One script while it runs. */
export interface Scope {
  readonly file: string;
  /** The script that included this one. */
  readonly parent: Scope | undefined;
  readonly variables: Map<string, Argument>;
  quote: string;
  quit: boolean;
  /** The product of the `repeat` counts round the command at hand. */
  rounds: number;
  /** What the line at hand has to report. */
  output: string[] | undefined;
}

/** What built-ins may ask of the run. */
export interface Services {
  /** Whether `bail` or an error has ended the run. */
  readonly stopped: boolean;
  /** Whether `print` is the facade's, and not the built-in. */
  readonly hasOwnPrint: boolean;
  call(command: string, args: readonly Argument[]): unknown;
  read(path: string): Promise<string>;
  include(path: string, from: Scope, concurrently: boolean): Promise<void>;
  setPoolSize(size: number): void;
  spendRepeats(count: number): void;
}
