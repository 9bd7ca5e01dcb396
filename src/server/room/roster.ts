import type { BotName } from "../../bots/index.js";
import type { Setup } from "../../engine/setup.js";
import type { Seat } from "../../engine/state.js";
import { RoomError } from "../../wire/errors.js";
import type { Newcomer } from "../../wire/seats.js";
import type { Entry } from "./entries.js";
import { isSameHash } from "../keys.js";

/** Somebody who holds a seat. */
export interface Member extends Newcomer {
  readonly keyHash: string;
  /** The id of their last request that was applied. */
  lastId: number;
  /** How many times running the turn clock has run out on them. */
  missed: number;
}

interface Chair {
  readonly member?: Member;
  readonly bot: BotName | null;
}

const botName = (seat: Seat) => `Bot ${seat + 1}`;

/** Who holds each seat of a room. It changes only by journal entries, so a restart arrives at the same. */
export class Roster {
  chairs: readonly Chair[];
  /** Those with seats, in the order in which they came. The first is the host. */
  members: readonly Member[] = [];
  /** How often a seat has changed hands. */
  changes = 0;
  #started = false;

  constructor(seats: readonly (BotName | null)[]) {
    this.chairs = seats.map((bot) => ({ bot }));
  }

  apply(entry: Entry): void {
    if (entry.type === "join" || entry.type === "handOver") this.changes++;
    if (entry.type !== "join" && entry.by) {
      const sender = this.chairs[entry.by.seat]?.member;
      if (sender) Object.assign(sender, { lastId: entry.by.id, missed: 0 });
    }
    if (entry.type === "join") {
      const member = { name: entry.name, token: entry.token, keyHash: entry.keyHash, lastId: 0, missed: 0 };
      this.chairs = this.chairs.with(entry.seat, { member, bot: null });
      this.members = [...this.members, member];
    } else if (entry.type === "handOver") {
      // In the lobby the seat is given up. In a game it is only lent.
      const member = this.#started ? this.chairs[entry.seat]?.member : undefined;
      if (member && !entry.bot) member.missed = 0;
      this.chairs = this.chairs.with(entry.seat, { member, bot: entry.bot });
      this.members = this.members.filter((each) => this.seatOf(each) !== null);
    } else if (entry.type === "start") {
      this.chairs = this.filled();
      this.#started = true;
    }
  }

  filled(): Chair[] {
    return this.chairs.filter(({ member, bot }) => member ?? bot);
  }

  /** The players of a game that started now. */
  players(): Setup["players"] {
    return this.chairs.flatMap(({ member }, seat) => {
      const name = this.nameAt(seat);
      return name === null ? [] : [{ name, ...(member?.token !== undefined && { token: member.token }) }];
    });
  }

  nameAt(seat: Seat): string | null {
    const chair = this.chairs[seat];
    return chair?.member?.name ?? (chair?.bot ? botName(seat) : null);
  }

  seatOf(member: Member | undefined): Seat | null {
    const seat = member ? this.chairs.findIndex((chair) => chair.member === member) : -1;
    return seat < 0 ? null : seat;
  }

  holderOf(keyHash: string | undefined): Member | undefined {
    return keyHash === undefined ? undefined : this.members.find((each) => isSameHash(each.keyHash, keyHash));
  }

  seatFor({ name, token }: Newcomer): Seat {
    if (this.#started) throw new RoomError("alreadyStarted");
    const seat = this.chairs.findIndex(({ member, bot }) => !member && !bot);
    if (seat < 0) throw new RoomError("roomFull");
    if (this.members.some((other) => other.name.toLowerCase() === name.toLowerCase())) {
      throw new RoomError("nameTaken");
    }
    if (token !== undefined && this.members.some((other) => other.token === token)) throw new RoomError("tokenTaken");
    return seat;
  }
}
