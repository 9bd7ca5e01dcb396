import type { BotName } from "../bots/index.js";
import type { PlayerAction } from "../engine/actions.js";
import type { GameEvent } from "../engine/events.js";
import type { Refusal } from "../engine/refusals.js";
import type { GameView, Seat } from "../engine/state.js";
import type { MonopolyGame } from "../engine/variant.js";
import type { RoomErrorCode } from "../wire/errors.js";

/** Who plays a seat: a bot that ships, one of your own, or `null` for a person. */
export type Occupant = BotName | "custom" | null;

/** A move that a bot failed to make. The table made one for it, or else left its seat to a person. */
export interface BotFault {
  readonly seat: Seat;
  /** In English, for whoever wrote the bot. */
  readonly message: string;
}

/** A table at one moment. It is plain JSON and holds no secret, so it can be sent to any player. */
export interface TableSnapshot {
  /** Rises by one with each change. */
  readonly revision: number;
  /** What the last change was. After `start` and `undo`, the events do not lead from the last view to this one. */
  readonly change: "start" | "move" | "undo" | "handOver";
  /** The game without its secrets. */
  readonly view: GameView;
  /** The events of the last change. */
  readonly events: readonly GameEvent[];
  /** What went wrong with bots in the last change. */
  readonly faults: readonly BotFault[];
  /** Who plays each seat. */
  readonly bots: readonly Occupant[];
  /** The seat of a bot that the game waits for, which is thinking or which `step` would move. */
  readonly botToMove: Seat | null;
  /** Whether `undo` has somewhere to go. Never, in a room. */
  readonly canUndo: boolean;
}

/** The engine's refusal; or, where a server says no and the rules do not, `forbidden` with the room error's code as `cause`. */
export type TableRefusal = Refusal & { readonly cause?: RoomErrorCode };

/** What an interface needs of a table, whether it runs here or on a server. The functions need no `this`. */
export interface TableClient {
  /** Answers questions about the rules. Give it to a `UserInterfaceConnector`. */
  readonly game: MonopolyGame;
  /** The same object until the table changes. */
  readonly getSnapshot: () => TableSnapshot;
  /** Calls the listener after each change, until the function that it returns is called. */
  readonly subscribe: (listener: () => void) => () => void;
  /** Makes a move, or gives the refusal. By the time that it answers, the snapshot shows the move. */
  readonly act: (action: PlayerAction) => TableRefusal | undefined | Promise<TableRefusal | undefined>;
}
