import { Queue } from "../../kit/queue.js";
import { type Limits, roomsPerAddress } from "../limits.js";
import {
  type Change,
  type CheckIn,
  type NewRoom,
  NOBODY,
  type Presence,
  type Reading,
  type RoomStore,
  StoreAway,
} from "./store.js";

/** Where the lines of one server's rooms lie. Calls for one room do not overlap. */
export interface Journals {
  has(code: string): boolean;
  read(code: string): readonly unknown[] | undefined;
  /** Resolves once the values are safe. `length` is how many the journal holds already. */
  append(code: string, length: number, values: readonly object[]): Promise<void>;
  /** Lets go of whatever was held for appending. */
  closeFile(code: string): Promise<void>;
  remove(code: string): Promise<void>;
  close(): Promise<void>;
}

/** A room that the journals held when the server started. */
export interface FoundRoom {
  readonly code: string;
  readonly isUnderWay: boolean;
}

/** All that stays in memory of a room that nobody is in. */
interface Summary {
  version: number;
  /** Unknown until the journal is read, and again after a write that failed. */
  length: number | undefined;
  presence: Presence;
  isUnderWay: boolean;
  changedAt: number;
  pausedUntil: number;
  readonly creator: string | undefined;
  readonly queue: Queue;
}

/** How long a room is out of service after a write that failed. */
const PAUSE_AFTER_FAILURE = 2000;

/** The store of a server that stands alone. Presence and times end with the server, so only lines go to the journals. */
export class LocalStore implements RoomStore {
  readonly server = "local";
  readonly isUp = true;
  readonly #journals: Journals;
  readonly #summaries = new Map<string, Summary>();

  constructor(journals: Journals, found: readonly FoundRoom[] = []) {
    this.#journals = journals;
    for (const { code, isUnderWay } of found) this.#addSummary(code, undefined).isUnderWay = isUnderWay;
  }

  get size(): number {
    return this.#summaries.size;
  }

  now(): number {
    return performance.timeOrigin + performance.now();
  }

  async create(code: string, { values, presence, creator }: NewRoom, limits: Limits) {
    const summaries = [...this.#summaries.values()];
    if (summaries.length >= limits.rooms) return "serverFull";
    if (summaries.filter((summary) => summary.creator === creator).length >= roomsPerAddress(limits))
      return "tooManyRooms";
    if (this.#summaries.has(code) || this.#journals.has(code)) return "codeTaken";
    const summary = this.#addSummary(code, creator);
    summary.presence = presence;
    try {
      await summary.queue.run(() => this.#journals.append(code, 0, values));
    } catch (error) {
      this.#summaries.delete(code);
      throw error;
    }
    summary.length = values.length;
    return "created";
  }

  read(code: string, known: number): Promise<Reading | undefined> {
    return this.#with(code, (summary) => {
      const values = known === summary.length ? [] : this.#readJournal(code, summary)?.slice(known);
      const lines = values?.map((value) => ({ value, at: summary.changedAt }));
      return lines && { version: summary.version, lines, presence: summary.presence, goneServers: [] };
    });
  }

  write(code: string, version: number, { entry, presence, isUnderWay }: Change): Promise<number | undefined> {
    return this.#with(code, async (summary) => {
      const { length } = summary;
      if (version !== summary.version || length === undefined) return undefined;
      try {
        if (entry) await this.#journals.append(code, length, [entry]);
        if (presence?.visits.length === 0) await this.#journals.closeFile(code);
      } catch (error) {
        summary.length = undefined;
        summary.pausedUntil = this.now() + PAUSE_AFTER_FAILURE;
        throw error;
      } finally {
        summary.version++;
      }
      summary.length = entry ? length + 1 : length;
      summary.presence = presence ?? summary.presence;
      summary.isUnderWay = isUnderWay;
      return (summary.changedAt = this.now());
    });
  }

  async remove(code: string): Promise<void> {
    const summary = this.#summaries.get(code);
    this.#summaries.delete(code);
    await summary?.queue.run(() => this.#journals.remove(code));
  }

  async checkIn(codes: readonly string[], _: number, { idleGameTime, idleLobbyTime }: Limits): Promise<CheckIn> {
    const now = this.now();
    const idle = [...this.#summaries].filter(
      ([, { presence, queue, changedAt, isUnderWay }]) =>
        presence.visits.length === 0 && queue.isIdle && now - changedAt >= (isUnderWay ? idleGameTime : idleLobbyTime),
    );
    await Promise.all(idle.map(([code]) => this.remove(code)));
    const versions = codes.flatMap((code) => {
      const summary = this.#summaries.get(code);
      return summary ? [[code, summary.version] as const] : [];
    });
    return { versions: new Map(versions), connectionsElsewhere: 0 };
  }

  onChange(): void {
    // There is no other server.
  }

  async close(): Promise<void> {
    await Promise.all([...this.#summaries.values()].map(({ queue }) => queue.finish()));
    await this.#journals.close();
  }

  #addSummary(code: string, creator: string | undefined): Summary {
    const summary: Summary = {
      version: 0,
      length: undefined,
      presence: NOBODY,
      isUnderWay: false,
      changedAt: this.now(),
      pausedUntil: 0,
      creator,
      queue: new Queue(),
    };
    this.#summaries.set(code, summary);
    return summary;
  }

  #readJournal(code: string, summary: Summary): readonly unknown[] | undefined {
    const values = this.#journals.read(code);
    if (!values) this.#summaries.delete(code);
    summary.length = values?.length;
    return values;
  }

  async #with<Result>(code: string, task: (summary: Summary) => Result | Promise<Result>): Promise<Result | undefined> {
    const summary = this.#summaries.get(code);
    return summary?.queue.run(() => {
      if (this.now() < summary.pausedUntil) throw new StoreAway();
      return this.#summaries.get(code) === summary ? task(summary) : undefined;
    });
  }
}

/** For a server with no folder. Lines are kept as text, which is several times smaller than a game in play. */
export function journalsInMemory(): Journals {
  const texts = new Map<string, string[]>();
  const done = Promise.resolve();
  return {
    has: (code) => texts.has(code),
    read: (code) => texts.get(code)?.map((text) => JSON.parse(text) as unknown),
    append(code, _, values) {
      const lines = texts.get(code) ?? [];
      lines.push(...values.map((value) => JSON.stringify(value)));
      texts.set(code, lines);
      return done;
    },
    closeFile: () => done,
    remove: (code) => (texts.delete(code), done),
    close: () => done,
  };
}
