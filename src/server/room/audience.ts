import { RoomError } from "../../wire/errors.js";
import { type GameMessage, HEARTBEAT } from "../../wire/protocol.js";
import { rulesToSend } from "../../wire/rules.js";
import type { Gathering } from "../../wire/seats.js";
import type { Visit } from "../store/store.js";
import type { Peer } from "./peer.js";
import { gatheringOf, hostOf } from "./presence.js";
import type { Member } from "./roster.js";
import type { Scene } from "./scene.js";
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
  #toldGathering = "";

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
  welcome(scene: Scene, code: string, peer: Peer, visit: Visit, key: string | undefined): void {
    const { roster, settings, match } = scene.state;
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
      ...gatheringAt(scene),
      game: match ? withClocks(scene, scene.state.whole(match)) : null,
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

  /** Somebody has lost their seat in the lobby. If they gave it up themselves, they may stay and watch. */
  unseat(member: Member, wasRemoved: boolean): void {
    for (const [peer, guest] of this.#guests) {
      if (guest.member !== member) continue;
      guest.member = undefined;
      if (wasRemoved) this.dismiss(peer, new RoomError("removed"), true);
    }
  }

  /** Hangs up on those whose visit is not stored: their seat was opened elsewhere, or this server was taken for gone. */
  keepTo(visits: readonly Visit[]): void {
    for (const [peer, { visit }] of this.#guests) {
      if (visits.some(({ id }) => id === visit.id)) continue;
      const isReplaced = visit.keyHash !== undefined && visits.some(({ keyHash }) => keyHash === visit.keyHash);
      this.dismiss(peer, new RoomError(isReplaced ? "replaced" : "unavailable"), isReplaced);
    }
  }

  tellNews(scene: Scene, news: News): void {
    const text = JSON.stringify(withClocks(scene, news));
    for (const peer of this.#guests.keys()) peer.send(text);
  }

  /** Tells who is in the room, if that has changed. */
  tellAttendance(scene: Scene): void {
    const gathering = gatheringAt(scene);
    const text = JSON.stringify(gathering);
    if (text === this.#toldGathering) return;
    this.#toldGathering = text;
    for (const [peer, { member }] of this.#guests) {
      peer.send({ type: "attendance", seat: scene.state.roster.seatOf(member), ...gathering });
    }
  }
}

function gatheringAt({ state, presence, limits, now }: Scene): Gathering {
  return gatheringOf(state, presence, hostOf(presence, state.roster, limits.hostAwayTime, now));
}

function withClocks(scene: Scene, news: News): GameMessage {
  const deadline = deadlineOf(scene);
  if (!deadline) return { ...news, countdown: null };
  const { kind, endsAt, duration } = deadline;
  const left = { remaining: Math.min(duration, Math.max(0, Math.round(endsAt - scene.now))), duration };
  return kind === "turn" ? { ...news, countdown: null, turnClock: left } : { ...news, countdown: { kind, ...left } };
}
