import { randomUUID } from "node:crypto";
import type { Client } from "pg";
import { Queue } from "../../../kit/queue.js";
import { type Limits, roomsPerAddress } from "../../limits.js";
import {
  type Change,
  type CheckIn,
  type NewRoom,
  NOBODY,
  type Presence,
  type Reading,
  type RoomStore,
  StoreAway,
} from "../store.js";
import { databaseName } from "./address.js";
import { AWAY, Database, type Query, queryOn, reasonOfFailure } from "./database.js";
import * as sql from "./statements.js";
import { upgradeTables } from "./tables.js";

/** Milliseconds after its last check-in for which a server counts as running. */
const LEASE = 8000;
/** A notification holds under 8,000 bytes. */
const CODES_IN_A_NOTIFICATION = 800;

const columnsOf = (presence: Presence | undefined) =>
  presence ? [JSON.stringify(presence), [...new Set(presence.visits.map(({ server }) => server))]] : [null, null];

/** The store that any number of servers share. */
export class PostgresStore implements RoomStore {
  readonly server = randomUUID();
  size = 0;
  isUp = true;
  readonly #name: string;
  readonly #database: Database;
  readonly #warn: (message: string) => void;
  /** It listens, notifies and checks in, one thing at a time. So a check-in finds out if it has gone deaf. */
  #listening: Client | undefined;
  readonly #listeningQueue = new Queue();
  readonly #untold = new Set<string>();
  #listener: ((code: string) => void) | undefined;
  /** The database's clock less `performance.now()`. */
  #offset = 0;

  private constructor(url: string, warn: (message: string) => void) {
    this.#name = databaseName(url);
    this.#database = new Database(url);
    this.#warn = warn;
  }

  /** @throws With the cause, and without the password, if the database cannot be used. */
  static async open(url: string, warn: (message: string) => void): Promise<PostgresStore> {
    const store = new PostgresStore(url, warn);
    try {
      await upgradeTables(store.#database);
      await store.#useListening((query) => store.#renew(query, LEASE, 0));
      return store;
    } catch (error) {
      await store.close();
      // There is no `cause`: the driver's error may hold the URL, and Node prints causes.
      throw new Error(`Cannot keep rooms in ${store.#name}: ${reasonOfFailure(error)}`);
    }
  }

  now(): number {
    return this.#offset + performance.now();
  }

  async create(code: string, { values, presence, creator }: NewRoom, limits: Limits) {
    this.#checkUp();
    return this.#database.underLock(async (query) => {
      const [{ rooms, own } = { rooms: 0, own: 0 }] = await query<{ rooms: number; own: number }>(sql.COUNT_ROOMS, [
        creator,
      ]);
      if (rooms >= limits.rooms) return "serverFull";
      if (own >= roomsPerAddress(limits)) return "tooManyRooms";
      const made = await query(sql.CREATE, [code, creator, false, ...columnsOf(presence), textsOf(values)]);
      this.size = rooms + made.length;
      return made.length > 0 ? "created" : "codeTaken";
    });
  }

  /** Takes in a room from elsewhere, whatever the limits. `false` if its code is taken. */
  async adopt(code: string, values: readonly unknown[], isUnderWay: boolean): Promise<boolean> {
    const made = await this.#database.query(sql.CREATE, [
      code,
      null,
      isUnderWay,
      ...columnsOf(NOBODY),
      textsOf(values),
    ]);
    return made.length > 0;
  }

  async read(code: string, known: number): Promise<Reading | undefined> {
    this.#checkUp();
    return (await this.#database.query<Reading>(sql.READ, [code, known]))[0];
  }

  async write(code: string, version: number, { entry, presence, isUnderWay }: Change): Promise<number | undefined> {
    this.#checkUp();
    const values = [code, version, isUnderWay, ...columnsOf(presence), entry ? JSON.stringify(entry) : null];
    const [row] = await this.#database.query<{ at: number }>(sql.WRITE, values);
    if (row) this.#notify(code);
    return row?.at;
  }

  async remove(code: string): Promise<void> {
    this.#checkUp();
    this.size -= (await this.#database.query(sql.REMOVE, [code])).length;
    this.#notify(code);
  }

  async checkIn(codes: readonly string[], connections: number, limits: Limits): Promise<CheckIn> {
    try {
      const [survey] = await this.#useListening(async (query) => {
        await this.#renew(query, LEASE, connections);
        await query(sql.EXPIRE, [limits.idleGameTime, limits.idleLobbyTime]);
        return query<{ rooms: number; connections: number; versions: Record<string, number> }>(sql.SURVEY, [
          this.server,
          codes,
        ]);
      });
      if (!this.isUp) this.#warn(`The database ${this.#name} is back.`);
      this.isUp = true;
      this.size = survey?.rooms ?? 0;
      return {
        versions: new Map(Object.entries(survey?.versions ?? {})),
        connectionsElsewhere: survey?.connections ?? 0,
      };
    } catch (error) {
      if (this.isUp) this.#warn(`The database ${this.#name} is away, and moves are refused: ${reasonOfFailure(error)}`);
      this.isUp = false;
      throw new StoreAway(AWAY);
    }
  }

  onChange(listener: (code: string) => void): void {
    this.#listener = listener;
  }

  async close(): Promise<void> {
    // If this fails, the others find out when the lease ends.
    if (this.#listening) await this.#useListening((query) => this.#renew(query, 0, 0)).catch(() => undefined);
    await Promise.all([this.#listening?.end(), this.#database.close()]);
  }

  /** While the database is known to be away, nobody is kept waiting for it. */
  #checkUp(): void {
    if (!this.isUp) throw new StoreAway(AWAY);
  }

  async #renew(query: Query, lease: number, connections: number): Promise<void> {
    const [row] = await query<{ now: number }>(sql.RENEW, [this.server, lease, connections]);
    if (row) this.#offset = row.now - performance.now();
  }

  /** Sent after the commit, not in it: transactions that notify commit one at a time, and could share no flush. */
  #notify(code: string): void {
    if (!this.#listening) return;
    const isWaiting = this.#untold.size > 0;
    this.#untold.add(code);
    if (isWaiting) return;
    this.#useListening(async (query) => {
      const codes = [...this.#untold];
      this.#untold.clear();
      while (codes.length > 0)
        await query(sql.NOTIFY, [[this.server, ...codes.splice(0, CODES_IN_A_NOTIFICATION)].join(" ")]);
    }).catch(() => this.#untold.clear());
  }

  #useListening<Result>(work: (query: Query) => Promise<Result>): Promise<Result> {
    return this.#listeningQueue.run(async () => {
      try {
        return await work(queryOn(this.#listening ?? (await this.#connect())));
      } catch (error) {
        void this.#listening?.end();
        this.#listening = undefined;
        throw error;
      }
    });
  }

  async #connect(): Promise<Client> {
    const line = (this.#listening = await this.#database.connectAlone());
    line.on("notification", ({ payload = "" }) => {
      const [server, ...codes] = payload.split(" ");
      if (server !== this.server) for (const code of codes) this.#listener?.(code);
    });
    await line.query(sql.LISTEN);
    return line;
  }
}

function textsOf(values: readonly unknown[]): string[] {
  return values.map((value) => JSON.stringify(value));
}
