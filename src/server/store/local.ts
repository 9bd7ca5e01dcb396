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
  rest(code: string): Promise<void>;
  remove(code: string): Promise<void>;
  close(): Promise<void>;
}

/** A room that the journals held when the server started. */
export interface FoundRoom {
  readonly code: string;
  readonly isUnderWay: boolean;
}

/** All that stays in memory of a room that nobody is in. */
interface Card {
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
  readonly #cards = new Map<string, Card>();

  constructor(journals: Journals, found: readonly FoundRoom[] = []) {
    this.#journals = journals;
    for (const { code, isUnderWay } of found) this.#addCard(code, undefined).isUnderWay = isUnderWay;
  }

  get size(): number {
    return this.#cards.size;
  }

  now(): number {
    return performance.timeOrigin + performance.now();
  }

  async create(code: string, { values, presence, creator }: NewRoom, limits: Limits) {
    const cards = [...this.#cards.values()];
    if (cards.length >= limits.rooms) return "serverFull";
    if (cards.filter((card) => card.creator === creator).length >= roomsPerAddress(limits)) return "tooManyRooms";
    if (this.#cards.has(code) || this.#journals.has(code)) return "codeTaken";
    const card = this.#addCard(code, creator);
    card.presence = presence;
    try {
      await card.queue.run(() => this.#journals.append(code, 0, values));
    } catch (error) {
      this.#cards.delete(code);
      throw error;
    }
    card.length = values.length;
    return "created";
  }

  read(code: string, known: number): Promise<Reading | undefined> {
    return this.#with(code, (card) => {
      const values = known === card.length ? [] : this.#readJournal(code, card)?.slice(known);
      const lines = values?.map((value) => ({ value, at: card.changedAt }));
      return lines && { version: card.version, lines, presence: card.presence, goneServers: [] };
    });
  }

  write(code: string, version: number, { entry, presence, isUnderWay }: Change): Promise<number | undefined> {
    return this.#with(code, async (card) => {
      const { length } = card;
      if (version !== card.version || length === undefined) return undefined;
      try {
        if (entry) await this.#journals.append(code, length, [entry]);
        if (presence?.visits.length === 0) await this.#journals.rest(code);
      } catch (error) {
        card.length = undefined;
        card.pausedUntil = this.now() + PAUSE_AFTER_FAILURE;
        throw error;
      } finally {
        card.version++;
      }
      card.length = entry ? length + 1 : length;
      card.presence = presence ?? card.presence;
      card.isUnderWay = isUnderWay;
      return (card.changedAt = this.now());
    });
  }

  async remove(code: string): Promise<void> {
    const card = this.#cards.get(code);
    this.#cards.delete(code);
    await card?.queue.run(() => this.#journals.remove(code));
  }

  async checkIn(codes: readonly string[], _: number, { idleGameTime, idleLobbyTime }: Limits): Promise<CheckIn> {
    const now = this.now();
    const idle = [...this.#cards].filter(
      ([, { presence, queue, changedAt, isUnderWay }]) =>
        presence.visits.length === 0 && queue.isIdle && now - changedAt >= (isUnderWay ? idleGameTime : idleLobbyTime),
    );
    await Promise.all(idle.map(([code]) => this.remove(code)));
    const versions = codes.flatMap((code) => {
      const card = this.#cards.get(code);
      return card ? [[code, card.version] as const] : [];
    });
    return { versions: new Map(versions), connectionsElsewhere: 0 };
  }

  onChange(): void {
    // There is no other server.
  }

  async close(): Promise<void> {
    await Promise.all([...this.#cards.values()].map(({ queue }) => queue.finish()));
    await this.#journals.close();
  }

  #addCard(code: string, creator: string | undefined): Card {
    const card: Card = {
      version: 0,
      length: undefined,
      presence: NOBODY,
      isUnderWay: false,
      changedAt: this.now(),
      pausedUntil: 0,
      creator,
      queue: new Queue(),
    };
    this.#cards.set(code, card);
    return card;
  }

  #readJournal(code: string, card: Card): readonly unknown[] | undefined {
    const values = this.#journals.read(code);
    if (!values) this.#cards.delete(code);
    card.length = values?.length;
    return values;
  }

  async #with<Result>(code: string, task: (card: Card) => Result | Promise<Result>): Promise<Result | undefined> {
    const card = this.#cards.get(code);
    return card?.queue.run(() => {
      if (this.now() < card.pausedUntil) throw new StoreAway();
      return this.#cards.get(code) === card ? task(card) : undefined;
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
    rest: () => done,
    remove: (code) => (texts.delete(code), done),
    close: () => done,
  };
}
