import { RoomError } from "../../wire/errors.js";
import { type GameMessage, HEARTBEAT } from "../../wire/protocol.js";
import { rulesToSend } from "../../wire/rules.js";
import type { Attendance } from "../../wire/seats.js";
import { overLimit } from "../limits.js";
import type { Visit } from "../store/store.js";
import type { Peer } from "./peer.js";
import { countSpectators, attendanceOf, hostOf } from "./presence.js";
import type { Member } from "./roster.js";
import type { Moment } from "./moment.js";
import type { News } from "./state.js";
import { deadlineOf } from "./timers.js";

interface Guest {
  readonly visit: Visit;
  /** A spectator is no member. */
  member: Member | undefined;
}

/** Those who are connected to a room through this server, and what they are told. */
export class Audience {
  readonly #guests = new Map<Peer, Guest>();
  #toldAttendance = "";

  get size(): number {
    return this.#guests.size;
  }

  has(peer: Peer): boolean {
    return this.#guests.has(peer);
  }

  hasVisit(id: string): boolean {
    return [...this.#guests.values()].some(({ visit }) => visit.id === id);
  }

  memberOf(peer: Peer): Member | undefined {
    return this.#guests.get(peer)?.member;
  }

  /** @param key A new seat's. */
  welcome(moment: Moment, code: string, peer: Peer, visit: Visit, key: string | undefined): void {
    const { roster, settings, match } = moment.state;
    const member = roster.holderOf(visit.keyHash);
    this.#guests.set(peer, { visit, member });
    peer.send({
      type: "welcome",
      code,
      seat: roster.seatOf(member),
      key,
      lastId: member?.lastId ?? 0,
      rules: rulesToSend(settings.rules),
      turnSeconds: settings.turnSeconds,
      heartbeat: HEARTBEAT,
      ...attendanceAt(moment),
      game: match ? withClocks(moment, moment.state.whole(match)) : null,
    });
  }

  remove(peer: Peer): void {
    this.#guests.delete(peer);
  }

  dismiss(peer: Peer, cause: RoomError, final: boolean): void {
    this.remove(peer);
    peer.dismiss(cause, final);
  }

  dismissAll(cause: RoomError, final: boolean): void {
    for (const peer of this.#guests.keys()) this.dismiss(peer, cause, final);
  }

  /** Somebody has lost their seat in the lobby. If they gave it up themselves, they may stay and watch, if there is room. */
  unseat({ state, presence, limits }: Moment, member: Member, wasRemoved: boolean): void {
    for (const [peer, guest] of this.#guests) {
      if (guest.member !== member) continue;
      guest.member = undefined;
      if (wasRemoved) this.dismiss(peer, new RoomError("removed"), true);
      else if (countSpectators(presence, state.roster) > limits.spectators)
        this.dismiss(peer, overLimit("roomFull", limits.spectators, "spectator"), true);
    }
  }

  /** Hangs up on those whose visit is not stored: their seat was opened elsewhere, or this server was taken for gone. */
  dismissUnlisted(visits: readonly Visit[]): void {
    for (const [peer, { visit }] of this.#guests) {
      if (visits.some(({ id }) => id === visit.id)) continue;
      const isReplaced = visit.keyHash !== undefined && visits.some(({ keyHash }) => keyHash === visit.keyHash);
      this.dismiss(peer, new RoomError(isReplaced ? "replaced" : "unavailable"), isReplaced);
    }
  }

  tellNews(moment: Moment, news: News): void {
    const text = JSON.stringify(withClocks(moment, news));
    for (const peer of this.#guests.keys()) peer.send(text);
  }

  /** Tells who is in the room, if that has changed. */
  tellAttendance(moment: Moment): void {
    const attendance = attendanceAt(moment);
    const text = JSON.stringify(attendance);
    if (text === this.#toldAttendance) return;
    this.#toldAttendance = text;
    for (const [peer, { member }] of this.#guests) {
      peer.send({ type: "attendance", seat: moment.state.roster.seatOf(member), ...attendance });
    }
  }
}

function attendanceAt({ state, presence, limits, now }: Moment): Attendance {
  return attendanceOf(state, presence, hostOf(presence, state.roster, limits.hostAwayTime, now));
}

function withClocks(moment: Moment, news: News): GameMessage {
  const deadline = deadlineOf(moment);
  if (!deadline) return { ...news, countdown: null };
  const { kind, endsAt, duration } = deadline;
  const left = { remaining: Math.min(duration, Math.max(0, Math.round(endsAt - moment.now))), duration };
  return kind === "turn" ? { ...news, countdown: null, turnClock: left } : { ...news, countdown: { kind, ...left } };
}
