import { cpSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { watchRoom } from "../../src/table/index.js";
import { act, gameAt, gameOfTwo, kept, NODE, through, until, usePostgres } from "../server/support.js";
import { freePort, hasPostgres, PASSWORD } from "../support/postgres.js";
import { serve, serveWith } from "./serving.js";
import { workspace } from "./workspace.js";

const postgres = usePostgres();

test("a database's password is in no message, however the URL is misplaced or misspelt", async () => {
  const url = `postgres://player:${PASSWORD}@127.0.0.1:${await freePort()}/rooms`;
  const { run } = workspace();
  for (const args of [
    ["--database", url],
    ["--database", url.replace("postgres", "postgress")],
    ["--database", url.replace("@", "#@")],
    ["--database", `${url.replace(`:${PASSWORD}`, "")}?password=${PASSWORD}`],
    [`--databse=${url}`],
    ["--data", url],
    ["--data", "rooms", "--database", url],
    ["--port", url],
    ["--rules", url],
    [url],
  ]) {
    const { status, stdout, stderr } = run("serve", "--port", "0", ...args);
    expect([status, stdout + stderr], args.join(" ")).toEqual([2, expect.not.stringContaining(PASSWORD)]);
  }
});

/** Run before the program, it says at the end whether the driver was loaded. */
const SPY =
  'process.on("exit", () => console.log("driver:", Object.keys(require.cache).some((path) => /pg-pool/.test(path))));';
const spied = () => ({ cwd: workspace({ "spy.cjs": SPY }).cwd, variables: { NODE_OPTIONS: "--require ./spy.cjs" } });

test("without a database, the driver is not loaded", async () => {
  const server = await serveWith(spied(), "--port", "0", "--data", "rooms");
  await server.stop("SIGTERM");
  expect(server.outputSoFar()).toContain("driver: false");
});

describe.skipIf(!hasPostgres)("serve on PostgreSQL", () => {
  test("--database and the variable name the same rooms, and SIGTERM stops a server cleanly", async () => {
    const database = await postgres.newDatabase();
    const first = await serveWith(spied(), "--port", "0", "--database", database);
    const [ana] = await gameOfTwo(first.url);
    await act(ana, "roll");
    expect(await first.stop("SIGTERM")).toEqual([0, null]);
    expect(first.outputSoFar()).toContain("driver: true");

    const second = await serveWith({ ...workspace(), variables: { MONOPOLY_DATABASE_URL: database } }, "--port", "0");
    expect(second.output).toMatch(/Rooms are kept in postgres:\/\/127\.0\.0\.1:\d+\/rooms_\w+, which has 1 now/);
    const guest = await kept(watchRoom(through(second, ana), NODE));
    expect(gameAt(guest).view).toEqual(gameAt(ana).view);
    expect(guest.getSnapshot().seats.map(({ present }) => present)).toEqual([false, false]);

    await postgres.crash();
    await until(async () => (await fetch(`${second.url}healthz`)).status === 503);
    expect(await second.stop("SIGTERM")).toEqual([0, null]);
    await postgres.start();
    expect(first.outputSoFar() + second.outputSoFar()).not.toContain(PASSWORD);
  });

  test("--import brings in a folder of 1.0.0's, and can be left in a start-up script", async () => {
    const { cwd } = workspace();
    cpSync("test/server/fixtures/format-1", join(cwd, "old"), { recursive: true });
    const args = ["--port", "0", "--database", await postgres.newDatabase(), "--import", "old"];
    const first = await serve(cwd, ...args);
    expect(first.output).toContain("Rooms of old: 1 imported, 0 there already, 0 left out.");
    expect((await serve(cwd, ...args)).output).toContain("0 imported, 1 there already, 0 left out.");
  });
});
