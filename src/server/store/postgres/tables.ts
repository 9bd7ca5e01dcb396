import type { Database } from "./database.js";

/** The steps from an empty database to the tables of this release. A released step is never changed: add another. */
export const STEPS = [
  `CREATE TABLE monopoly_servers (
    id text PRIMARY KEY,
    alive_until timestamptz NOT NULL,
    connections integer NOT NULL
  );
  CREATE TABLE monopoly_rooms (
    code text PRIMARY KEY,
    creator text,
    version bigint NOT NULL DEFAULT 0,
    length integer NOT NULL,
    under_way boolean NOT NULL,
    presence json NOT NULL,
    servers text[] NOT NULL,
    changed_at timestamptz NOT NULL DEFAULT now()
  ) WITH (fillfactor = 50);
  CREATE TABLE monopoly_lines (
    code text REFERENCES monopoly_rooms ON DELETE CASCADE,
    sequence integer,
    value json NOT NULL,
    written_at timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (code, sequence)
  )`,
];

/**
 * Creates the tables, or upgrades them. Servers that start together take turns.
 *
 * @throws If they are a later release's, or the database cannot hold every name.
 */
export function upgradeTables(database: Database): Promise<void> {
  return database.underLock(async (query) => {
    const [found] = await query<{ encoding: string; isNew: boolean }>(
      `SELECT current_setting('server_encoding') AS encoding, to_regclass('monopoly_version') IS NULL AS "isNew"`,
    );
    if (found?.encoding !== "UTF8" && found?.encoding !== "SQL_ASCII") {
      throw new Error(`its encoding is ${found?.encoding}, and players' names need UTF8`);
    }
    if (found.isNew) await query("CREATE TABLE monopoly_version AS SELECT 0 AS version");
    const [{ version } = { version: 0 }] = await query<{ version: number }>("SELECT version FROM monopoly_version");
    if (version > STEPS.length) {
      throw new Error(`its tables are of version ${version}, newer than this release reads; update monopoly-accept`);
    }
    for (const step of STEPS.slice(version)) await query(step);
    await query("UPDATE monopoly_version SET version = $1", [STEPS.length]);
  });
}
