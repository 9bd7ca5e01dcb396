import pg from "pg";
import { reasonOf } from "../../../script/node/files.js";
import { StoreAway } from "../store.js";

/** A database that takes longer to connect or to answer is taken to be away. */
const PATIENCE = 5000;
const POOL_SIZE = 10;
/** The key of the advisory lock. Any number would do, as long as every release uses the same. */
const LOCK = 0x6d6f6e6f;

export const AWAY = "The server cannot reach its database, so nothing was changed. Play resumes when it is back.";

export type Query = <Row extends pg.QueryResultRow>(
  query: string | pg.QueryConfig,
  values?: unknown[],
) => Promise<Row[]>;

/** Node gives one error for each address of a name, under one that has no message. */
export function reasonOfFailure(error: unknown): string {
  const cause = error instanceof StoreAway ? (error.cause ?? error) : error;
  return reasonOf(cause instanceof AggregateError ? cause.errors[0] : cause);
}

/** A broken connection also rejects the query that meets it, and that is where it is dealt with. */
const ignore = () => undefined;

/** The connections to one PostgreSQL database. */
export class Database {
  readonly #settings: pg.ClientConfig;
  readonly #pool: pg.Pool;

  constructor(url: string) {
    this.#settings = {
      connectionString: url,
      fallback_application_name: "monopoly-accept",
      connectionTimeoutMillis: PATIENCE,
      query_timeout: PATIENCE,
    };
    this.#pool = new pg.Pool({ ...this.#settings, max: POOL_SIZE });
    this.#pool.on("error", ignore).on("connect", (client) => client.on("error", ignore));
  }

  /** @throws {@link StoreAway} if the query was not even sent. */
  readonly query: Query = (query, values) => this.#borrow((run) => run(query, values));

  /** Runs the work as one transaction, while no other server runs one. */
  underLock<Result>(work: (query: Query) => Promise<Result>): Promise<Result> {
    return this.#borrow(async (query) => {
      // Each statement must see what the last holder wrote, and a server that freezes must not keep the lock.
      await query(`BEGIN ISOLATION LEVEL READ COMMITTED;
        SET LOCAL idle_in_transaction_session_timeout = ${PATIENCE}; SELECT pg_advisory_xact_lock(${LOCK})`);
      const result = await work(query);
      await query("COMMIT");
      return result;
    });
  }

  /** A connection outside the pool, which never waits behind the rooms' writes. */
  async connectAlone(): Promise<pg.Client> {
    const client = new pg.Client(this.#settings).on("error", ignore);
    await client.connect();
    return client;
  }

  close(): Promise<void> {
    return this.#pool.end();
  }

  async #borrow<Result>(work: (query: Query) => Promise<Result>): Promise<Result> {
    const client = await this.#pool.connect().catch((cause: unknown) => {
      throw Object.assign(new StoreAway(AWAY), { cause });
    });
    let isSound = false;
    try {
      const result = await work(queryOn(client));
      isSound = true;
      return result;
    } finally {
      // Closing the connection also rolls its transaction back.
      client.release(!isSound);
    }
  }
}

export function queryOn(client: pg.ClientBase): Query {
  return async <Row extends pg.QueryResultRow>(query: string | pg.QueryConfig, values?: unknown[]) =>
    (await client.query<Row>(query, values)).rows;
}
