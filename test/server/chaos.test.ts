import { expect, onTestFinished, test } from "vitest";
import { replay, viewOf } from "../../src/index.js";
import { readRoom } from "../../src/server/room/entries.js";
import { hasPostgres, query } from "../support/postgres.js";
import { playThroughFaults } from "./chaos.js";
import { gameAt, usePostgres } from "./support.js";

const postgres = usePostgres();
const moves = Number(process.env.MOVES ?? 600);
const seed = Number(process.env.SEED ?? 1);

test.skipIf(!hasPostgres)(
  `of ${moves} moves among kills and restarts, none that was acknowledged is lost, and none is applied twice`,
  { timeout: 120_000 + 30 * moves },
  async () => {
    const database = await postgres.newDatabase();
    const faults = Math.max(3, Math.round(moves / 400));
    const { rooms, counts } = await playThroughFaults({
      postgres,
      database,
      seed,
      moves,
      faults,
      roomCount: 4,
      onEnd: onTestFinished,
    });
    if (process.env.MOVES) console.log(counts);

    for (const players of rooms) {
      const rows = await query(database, "SELECT value FROM monopoly_lines WHERE code = $1 ORDER BY sequence", [
        players[0].room.code,
      ]);
      const { settings, entries } = readRoom(rows.map(({ value }) => value));
      const stored = entries.filter(({ type }) => type === "move");
      const { setup, actions } = entries.find(({ type }) => type === "start");
      const record = {
        setup: { ...setup, rules: settings.rules },
        actions: [...actions, ...stored.flatMap((move) => move.actions)],
      };
      const view = viewOf(replay(record));
      for (const [seat, { room, acknowledged }] of players.entries()) {
        const own = stored.filter(({ by }) => by.seat === seat);
        expect(own.map(({ by, actions: [action] }) => ({ id: by.id, action }))).toEqual(acknowledged);
        await expect.poll(() => gameAt(room).revision, { timeout: 20_000 }).toBe(stored.length);
        expect(gameAt(room).view).toEqual(view);
      }
    }
    expect(counts.acknowledged).toBeGreaterThanOrEqual(moves);
    for (const kind of ["outbid", "kills", "databaseRestarts"]) expect(counts[kind], kind).toBeGreaterThan(0);
  },
);
