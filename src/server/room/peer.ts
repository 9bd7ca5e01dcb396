import type { RoomError } from "../../wire/errors.js";
import type { ServerMessage } from "../../wire/protocol.js";

/** A client, as a room sees it. */
export interface Peer {
  readonly isOpen: boolean;
  /** Takes text too, so that a message for a whole room is written out once. */
  send(message: ServerMessage | string): void;
  /** Says why, and hangs up. Unless that is `final`, the client will call again. */
  dismiss(cause: RoomError, final: boolean): void;
}
