import { RoomError } from "../../wire/errors.js";
import type { Newcomer } from "../../wire/seats.js";
import { overLimit } from "../limits.js";
import type { Presence, Visit } from "../store/store.js";
import type { Entry } from "./entries.js";
import { countSpectators, withVisits } from "./presence.js";
import type { Moment } from "./moment.js";

/** Somebody at the door. With a key they take a seat if they are a `newcomer`, and otherwise go back to theirs. */
export interface Arrival {
  readonly visit: Visit;
  readonly newcomer?: Newcomer;
}

/**
 * The change that lets somebody in.
 *
 * @throws {@link RoomError}
 */
export function judgeArrival(moment: Moment, arrival: Arrival): { entry?: Entry; presence: Presence } {
  const { visit } = arrival;
  // A seat has one connection, the newest.
  const others = moment.presence.visits.filter(({ keyHash }) => keyHash === undefined || keyHash !== visit.keyHash);
  return {
    entry: entryFor(moment, arrival),
    presence: withVisits(moment.presence, [...others, visit], moment.state.roster, moment.now),
  };
}

function entryFor({ state, presence, limits }: Moment, { visit: { keyHash }, newcomer }: Arrival): Entry | undefined {
  const { roster } = state;
  if (keyHash === undefined) {
    if (countSpectators(presence, roster) < limits.spectators) return undefined;
    throw overLimit("roomFull", limits.spectators, "spectator");
  }
  if (newcomer) {
    if (state.length >= limits.actions) throw overLimit("gameTooLong", limits.actions, "action");
    return { type: "join", seat: roster.seatFor(newcomer), ...newcomer, keyHash };
  }
  const seat = roster.seatOf(roster.holderOf(keyHash));
  if (seat === null) throw new RoomError("badKey");
  return state.isBot(seat) ? { type: "handOver", seat, bot: null } : undefined;
}
