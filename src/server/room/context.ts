import type { MonopolyGame } from "../../engine/variant.js";
import type { Limits } from "../limits.js";
import type { RoomStore } from "../store/store.js";

/** What all the rooms of a server share. */
export interface ServerContext {
  readonly store: RoomStore;
  readonly offered: MonopolyGame | undefined;
  readonly limits: Limits;
  readonly botDelay: number;
  readonly warn: (message: string) => void;
}
