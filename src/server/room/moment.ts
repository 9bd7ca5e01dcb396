import type { Limits } from "../limits.js";
import type { Presence } from "../store/store.js";
import type { RoomState } from "./state.js";

/** All that a greeting, a request or a timer is judged by. Judging changes none of it, so a race's loser can judge again. */
export interface Moment {
  readonly state: RoomState;
  readonly presence: Presence;
  /** By the store's clock. */
  readonly now: number;
  readonly limits: Limits;
  readonly botDelay: number;
}
