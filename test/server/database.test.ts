import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import pg from "pg";
import { describe, expect, test } from "vitest";
import { importFolder } from "../../src/server/import-folder.js";
import { STEPS } from "../../src/server/store/postgres/tables.js";
import { createRoom, joinRoom, resumeRoom, watchRoom } from "../../src/table/index.js";
import { workspace } from "../cli/workspace.js";
import { hasPostgres, PASSWORD, query } from "../support/postgres.js";
import {
  act,
  badNetwork,
  bare,
  codeOf,
  gameAt,
  gameOfTwo,
  kept,
  NODE,
  pause,
  serving,
  through,
  until,
  usePostgres,
} from "./support.js";

const postgres = usePostgres();
const healthOf = async ({ url }) => (await fetch(`${url}healthz`)).status;

async function spread(plan = {}, options = {}) {
  const database = await postgres.newDatabase();
  const [first, second] = await Promise.all([serving({ database, ...options }), serving({ database, ...options })]);
  const ana = await kept(createRoom(first.url, { name: "Ana", seats: [null, null], ...plan }, NODE));
  const bia = await kept(joinRoom(through(second, ana), { name: "Bia" }, NODE));
  await ana.start();
  await until(() => bia.getSnapshot().table);
  return { database, first, second, ana, bia };
}

describe.skipIf(!hasPostgres)("rooms in PostgreSQL", () => {
  test("servers that start together make the tables once, and upgrade them once", async () => {
    const database = await postgres.newDatabase();
    const startFour = () => Promise.all([1, 2, 3, 4].map(() => serving({ database })));
    const [ana] = await gameOfTwo((await startFour())[0].url);
    STEPS.push("ALTER TABLE monopoly_rooms ADD COLUMN later integer");
    const [later] = await startFour().finally(() => STEPS.pop());
    expect(await query(database, "SELECT version FROM monopoly_version")).toEqual([{ version: STEPS.length + 1 }]);
    expect(gameAt(await kept(watchRoom(through(later, ana), NODE))).view).toEqual(gameAt(ana).view);
    await expect(serving({ database })).rejects.toThrow("newer than this release reads; update monopoly-accept");
  });

  test("a database that cannot be used is named with the cause, and without its password", async () => {
    const good = await postgres.newDatabase();
    for (const [database, cause] of [
      [good.replace(PASSWORD, `${PASSWORD}x`), "password authentication failed"],
      [`${good}_gone`, "does not exist"],
      [await postgres.newDatabase("TEMPLATE template0 ENCODING LATIN1"), "players' names need UTF8"],
      [good.replace(PASSWORD, `1/${PASSWORD}`), "percent-encoded"],
      [good.replace(PASSWORD, `#${PASSWORD}`), "percent-encoded"],
      [`postgres://player:${PASSWORD}`, "must be a URL"],
    ]) {
      const error = await serving({ database }).catch((thrown) => thrown);
      expect(error.message).toContain(cause);
      expect(JSON.stringify([error.stack, error, error.cause])).not.toContain(PASSWORD);
    }
  });

  test("while the database is away moves are refused, and play resumes by itself with fresh clocks", async () => {
    const { ana, bia, first, second } = await spread({ turnSeconds: 4 });
    const { endsAt } = bia.getSnapshot().turnClock;
    expect(await healthOf(first)).toBe(200);
    await postgres.crash();
    await until(() => first.warnings.length > 0 && second.warnings.length > 0);
    expect(await act(ana, "roll")).toMatchObject({
      cause: "unavailable",
      reason: expect.stringContaining("cannot reach its database"),
    });
    await expect(watchRoom(ana.link, NODE)).rejects.toThrow("cannot reach its database");
    expect([await healthOf(first), (await ana.getRecord()).actions]).toEqual([503, []]);
    await pause(endsAt - Date.now());

    await postgres.start();
    await until(() => [ana, bia].every((room) => room.getSnapshot().turnClock.endsAt > Date.now()));
    await until(async () => (await healthOf(first)) === 200);
    expect([gameAt(ana).revision, await act(ana, "roll")]).toEqual([0, undefined]);
    await until(() => gameAt(bia).revision === 1);
    expect(first.warnings).toEqual([expect.stringContaining("is away"), expect.stringContaining("is back")]);
    expect(first.warnings.join()).not.toContain(PASSWORD);
  });

  test("a move whose commit is not heard of is neither refused nor applied twice", async () => {
    const database = await postgres.newDatabase();
    const network = await badNetwork(postgres.port);
    const server = await serving({
      database: database.replace(`:${postgres.port}/`, `:${new URL(network.url).port}/`),
    });
    const [ana] = await gameOfTwo(server.url);
    network.deaf = true;
    const rolling = act(ana, "roll");
    await until(
      async () => (await query(database, "SELECT FROM monopoly_lines WHERE value->>'type' = 'move'")).length > 0,
    );
    expect(gameAt(ana).revision).toBe(0);
    network.deaf = false;
    network.cut();
    expect([await rolling, (await ana.getRecord()).actions]).toEqual([undefined, [{ type: "roll", player: 0 }]]);
  });

  test("a greeting that its client gave up on does not take the seat from a later one", async () => {
    const { database, first, second, ana } = await spread();
    ana.close();
    await until(
      async () => (await query(database, "SELECT FROM monopoly_rooms WHERE cardinality(servers) = 1")).length,
    );
    const blocker = new pg.Client(database);
    await blocker.connect();
    await blocker.query("BEGIN; LOCK monopoly_lines");
    const given = await bare(first.url);
    given.send({ version: 1, type: "resume", code: ana.code, key: ana.key });
    await pause(100);
    given.socket.close();
    await given.closed;
    const before = await query(database, "SELECT version FROM monopoly_rooms");
    await blocker.end();
    await pause(500);
    expect(await query(database, "SELECT version FROM monopoly_rooms")).toEqual(before);
    expect(await act(await kept(resumeRoom(through(second, ana), ana.key, NODE)), "roll")).toBeUndefined();
  });

  test("a change that no notification tells of is caught up with", async () => {
    const { database, ana, bia } = await spread();
    await query(
      database,
      `WITH room AS (UPDATE monopoly_rooms SET version = version + 1, length = length + 1 RETURNING code, length)
      INSERT INTO monopoly_lines SELECT code, length, $1 FROM room`,
      [{ type: "move", by: { seat: 0, id: 9 }, actions: [{ type: "resign", player: 0 }] }],
    );
    await until(() => [ana, bia].every((room) => gameAt(room).view.phase.type === "over"));
  });

  test("each move of a bot is made once, whichever server gets there first", async () => {
    const { database, ana, bia } = await spread({
      seats: [null, null, "easy", "normal"],
      rules: { extends: "official", roundLimit: 15 },
    });
    await Promise.all([act(ana, "resign"), act(bia, "resign")]);
    await until(() => [ana, bia].every((room) => gameAt(room).view.phase.type === "over"));
    const [{ count }] = await query(database, "SELECT count(*)::int FROM monopoly_lines WHERE value->>'type' = 'move'");
    expect([gameAt(ana).revision, gameAt(bia).view]).toEqual([count, gameAt(ana).view]);
    expect(count).toBeGreaterThan(30);
  });

  test("those on a server that stops are seen to be away, and a countdown keeps its end on the next", async () => {
    const { ana, bia, first, second } = await spread({ turnSeconds: 600 });
    const { endsAt } = bia.getSnapshot().turnClock;
    await first.close();
    await until(() => !bia.getSnapshot().seats[0].present);
    await pause(1500);
    const back = await kept(resumeRoom(through(second, ana), ana.key, NODE));
    expect(Math.abs(back.getSnapshot().turnClock.endsAt - endsAt)).toBeLessThan(1000);
  });

  test("the limits on rooms and connections count every server's", async () => {
    const { first, second } = await spread({}, { limits: { rooms: 1, connections: 3 } });
    expect(await codeOf(createRoom(second.url, { name: "Caio", seats: [null, null] }, NODE))).toBe("serverFull");
    await pause(100);
    await bare(first.url);
    await until(async () => {
      const { socket, texts } = await bare(second.url);
      await pause(100);
      socket.terminate();
      return texts.join().includes("The limit is 3 connections");
    });
  });

  test("a room that this release cannot read is named, and left as it is", async () => {
    const { database, ana, first, second } = await spread();
    await Promise.all([first.close(), second.close()]);
    await query(
      database,
      `UPDATE monopoly_lines SET value = '{"format":"monopoly-accept/room","version":9}' WHERE sequence = 1`,
    );
    const server = await serving({ database });
    expect(await codeOf(watchRoom(through(server, ana), NODE))).toBe("unavailable");
    expect([server.warnings, server.countRooms()]).toEqual([[expect.stringContaining("update monopoly-accept")], 1]);
  });

  test("a folder of format 1 is imported whole, once, and is left as it was", async () => {
    const [data, database, warnings] = [workspace().cwd, await postgres.newDatabase(), []];
    cpSync("test/server/fixtures/format-1", data, { recursive: true });
    const { code, key, seats, revision, view } = JSON.parse(readFileSync(join(data, "expected.json"), "utf8"));
    const text = readFileSync(join(data, `${code}.journal`), "utf8");
    writeFileSync(join(data, "22222222.journal"), "shopping list\n");
    writeFileSync(join(data, "33333333.journal"), `\ufeff${text.replaceAll("\n", "\r\n")}0123abcd {"ty`);
    const files = () => readdirSync(data).map((name) => [name, readFileSync(join(data, name), "utf8")]);
    const before = files();
    const run = () => importFolder(data, database, undefined, (warning) => warnings.push(warning));
    expect(await run()).toEqual({ imported: 2, alreadyThere: 0, leftOut: 1 });
    expect([files(), warnings]).toEqual([
      before,
      [expect.stringMatching(/22222222.journal was not imported: line 1 is damaged/)],
    ]);

    const { url } = await serving({ database, botDelay: 60_000 });
    expect(gameAt(await kept(watchRoom(`${url}33333333`, NODE)))).toMatchObject({ revision, view });
    const ana = await kept(resumeRoom(url + code, key, NODE));
    expect([ana.getSnapshot().seats, gameAt(ana)]).toMatchObject([seats, { revision, view }]);
    expect(await act(ana, "resign")).toBeUndefined();
    expect(await run()).toEqual({ imported: 0, alreadyThere: 2, leftOut: 1 });
  });

  test("a folder that is in use, or has been played on since, is not imported over the database's game", async () => {
    const [data, database, warnings] = [workspace().cwd, await postgres.newDatabase(), []];
    const run = () => importFolder(data, database, undefined, (warning) => warnings.push(warning));
    const first = await serving({ data });
    const [ana] = await gameOfTwo(first.url);
    await expect(run()).rejects.toThrow("another server is using it");
    await first.close();
    await run();
    const second = await serving({ data, port: first.port });
    await act(ana, "roll");
    await second.close();
    expect([await run(), warnings.at(-1)]).toEqual([
      { imported: 0, alreadyThere: 0, leftOut: 1 },
      expect.stringContaining("went another way"),
    ]);
    await expect(importFolder(join(data, "none"), database, undefined, expect.fail)).rejects.toThrow("Cannot import");
  });
});
