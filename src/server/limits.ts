import { RoomError, type RoomErrorCode } from "../wire/errors.js";

const HOUR = 3_600_000;

/** What a server puts up with. Times are in milliseconds. */
export interface Limits {
  /**
   * The largest message, in bytes. A larger one gets `messageTooLarge`. A whole custom rule set has to fit, and a room's rules,
   * written in full, may take twice as much or 512 KiB.
   */
  readonly messageBytes: number;
  /**
   * For each connection, which may also save up two seconds' worth. Each 4 KiB counts as one more message, and a record
   * as 25. More get `tooManyMessages`.
   */
  readonly messagesPerSecond: number;
  /** How many bytes may wait for a slow reader before it is cut off, and has to reconnect. */
  readonly backlogBytes: number;
  /** On the whole server, or on all that share a database. One more gets `serverFull`. */
  readonly connections: number;
  /** Likewise, those with nobody connected included. */
  readonly rooms: number;
  /**
   * Of those, how many one client's address may have made: a tenth if left out, but at least 20. One more gets `tooManyRooms`.
   * An IPv6 /64 is one address. A data folder forgets the count at a restart.
   */
  readonly roomsPerAddress?: number;
  /** In each room. One more gets `roomFull`. */
  readonly spectators: number;
  /** In each room. Bots' moves, throws and changes of seat count too. More get `gameTooLong`, as does a rematch past half of it. */
  readonly actions: number;
  /** How long a new connection may take to create a room or enter one, before it is closed. */
  readonly greetingTime: number;
  /** How long the host may be away before another player stands in. */
  readonly hostAwayTime: number;
  /** How long a game under way is kept with nobody connected. */
  readonly idleGameTime: number;
  /** How long a lobby or a finished game is kept with nobody connected. */
  readonly idleLobbyTime: number;
}

export const DEFAULT_LIMITS: Omit<Limits, "roomsPerAddress"> = {
  messageBytes: 256 * 1024,
  messagesPerSecond: 50,
  backlogBytes: 2 * 1024 * 1024,
  connections: 10_000,
  rooms: 1000,
  spectators: 50,
  actions: 50_000,
  greetingTime: 10_000,
  hostAwayTime: 30_000,
  idleGameTime: 7 * 24 * HOUR,
  idleLobbyTime: 2 * HOUR,
};

export function roomsPerAddress(limits: Limits): number {
  return limits.roomsPerAddress ?? Math.max(20, Math.floor(limits.rooms / 10));
}

/** A refusal that names the limit. `unit` is in the singular. */
export function overLimit(code: RoomErrorCode, limit: number, unit: string): RoomError {
  return new RoomError(code, `${new RoomError(code).message} The limit is ${limit} ${unit}${limit === 1 ? "" : "s"}.`);
}

/** A timer that is set for longer than Node can count would go off at once. */
export function after(milliseconds: number, work: () => void): NodeJS.Timeout {
  return setTimeout(work, Math.min(milliseconds, 2 ** 31 - 1));
}
