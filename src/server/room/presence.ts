import type { Attendance } from "../../wire/seats.js";
import type { Presence, Visit } from "../store/store.js";
import type { Member, Roster } from "./roster.js";
import type { RoomState } from "./state.js";

/** The presence with these visits in place of its own. The clocks start afresh when an empty room is entered. */
export function withVisits(presence: Presence, visits: readonly Visit[], roster: Roster, now: number): Presence {
  const absent = roster.members.filter((member) => !isPresent({ visits }, member));
  const left = absent.map(({ keyHash }) => [keyHash, presence.left[keyHash] ?? now] as const);
  return { visits, since: presence.visits.length > 0 ? presence.since : now, left: Object.fromEntries(left) };
}

export function isPresent({ visits }: Pick<Presence, "visits">, member: Member | undefined): boolean {
  return member !== undefined && visits.some(({ keyHash }) => keyHash === member.keyHash);
}

/** Whoever gave up a seat and stayed is one too. */
export function countSpectators({ visits }: Presence, { members }: Roster): number {
  return visits.filter((visit) => !members.some(({ keyHash }) => keyHash === visit.keyHash)).length;
}

/** From when another player stands in for the host. */
export function hostChangesAt(presence: Presence, { members: [host] }: Roster, hostAwayTime: number): number {
  if (!host || isPresent(presence, host)) return Infinity;
  return Math.max(presence.left[host.keyHash] ?? 0, presence.since) + hostAwayTime;
}

export function hostOf(presence: Presence, roster: Roster, hostAwayTime: number, now: number): Member | undefined {
  const isAway = now >= hostChangesAt(presence, roster, hostAwayTime);
  return (isAway ? roster.members.find((member) => isPresent(presence, member)) : undefined) ?? roster.members[0];
}

export function attendanceOf({ roster, match }: RoomState, presence: Presence, host: Member | undefined): Attendance {
  const players = match?.view.players ?? [];
  const seats = roster.chairs.map(({ member, bot }, seat) => ({
    name: players[seat]?.name ?? roster.nameAt(seat),
    token: players[seat]?.token ?? member?.token ?? null,
    bot,
    taken: member !== undefined,
    present: isPresent(presence, member),
    ...(member && member.missed > 0 && { missed: member.missed }),
  }));
  return { seats, host: roster.seatOf(host) ?? 0, spectators: countSpectators(presence, roster) };
}
