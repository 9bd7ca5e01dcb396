import type { BotName } from "../bots/index.js";
import type { PlayerAction } from "../engine/actions.js";
import type { GameEvent } from "../engine/events.js";
import type { Refusal } from "../engine/refusals.js";
import type { GameView, Seat } from "../engine/state.js";
import { DEEPEST_JSON } from "../kit/json.js";
import type { Rules } from "../rules/rules.js";
import type { GameRecord } from "../save/record.js";
import type { RoomErrorCode } from "./errors.js";
import type { Attendance, Newcomer, RoomPlan } from "./seats.js";

export const PROTOCOL_VERSION = 1;

/** Milliseconds between the server's signs of life. */
export const HEARTBEAT = 3000;

export const LONGEST_NAME = 40;

export const TOO_DEEP = `A message must not nest lists and objects over ${DEEPEST_JSON} deep.`;

/** The first message of a connection. */
export type Greeting = { readonly version: number } & (
  | ({ readonly type: "create" } & RoomPlan)
  | ({ readonly type: "join"; readonly code: string } & Newcomer)
  | { readonly type: "resume"; readonly code: string; readonly key: string }
  | { readonly type: "watch"; readonly code: string }
);

export type Request =
  | { readonly type: "act"; readonly action: PlayerAction; readonly revision?: number }
  | { readonly type: "handOver"; readonly seat: Seat; readonly bot: BotName | null }
  /** The name is the one that the host saw in the seat. */
  | { readonly type: "remove"; readonly seat: Seat; readonly name: string }
  | { readonly type: "start" | "rematch" | "leave" | "record" };

export type ClientMessage = Greeting | (Request & { readonly id: number });

/** A clock as it is sent, in milliseconds, so that no two machines need agree on the time. */
export interface TimeLeft {
  readonly remaining: number;
  readonly duration: number;
}

export interface Countdown extends TimeLeft {
  readonly kind: "auction" | "offer";
}

export interface Fault {
  readonly code: RoomErrorCode;
  readonly message: string;
}

export interface GameMessage {
  readonly type: "game";
  readonly revision: number;
  readonly change: "start" | "move" | "undo" | "handOver";
  readonly bots: readonly (BotName | "custom" | null)[];
  readonly botToMove: Seat | null;
  /** The fields that changed. Where `change` is `start`, all but the rules. */
  readonly view: Partial<Omit<GameView, "rules">>;
  readonly events: readonly GameEvent[];
  readonly countdown: Countdown | null;
  readonly turnClock?: TimeLeft;
}

export interface Welcome extends Attendance {
  readonly type: "welcome";
  readonly code: string;
  readonly seat: Seat | null;
  /** Only in answer to `create` and `join`. */
  readonly key?: string;
  /** The id of this seat's last request that was applied. */
  readonly lastId: number;
  /** Whole, but for options that are newer than 1.0.0 and leave the game as it was. */
  readonly rules: Partial<Rules>;
  readonly game: GameMessage | null;
  readonly turnSeconds?: number;
  /** Milliseconds between the server's signs of life. A 1.0.0 server does not say. */
  readonly heartbeat?: number;
}

export interface Reply {
  readonly type: "reply";
  readonly id: number;
  readonly refusal?: Refusal;
  readonly error?: Fault;
  readonly record?: GameRecord;
  /** The indexes of the record's actions that have `timedOut`. A 1.0.0 client's engine would refuse the field itself. */
  readonly timedOut?: readonly number[];
}

export type ServerMessage =
  | Welcome
  | GameMessage
  | Reply
  | ({ readonly type: "attendance"; readonly seat: Seat | null } & Attendance)
  /** About no request in particular. After a `final` one the server hangs up, and there is no use in calling again. */
  | ({ readonly type: "error"; readonly final: boolean } & Fault)
  | { readonly type: "beat" };
