import { messageOf } from "../../script/errors.js";
import { BotError } from "../bot-error.js";
import type { Totals } from "../totals.js";
import type { Position } from "./worker-status.js";

/** What a worker starts with. */
export interface WorkerData<Request = unknown> {
  /** What it loads the study from, since code cannot be sent to it. */
  readonly request: Request;
  readonly memory: SharedArrayBuffer;
}

/** Games for a worker to play: from `first` up to, but not, `end`. */
export interface Batch {
  readonly first: number;
  readonly end: number;
}

/** A game that could not be played to its end. */
export interface Fault extends Position {
  readonly message: string;
}

export type Outcome = { readonly totals: Totals } | { readonly fault: Fault };

/** A worker says once that it is ready, and then answers each batch. */
export type Reply = "ready" | Outcome;

export function faultOf(error: unknown, where: Position): Fault {
  if (error instanceof BotError) return { ...where, seat: error.seat, message: error.message };
  return faultAt(where, `threw ${messageOf(error)}`);
}

/** @param what What the code that was running did, to follow "the bot in seat 2". */
export function faultAt(where: Position, what: string): Fault {
  const culprit = where.seat === undefined ? "the game's own code" : `the bot in seat ${where.seat}`;
  return { ...where, message: `In the game with seed ${where.seed}, ${culprit} ${what}` };
}
