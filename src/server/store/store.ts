import { RoomError } from "../../wire/errors.js";
import type { Limits } from "../limits.js";

/** One connection to a room. */
export interface Visit {
  readonly id: string;
  readonly server: string;
  /** Of the seat's key. A spectator has none. */
  readonly keyHash?: string;
}

/** Who is connected to a room, on any server. Times are by the store's clock. */
export interface Presence {
  readonly visits: readonly Visit[];
  /** Since when people have been able to play. No countdown runs from before it. */
  readonly since: number;
  /** When each absent player left, by the hash of their key. */
  readonly left: Readonly<Record<string, number>>;
}

export const NOBODY: Presence = { visits: [], since: 0, left: {} };

/** What a room's journal holds at one place: first its heading, and then each entry. */
export interface Line {
  readonly value: unknown;
  /** When it was written, by the store's clock. */
  readonly at: number;
}

/** A room at one version, as far as it was asked for. */
export interface Reading {
  readonly version: number;
  readonly lines: readonly Line[];
  readonly presence: Presence;
  /** Those of the visits' servers that have stopped, or have not checked in. */
  readonly goneServers: readonly string[];
}

/** One change to a room. All of it is kept, or none. */
export interface Change {
  readonly entry?: object;
  readonly presence?: Presence;
  /** Which of the two idle times the room is kept for. */
  readonly isUnderWay: boolean;
}

export interface NewRoom {
  readonly values: readonly object[];
  readonly presence: Presence;
  /** The address that it counts against. */
  readonly creator: string;
}

export interface CheckIn {
  /** Of the rooms that were asked about. One is left out if it has gone, or if a server of its visits has. */
  readonly versions: ReadonlyMap<string, number>;
  readonly connectionsElsewhere: number;
}

/**
 * Where rooms are kept, and the only judge of which change came first. A room's version starts at 0, and each change
 * adds 1. A call that rejects with {@link StoreAway} has changed nothing. After any other error, a change may have been kept.
 */
export interface RoomStore {
  /** This server's id, for its visits. */
  readonly server: string;
  /** How many rooms there were when this server last looked. */
  readonly size: number;
  readonly isUp: boolean;
  /** In milliseconds. All servers of a store agree on it. */
  now(): number;
  create(code: string, room: NewRoom, limits: Limits): Promise<"created" | "codeTaken" | "serverFull" | "tooManyRooms">;
  /** Gives the lines that follow the first `known`, or nothing if there is no such room. */
  read(code: string, known: number): Promise<Reading | undefined>;
  /** Keeps a change safely and gives its time, or gives nothing if the room is no longer at that version. */
  write(code: string, version: number, change: Change): Promise<number | undefined>;
  remove(code: string): Promise<void>;
  /** Says that this server is running, and removes the rooms that have been idle too long. To be called every second. */
  checkIn(codes: readonly string[], connections: number, limits: Limits): Promise<CheckIn>;
  /** The listener hears of most changes by other servers at once. `checkIn` shows the rest. */
  onChange(listener: (code: string) => void): void;
  close(): Promise<void>;
}

/** The store cannot be used just now. Its message is for players. */
export class StoreAway extends RoomError {
  constructor(message?: string) {
    super("unavailable", message);
  }
}
