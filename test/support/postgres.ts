import { execFile, execFileSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { promisify } from "node:util";
import pg from "pg";

export const PASSWORD = "pa55-w0rd-to-hide";

/** Debian keeps the server's programs off the PATH. */
const DEBIAN = "/usr/lib/postgresql";
const folders = [
  ...(process.env.PATH ?? "").split(delimiter),
  ...(existsSync(DEBIAN) ? readdirSync(DEBIAN).map((version) => join(DEBIAN, version, "bin")) : []),
];
const programs = folders.findLast((folder) => existsSync(join(folder, "initdb")));

export const hasPostgres = programs !== undefined;

export async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

/** A real PostgreSQL of the caller's own, in a temporary folder, so that it can be crashed. */
export async function startPostgres() {
  const folder = mkdtempSync(join(tmpdir(), "monopoly-accept-postgres-"));
  const port = await freePort();
  // PostgreSQL does not run as root.
  const idOf = (flag) => Number(execFileSync("id", [flag, "nobody"]));
  const user = process.getuid?.() === 0 ? { uid: idOf("-u"), gid: idOf("-g") } : undefined;
  if (user) chownSync(folder, user.uid, user.gid);
  const run = (program, ...args) =>
    promisify(execFile)(join(programs, program), ["-D", "data", ...args], { cwd: folder, ...user });
  const settings = `-p ${port} -c listen_addresses=127.0.0.1 -c unix_socket_directories=''`;
  const start = () => run("pg_ctl", "start", "--wait", "--log", "log", "-o", settings);
  const crash = () => run("pg_ctl", "stop", "--wait", "--mode", "immediate");
  const urlOf = (name) => `postgres://player:${PASSWORD}@127.0.0.1:${port}/${name}`;

  writeFileSync(join(folder, "password"), PASSWORD, { mode: 0o644 });
  await run(
    "initdb",
    "--no-sync",
    "--username=player",
    "--pwfile=password",
    "--auth=scram-sha-256",
    "--encoding=UTF8",
    "--locale=C",
  );
  await start();
  return {
    port,
    start,
    crash,
    /** Gives the URL of an empty database. */
    async newDatabase(options = "") {
      const name = `rooms_${randomUUID().replaceAll("-", "")}`;
      await query(urlOf("postgres"), `CREATE DATABASE ${name} ${options}`);
      return urlOf(name);
    },
    async remove() {
      await crash().catch(() => undefined);
      rmSync(folder, { recursive: true, force: true });
    },
  };
}

export async function query(url, text, values = []) {
  const client = new pg.Client(url);
  await client.connect();
  try {
    return (await client.query(text, values)).rows;
  } finally {
    await client.end();
  }
}
