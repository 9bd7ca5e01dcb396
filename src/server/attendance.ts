import type { Player } from "../engine/state.js";
import type { Gathering } from "../wire/seats.js";
import { after } from "./limits.js";
import type { Peer } from "./peer.js";
import type { Member, Roster } from "./roster.js";

/** Who is connected to a room, and so who acts as its host. None of this is journalled. */
export class Attendance {
  /** A spectator is no member. */
  readonly peers = new Map<Peer, Member | undefined>();
  readonly #roster: Roster;
  readonly #hostAwayTime: number;
  readonly #onStandIn: () => void;
  #hostAway: NodeJS.Timeout | "tooLong" | undefined;

  constructor(roster: Roster, hostAwayTime: number, onStandIn: () => void) {
    this.#roster = roster;
    this.#hostAwayTime = hostAwayTime;
    this.#onStandIn = onStandIn;
  }

  get host(): Member | undefined {
    const { members } = this.#roster;
    const standIn = this.#hostAway === "tooLong" ? members.find((member) => this.peerOf(member)) : undefined;
    return standIn ?? members[0];
  }

  get spectators(): number {
    return [...this.peers.values()].filter((member) => !member).length;
  }

  peerOf(member: Member | undefined): Peer | undefined {
    return member && [...this.peers].find(([, each]) => each === member)?.[0];
  }

  /** To be called whenever somebody has come or gone. */
  review(): void {
    if (this.peers.size === 0 || this.peerOf(this.#roster.members[0])) {
      if (this.#hostAway !== "tooLong") clearTimeout(this.#hostAway);
      this.#hostAway = undefined;
      return;
    }
    this.#hostAway ??= after(this.#hostAwayTime, () => {
      this.#hostAway = "tooLong";
      this.#onStandIn();
    });
  }

  /** @param players Those of the game, once it has started. */
  gathering(players: readonly Player[] = []): Gathering {
    const roster = this.#roster;
    const seats = roster.chairs.map(({ member, bot }, seat) => ({
      name: players[seat]?.name ?? roster.nameAt(seat),
      token: players[seat]?.token ?? member?.token ?? null,
      bot,
      taken: member !== undefined,
      present: this.peerOf(member) !== undefined,
    }));
    return { seats, host: roster.seatOf(this.host) ?? 0, spectators: this.spectators };
  }
}
