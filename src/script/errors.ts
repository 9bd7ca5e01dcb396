/** A place in a script. Lines and columns count from 1. */
export interface Position {
  readonly line: number;
  readonly column: number;
}

/** A script cannot be read: `parseScript` and `decodeScript` throw this. A runner reports it as an `error` result. */
export class ScriptError extends Error {
  override name = "ScriptError";
  /** Where the parser stopped, for a line that cannot be parsed. */
  readonly position: Position | undefined;

  constructor(message: string, position?: Position) {
    super(message);
    this.position = position;
  }
}

/** The facade hung or crashed. No `expectError` accepts this, whatever its message. */
export class FacadeStopped extends Error {
  override name = "FacadeStopped";
}

/** Why a test failed. */
export interface Failure {
  readonly message: string;
  /** What the script asked for, where something was compared. */
  readonly expected?: string;
  /** What came instead. */
  readonly actual?: string;
  /** The class of what a Java or Python facade threw. */
  readonly exception?: string;
  /** Where the facade threw its error, if the trace tells. */
  readonly origin?: string;
  /** A likely cause. */
  readonly hint?: string;
  /** What the facade adds, such as the events of the last move. */
  readonly context?: readonly string[];
}

/** How the message for a command that the facade lacks begins. */
export const UNKNOWN_COMMAND = "Unknown command";

/** A built-in's verdict. It is thrown, and is no `Error` because a stack trace for each would be slow and useless. */
export class Failed {
  /** @param cause The facade's error that led to it. */
  constructor(
    readonly failure: Failure,
    readonly cause: unknown,
  ) {}
}

export function fail(failure: Failure, cause?: unknown): never {
  // eslint-disable-next-line @typescript-eslint/only-throw-error -- see Failed
  throw new Failed(failure, cause);
}

/** The message of anything that can be thrown. */
export function messageOf(thrown: unknown): string {
  if (thrown instanceof Failed) return thrown.failure.message;
  try {
    return String(typeof thrown === "object" && thrown !== null && "message" in thrown ? thrown.message : thrown);
  } catch {
    return "An error that has no text";
  }
}
