import { reasonOf } from "../../script/node/files.js";
import { RoomError } from "../../wire/errors.js";
import { NOBODY, type Presence, type Reading } from "../store/store.js";
import type { Audience } from "./audience.js";
import type { ServerContext } from "./context.js";
import { type Entry, readEntry, readRoom } from "./entries.js";
import type { Moment } from "./moment.js";
import { RoomState } from "./state.js";

/**
 * This server's copy of a room. It takes in only what the store has kept, whichever server wrote it, and tells its
 * audience of each change. Its calls must not overlap.
 */
export class Replica {
  version = -1;
  presence = NOBODY;
  goneServers: readonly string[] = [];
  /** A copy that is `broken` follows the presence alone, so that this server's visits can still be taken out. */
  status: "unread" | "open" | "broken" | "gone" = "unread";
  #state: RoomState | undefined;
  #length = 0;
  readonly #code: string;
  readonly #context: ServerContext;
  readonly #audience: Audience;

  constructor(code: string, context: ServerContext, audience: Audience) {
    this.#code = code;
    this.#context = context;
    this.#audience = audience;
  }

  /** @throws {@link RoomError} unless the room is open. */
  moment(): Moment {
    const { store, limits, botDelay } = this.#context;
    if (this.status !== "open" || !this.#state)
      throw new RoomError(this.status === "gone" ? "noSuchRoom" : "unavailable");
    return { state: this.#state, presence: this.presence, now: store.now(), limits, botDelay };
  }

  /** Reads what it has missed, and says whether there was any. */
  async catchUp(): Promise<boolean> {
    const { version, status } = this;
    const reading = await this.#context.store.read(this.#code, this.#length);
    if (reading) this.take(reading);
    else this.end();
    return this.version !== version || this.status !== status;
  }

  /** Stores a change that was judged by this copy. If another came first, it catches up instead, and gives `false`. */
  async commit({ entry, presence }: { readonly entry?: Entry; readonly presence?: Presence }): Promise<boolean> {
    // It is a change behind at a game's end. That does no harm: only an empty room expires, and leaving is a change.
    const isUnderWay = entry?.type === "start" || this.status === "broken" || Boolean(this.#state?.isUnderWay);
    const at = await this.#context.store.write(this.#code, this.version, { entry, presence, isUnderWay });
    if (at === undefined) {
      await this.catchUp();
      return false;
    }
    const lines = entry ? [{ value: entry, at }] : [];
    this.take({ version: this.version + 1, lines, presence: presence ?? this.presence, goneServers: this.goneServers });
    return true;
  }

  take({ version, lines, presence, goneServers }: Reading): void {
    const before = { version: this.version, length: this.#length, presence: this.presence };
    Object.assign(this, { version, presence, goneServers });
    this.#length += lines.length;
    if (this.status === "broken" || this.status === "gone") return;
    try {
      if (version < before.version) throw new Error("its store has gone back to an earlier version");
      if (!this.#state) return this.#load(lines);
      if (presence !== before.presence) this.#audience.dismissUnlisted(presence.visits);
      for (const [index, { value, at }] of lines.entries())
        this.#apply(readEntry(value, before.length + index + 1), at);
    } catch (error) {
      this.status = "broken";
      this.#context.warn(`Room ${this.#code} cannot be opened: ${reasonOf(error)}`);
      return this.#audience.dismissAll(new RoomError("unavailable"), false);
    }
    const moment = this.moment();
    const { match } = moment.state;
    this.#audience.tellAttendance(moment);
    // The clocks have started afresh.
    if (match && presence.since !== before.presence.since) this.#audience.tellNews(moment, moment.state.whole(match));
  }

  /** The room is no more. */
  end(): void {
    this.status = "gone";
    this.presence = NOBODY;
    this.#audience.dismissAll(new RoomError("roomClosed"), true);
  }

  #load(lines: Reading["lines"]): void {
    const stored = readRoom(lines.map(({ value }) => value));
    this.#state = RoomState.of(stored, this.#context.offered, (index) => lines[index + 1]?.at ?? 0);
    this.status = "open";
    this.#audience.tellAttendance(this.moment());
  }

  #apply(entry: Entry, at: number): void {
    const moment = this.moment();
    const { state } = moment;
    const leaver = entry.type === "handOver" && !state.match ? state.roster.chairs[entry.seat]?.member : undefined;
    const news = state.apply(entry, at);
    if (leaver && entry.type === "handOver") this.#audience.unseat(moment, leaver, entry.by?.seat !== entry.seat);
    // Seats are renumbered at the start, so clients must have theirs before they see the game.
    if (entry.type !== "move") this.#audience.tellAttendance(moment);
    if (news) this.#audience.tellNews(moment, news());
  }
}
