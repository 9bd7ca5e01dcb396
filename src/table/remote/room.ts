import type { BotName } from "../../bots/index.js";
import type { Seat } from "../../engine/state.js";
import type { Rules } from "../../rules/rules.js";
import type { GameRecord } from "../../save/record.js";
import type { RoomError } from "../../wire/errors.js";
import type { RoomSeat } from "../../wire/seats.js";
import type { TableClient } from "../snapshot.js";

/** When the server will answer for those who have not. */
export interface Deadline {
  readonly kind: "auction" | "offer";
  /** By this machine's `Date.now()`. */
  readonly endsAt: number;
  /** The whole countdown, in milliseconds. */
  readonly duration: number;
}

/** A room at one moment. The game itself is in `table`, which has listeners of its own. */
export interface RoomSnapshot {
  /** It is `reconnecting` after 7.5 silent seconds, or 1.5 without a reply, and requests then wait. `closed` is for good. */
  readonly connection: "open" | "reconnecting" | "closed";
  /** Why the connection is closed for good. */
  readonly closedBy: RoomError | null;
  /** Yours, or `null` for a spectator. It can change at the start, when open seats are taken away. */
  readonly seat: Seat | null;
  readonly seats: readonly RoomSeat[];
  /** The seat that may start the game and hand seats over. A player who is here stands in for one long away. */
  readonly host: Seat;
  /** How many are watching. */
  readonly spectators: number;
  /** `null` in the lobby, and from the start always the same object. */
  readonly table: TableClient | null;
  /** The countdown of the auction or the offer that is open. */
  readonly deadline: Deadline | null;
  /** For any other decision of a person's: when a bot will make it. */
  readonly turnClock: Omit<Deadline, "kind"> | null;
}

/** Your place in a room on a server. The functions need no `this`, and their promises reject with a `RoomError`. */
export interface Room {
  /** The end of `link`, short enough to read out. */
  readonly code: string;
  /** The server's address with the code, for `joinRoom`, or for a browser if the server has a page. */
  readonly link: string;
  /** The secret that resumes your seat, or `null` for a spectator. */
  readonly key: string | null;
  readonly rules: Rules;
  /** How long a decision may take, or `null` if the room has no turn clock. */
  readonly turnSeconds: number | null;
  /** The same object until the room changes. */
  readonly getSnapshot: () => RoomSnapshot;
  /** Calls the listener after each change, until the function that it returns is called. */
  readonly subscribe: (listener: () => void) => () => void;
  /** For the host: starts the game, without the seats that are still open. */
  readonly start: () => Promise<void>;
  /** For any player, once the game is over: starts another, with the same seats and rules. */
  readonly rematch: () => Promise<void>;
  /** For the host, in the lobby: opens a seat, and closes its player's connection as `removed`. */
  readonly remove: (seat: Seat) => Promise<void>;
  /**
   * For the host: gives a seat whose player is not here to a bot, or with `null` takes it back for a person. Any player
   * can take their own seat back.
   */
  readonly handOver: (seat: Seat, bot: BotName | null) => Promise<void>;
  /** The game so far, with the throws and cards that all have seen and nothing of those to come. */
  readonly getRecord: () => Promise<GameRecord>;
  /** Gives up your seat if the game has not started, and closes the connection. It never rejects. */
  readonly leave: () => Promise<void>;
  /** Closes the connection. The seat stays yours, to be resumed by its key. */
  readonly close: () => void;
}
