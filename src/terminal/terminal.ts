/** Unwinds the game when the people leave: by the quit command, or else by Ctrl-C or the end of input. */
export class Left extends Error {
  constructor(readonly onPurpose = false) {
    super("The players left");
  }
}

/** Unwinds a question that a change at the table has made pointless. */
export class Overtaken extends Error {}

/** A screen and a keyboard. Whatever waits throws `Left` when the people leave, and `Overtaken` at the signal. */
export interface Terminal {
  /** Whether a person is at both ends, rather than a pipe or a file. */
  readonly interactive: boolean;
  readonly colour: boolean;
  /** `Infinity` where lines are not to be wrapped. */
  readonly columns: number;
  write(text: string): void;
  readLine(prompt: string, signal: AbortSignal): Promise<string>;
  waitForKey(prompt: string): Promise<void>;
  /** Waits so many milliseconds, which may be `Infinity`. */
  rest(time: number, signal?: AbortSignal): Promise<void>;
}
