import { messageOf } from "../../script/errors.js";
import { withOrigin } from "../../script/trace.js";
import { BotError } from "../bot-error.js";
import { MeasureError } from "../own-measures.js";
import type { Totals } from "../totals.js";
import type { PackedRows } from "./packed-rows.js";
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

/** `rows` is empty unless the request asks for them. */
export type Outcome = { readonly totals: Totals; readonly rows: PackedRows } | { readonly fault: Fault };

/** A worker says once that it is ready, and then answers each batch. */
export type Reply = "ready" | Outcome;

export function faultOf(error: unknown, where: Position): Fault {
  if (error instanceof BotError) return { ...where, seat: error.seat, message: error.message };
  if (error instanceof MeasureError) return { ...where, message: withOrigin(error.message, error.cause) };
  return faultAt(where, `threw ${messageOf(error)}`);
}

/** @param what What the code that was running did, to follow "the bot in seat 2". */
export function faultAt(where: Position, what: string): Fault {
  const other = where.isMeasuring ? "a measure" : "the game's own code";
  const culprit = where.seat === undefined ? other : `the bot in seat ${where.seat}`;
  return { ...where, message: `In the game with seed ${where.seed}, ${culprit} ${what}` };
}
