import { cpSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { resumeRoom } from "../../src/table/index.js";
import { workspace } from "../cli/workspace.js";
import { act, gameAt, kept, NODE, serving, usePostgres } from "../server/support.js";
import { hasPostgres, query } from "../support/postgres.js";
import { FOLDER, read, readJson, ride } from "./fixtures.js";

const postgres = usePostgres();

function copyOfFolder() {
  const data = workspace().cwd;
  cpSync(`${FOLDER}/rooms`, data, { recursive: true });
  return { data };
}

async function copyOfDatabase() {
  const database = await postgres.newDatabase();
  await query(database, read("database.sql"));
  // As if the dump had just been made: otherwise its rooms would have expired.
  await query(database, "UPDATE monopoly_rooms SET changed_at = now(); UPDATE monopoly_lines SET written_at = now()");
  await query(database, "UPDATE monopoly_servers SET alive_until = now()");
  return { database };
}

for (const [name, copy, rooms, canRun] of [
  ["a folder of journals", copyOfFolder, readJson("rooms"), true],
  ["PostgreSQL's tables of version 1", copyOfDatabase, readJson("database"), hasPostgres],
]) {
  describe.skipIf(!canRun)(name, () => {
    async function resume({ code, keys, revision, view }) {
      const { url, warnings } = await serving(await copy());
      const room = await kept(resumeRoom(url + code, keys[view.phase.player], NODE));
      expect(gameAt(room)).toMatchObject({ revision, view });
      expect(warnings).toEqual([]);
      return room;
    }

    test("a room goes on from a plug-in's decision", async () => {
      const room = await resume(rooms.bus);
      const { player, data } = rooms.bus.view.phase;
      expect(await room.getSnapshot().table.act(ride(player, data[0]))).toBeUndefined();
      expect(gameAt(room).events).toContainEqual(expect.objectContaining({ type: "moved", player, steps: data[0] }));
    });

    test("a room goes on after a removal, a rematch, an offer that timed out and a move by the turn clock", async () => {
      const room = await resume(rooms.clock);
      expect(room.turnSeconds).toBe(60);
      expect(room.getSnapshot().seats).toMatchObject([{ name: "Ana", missed: 1 }, { name: "Bia" }]);
      expect((await room.getRecord()).actions.slice(0, 3)).toMatchObject([
        { type: "proposeTrade", player: 0 },
        { type: "refuseTrade", player: 1, timedOut: true },
        { type: "roll", player: 0 },
      ]);
      expect(await act(room, "resign")).toBeUndefined();
      expect(gameAt(room).view.phase.type).toBe("over");
    });
  });
}
