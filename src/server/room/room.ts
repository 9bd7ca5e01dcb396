import { randomUUID } from "node:crypto";
import { Queue } from "../../kit/queue.js";
import { messageOf } from "../../script/errors.js";
import { reasonOf } from "../../script/node/files.js";
import { RoomError } from "../../wire/errors.js";
import type { Newcomer } from "../../wire/seats.js";
import { hashOf, newKey } from "../keys.js";
import { after, overLimit, roomsPerAddress } from "../limits.js";
import type { RequestMessage, Settings } from "../messages.js";
import { NOBODY, type Presence, StoreAway, type Visit } from "../store/store.js";
import { judgeArrival } from "./arrivals.js";
import { Audience } from "./audience.js";
import type { ServerContext } from "./context.js";
import { type Entry, headingOf } from "./entries.js";
import type { Peer } from "./peer.js";
import { hostChangesAt, withVisits } from "./presence.js";
import { Replica } from "./replica.js";
import { type Answer, judgeRequest } from "./requests.js";
import { dueEntry, nextChangeAt } from "./timers.js";

/**
 * A room on this server, while somebody here is in it. It does one thing at a time, and each in the same way: it judges
 * by its copy, asks the store to keep the change, and judges again if another server's change came first.
 */
export class Room {
  readonly #code: string;
  readonly #context: ServerContext;
  readonly #audience = new Audience();
  readonly #replica: Replica;
  readonly #queue = new Queue();
  #timer: NodeJS.Timeout | undefined;
  #isClosed = false;
  #isRefreshWaiting = false;
  /** The store has failed since the last refresh, so the copy may be behind, and people could not move. */
  #wasCutOff = false;
  /** Whether this server has tried to store a visit. Until then, it has left nothing in the store to take out. */
  #hasWritten = false;
  /** The version at which the game could not move by itself. Trying again would only fail again. */
  #stuckAt: number | undefined;
  #lastFault = "";

  constructor(code: string, context: ServerContext) {
    this.#code = code;
    this.#context = context;
    this.#replica = new Replica(code, context, this.#audience);
  }

  /** Nobody here is in it, and the store knows that. */
  get isDeserted(): boolean {
    const { status, presence } = this.#replica;
    const isListed = presence.visits.some(({ server }) => server === this.#context.store.server);
    const isInDoubt = this.#wasCutOff && this.#hasWritten && status !== "gone";
    return this.#queue.isIdle && this.#audience.size === 0 && !isListed && !isInDoubt;
  }

  get exists(): boolean {
    return this.#replica.status !== "gone";
  }

  /** Makes the room with its host in it. `false` if the code is taken. */
  create(peer: Peer, settings: Settings, host: Newcomer, creator: string): Promise<boolean> {
    return this.#run(async () => {
      const { store, limits } = this.#context;
      const key = newKey();
      const visit = this.#visitWith(key);
      const join: Entry = { type: "join", seat: settings.seats.indexOf(null), ...host, keyHash: hashOf(key) };
      const values = [headingOf(settings), join];
      const presence = { ...NOBODY, visits: [visit], since: store.now() };
      this.#hasWritten = true;
      const outcome = await store.create(this.#code, { values, presence, creator }, limits);
      if (outcome === "codeTaken") return false;
      if (outcome !== "created")
        throw overLimit(outcome, outcome === "serverFull" ? limits.rooms : roomsPerAddress(limits), "room");
      this.#replica.take({ version: 0, lines: values.map((value) => ({ value, at: 0 })), presence, goneServers: [] });
      this.#audience.welcome(this.#replica.moment(), this.#code, peer, visit, key);
      return true;
    });
  }

  /** Lets in a newcomer, or whoever holds a seat's key, or with neither a spectator. */
  enter(peer: Peer, { newcomer, key }: { readonly newcomer?: Newcomer; readonly key?: string }): Promise<void> {
    return this.#run(async () => {
      const newSeatsKey = newcomer && newKey();
      const visit = this.#visitWith(newSeatsKey ?? key);
      await this.#replica.catchUp();
      for (let isIn = false; !isIn;) {
        await this.#syncPresence();
        // A client that gave up may be back through another server, and this visit would replace that one.
        if (!peer.isOpen) throw new RoomError("disconnected");
        const change = judgeArrival(this.#replica.moment(), { visit, newcomer });
        this.#hasWritten = true;
        isIn = await this.#replica.commit(change);
      }
      this.#audience.welcome(this.#replica.moment(), this.#code, peer, visit, newSeatsKey);
    });
  }

  /** Does what a client asks, if it may, and replies. If it rejects, the request may or may not have been kept. */
  ask(peer: Peer, request: RequestMessage): Promise<void> {
    return this.#run(async () => {
      const answer = await this.#carryOut(peer, request).catch((error: unknown) => {
        if (!(error instanceof StoreAway)) throw error;
        this.#wasCutOff = true;
        return faultOf(error);
      });
      peer.send({ type: "reply", id: request.id, ...answer });
    });
  }

  depart(peer: Peer): void {
    this.#audience.remove(peer);
    this.#inBackground(() => undefined);
  }

  /** Catches up with the store, unless the copy is known to be at its version. */
  refresh(version?: number): void {
    if (this.#isRefreshWaiting || (version === this.#replica.version && !this.#wasCutOff)) return;
    this.#isRefreshWaiting = true;
    this.#inBackground(async () => {
      this.#isRefreshWaiting = false;
      await this.#replica.catchUp();
    });
  }

  /** The store is away. The clocks stop, and start afresh when it is back. */
  cutOff(): void {
    this.#wasCutOff = true;
    clearTimeout(this.#timer);
  }

  /** Stops the timers, and finishes what is under way. */
  close(): Promise<void> {
    this.#isClosed = true;
    clearTimeout(this.#timer);
    return this.#queue.finish();
  }

  #visitWith(key: string | undefined): Visit {
    return { id: randomUUID(), server: this.#context.store.server, ...(key !== undefined && { keyHash: hashOf(key) }) };
  }

  async #carryOut(peer: Peer, request: RequestMessage): Promise<Answer> {
    for (;;) {
      const verdict = this.#judge(peer, request);
      if ("type" in verdict) {
        const isKept = await this.#replica.commit({ entry: verdict });
        if (isKept && "by" in verdict) return {};
        continue;
      }
      // The answer stands only if it was given to the room as it is. One that refuses nothing needs no store to be true.
      const isBehind = await this.#replica.catchUp().catch((error: unknown) => {
        if (verdict.refusal ?? verdict.error) throw error;
      });
      if (!isBehind) return verdict;
    }
  }

  #judge(peer: Peer, request: RequestMessage): Entry | Answer {
    try {
      if (!this.#audience.has(peer)) throw new RoomError("notInRoom");
      return judgeRequest(this.#replica.moment(), this.#audience.memberOf(peer), request);
    } catch (error) {
      if (error instanceof RoomError) return faultOf(error);
      // Judging touches no store, so the fault is in the game's code, and asking again would not help.
      const reason = messageOf(error);
      this.#warnOnce(`: ${reason}`);
      if (request.type === "act") return { refusal: { code: "forbidden", reason } };
      return faultOf(new RoomError("invalidRoom", reason));
    }
  }

  async #moveByItself(): Promise<void> {
    const moment = this.#replica.moment();
    let entry: Entry | undefined;
    try {
      entry = dueEntry(moment);
    } catch (error) {
      this.#warnOnce(`: ${reasonOf(error)}`);
    }
    if (entry) await this.#replica.commit({ entry });
    else if (nextChangeAt(moment) <= moment.now) this.#stuckAt = this.#replica.version;
  }

  /** Brings the stored presence into line with who is connected, and ends a room in which nobody has a seat. */
  async #syncPresence(): Promise<void> {
    const replica = this.#replica;
    if (this.#wasCutOff) await replica.catchUp();
    if (replica.status === "open" && replica.moment().state.roster.members.length === 0) {
      await this.#context.store.remove(this.#code);
      replica.end();
    }
    for (let presence = this.#correctedPresence(); presence; presence = this.#correctedPresence()) {
      if (await replica.commit({ presence })) break;
    }
    this.#wasCutOff = false;
  }

  /** The presence as it should be, if it is not. */
  #correctedPresence(): Presence | undefined {
    const { presence, goneServers, status } = this.#replica;
    const { store } = this.#context;
    const visits = presence.visits.filter(({ id, server }) =>
      server === store.server ? this.#audience.hasVisit(id) : !goneServers.includes(server),
    );
    const restartsClocks = this.#wasCutOff && visits.length > 0;
    if (visits.length === presence.visits.length && !restartsClocks) return undefined;
    if (status !== "open") return { ...presence, visits };
    const { state, now } = this.#replica.moment();
    return { ...withVisits(presence, visits, state.roster, now), ...(restartsClocks && { since: now }) };
  }

  /** A game stands still while nobody is connected. */
  #setTimer(): void {
    clearTimeout(this.#timer);
    if (this.#isClosed || this.#wasCutOff || this.#audience.size === 0) return;
    const moment = this.#replica.moment();
    // The host may have changed by the mere passing of time.
    this.#audience.tellAttendance(moment);
    const hostChange = hostChangesAt(moment.presence, moment.state.roster, moment.limits.hostAwayTime);
    const change = this.#stuckAt === this.#replica.version ? Infinity : nextChangeAt(moment);
    const next = Math.min(change, hostChange > moment.now ? hostChange : Infinity);
    if (next === Infinity) return;
    this.#timer = after(Math.max(0, Math.ceil(next - moment.now)), () =>
      this.#inBackground(() => (this.#audience.size > 0 && !this.#wasCutOff ? this.#moveByItself() : undefined)),
    );
  }

  /** Runs a task in its turn, and tidies up after it. */
  #run<Result>(task: () => Result | Promise<Result>): Promise<Result> {
    const result = this.#queue.run(async () => {
      try {
        return await task();
      } catch (error) {
        throw this.#noteFailure(error);
      }
    });
    void this.#queue.run(async () => {
      if (!this.#isClosed) await this.#syncPresence().catch((error: unknown) => this.#noteFailure(error));
      this.#setTimer();
    });
    return result;
  }

  #inBackground(task: () => void | Promise<void>): void {
    // A failure has been noted, and the next check-in tries again.
    if (!this.#isClosed) this.#run(task).catch(() => undefined);
  }

  /** Gives what a client is told of an error. */
  #noteFailure(error: unknown): RoomError {
    if (error instanceof StoreAway || !(error instanceof RoomError)) this.cutOff();
    if (error instanceof RoomError) return error;
    this.#warnOnce(` is out of service: ${reasonOf(error)}`);
    return new RoomError("unavailable");
  }

  #warnOnce(fault: string): void {
    if (fault !== this.#lastFault) this.#context.warn(`Room ${this.#code}${(this.#lastFault = fault)}`);
  }
}

function faultOf({ code, message }: RoomError): Answer {
  return { error: { code, message } };
}
