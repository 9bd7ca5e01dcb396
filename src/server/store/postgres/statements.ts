// Each is one statement, so it sees the tables at one moment, and changes all that it touches or nothing.

const inMilliseconds = (time: string) => `(extract(epoch FROM ${time}) * 1000)::float8`;
const RUNNING = "SELECT id FROM monopoly_servers WHERE alive_until > now()";

/** A named statement is planned once for each connection. */
const named = (name: string, text: string) => ({ name: `monopoly_${name}`, text });

/** Takes an address. */
export const COUNT_ROOMS = `
  SELECT count(*)::int AS rooms, (count(*) FILTER (WHERE creator = $1))::int AS own FROM monopoly_rooms`;

/** Takes the code, the creator, whether it is under way, the presence, its servers and the lines. Gives no row if the code is taken. */
export const CREATE = `
  WITH room AS (
    INSERT INTO monopoly_rooms (code, creator, under_way, presence, servers, length)
    VALUES ($1, $2, $3, $4, $5, cardinality($6::json[])) ON CONFLICT DO NOTHING RETURNING code
  ), lines AS (
    INSERT INTO monopoly_lines (code, sequence, value)
    SELECT code, sequence, value FROM room, unnest($6::json[]) WITH ORDINALITY AS line (value, sequence)
  )
  SELECT code FROM room`;

/** Takes the code, and how many lines are known. */
export const READ = named(
  "read",
  `SELECT version::float8, presence, ARRAY(SELECT unnest(servers) EXCEPT ${RUNNING}) AS "goneServers", (
    SELECT coalesce(json_agg(json_build_object('value', value, 'at', ${inMilliseconds("written_at")}) ORDER BY sequence), '[]')
    FROM monopoly_lines WHERE code = $1 AND sequence > $2
  ) AS lines
  FROM monopoly_rooms WHERE code = $1`,
);

/** Takes the code, the version, whether it is under way, and any presence, servers and entry. Gives no row to the loser of a race. */
export const WRITE = named(
  "write",
  `WITH room AS (
    UPDATE monopoly_rooms SET version = version + 1, under_way = $3, presence = coalesce($4, presence),
      servers = coalesce($5, servers), length = length + ($6::json IS NOT NULL)::int, changed_at = now()
    WHERE code = $1 AND version = $2 RETURNING length
  ), line AS (
    INSERT INTO monopoly_lines (code, sequence, value) SELECT $1, length, $6 FROM room WHERE $6 IS NOT NULL
  )
  SELECT ${inMilliseconds("now()")} AS at FROM room`,
);

export const REMOVE = "DELETE FROM monopoly_rooms WHERE code = $1 RETURNING code";

/** Takes the server, the milliseconds for which it counts as running, and its connections. */
export const RENEW = `
  INSERT INTO monopoly_servers VALUES ($1, now() + $2 * interval '1 ms', $3)
  ON CONFLICT (id) DO UPDATE SET alive_until = excluded.alive_until, connections = excluded.connections
  RETURNING ${inMilliseconds("clock_timestamp()")} AS now`;

/**
 * Takes the idle times of a game and of a lobby. A room that people were in when their server stopped has been idle
 * since then, so that server's row stays as long as the room names it.
 */
export const EXPIRE = `
  WITH rooms AS (
    DELETE FROM monopoly_rooms WHERE code IN (
      SELECT code FROM monopoly_rooms, LATERAL (
        SELECT ${inMilliseconds("now()")} - CASE WHEN under_way THEN $1::float8 ELSE $2::float8 END AS cutoff
      ) AS idle
      WHERE ${inMilliseconds("changed_at")} <= cutoff AND NOT EXISTS (
        SELECT FROM monopoly_servers WHERE id = ANY (servers) AND ${inMilliseconds("alive_until")} > cutoff
      )
      FOR UPDATE OF monopoly_rooms SKIP LOCKED
    )
  )
  DELETE FROM monopoly_servers WHERE alive_until < now() - interval '1 minute'
    AND NOT EXISTS (SELECT FROM monopoly_rooms WHERE id = ANY (servers))`;

/** Takes the server, and the codes of its rooms. */
export const SURVEY = `
  SELECT
    (SELECT count(*)::int FROM monopoly_rooms) AS rooms,
    (SELECT coalesce(sum(connections), 0)::int FROM monopoly_servers WHERE alive_until > now() AND id <> $1) AS connections,
    (SELECT coalesce(json_object_agg(code, version), '{}') FROM monopoly_rooms
      WHERE code = ANY ($2) AND servers <@ ARRAY(${RUNNING})) AS versions`;

const CHANNEL = "monopoly_rooms";

/** Nothing that this connection writes need outlast a crash, so it does not wait for the disk. */
export const LISTEN = `SET synchronous_commit = off; LISTEN ${CHANNEL}`;

export const NOTIFY = named("notify", `SELECT pg_notify('${CHANNEL}', $1)`);
