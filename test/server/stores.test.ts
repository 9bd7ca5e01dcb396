import { describe, expect, onTestFinished, test } from "vitest";
import { DEFAULT_LIMITS } from "../../src/server/limits.js";
import { openStore } from "../../src/server/open-store.js";
import { NOBODY } from "../../src/server/store/store.js";
import { workspace } from "../cli/workspace.js";
import { hasPostgres } from "../support/postgres.js";
import { pause, usePostgres } from "./support.js";

const postgres = usePostgres();
const CODE = "22222222";
const valuesOf = (reading) => reading.lines.map(({ value }) => value);

for (const [name, placeOf, canRun] of [
  ["memory", () => ({}), true],
  ["a folder", () => ({ data: workspace().cwd }), true],
  ["PostgreSQL", async () => ({ database: await postgres.newDatabase() }), hasPostgres],
]) {
  describe.skipIf(!canRun)(`the store in ${name}`, () => {
    async function open() {
      const { store } = await openStore({ ...(await placeOf()), warn: expect.fail });
      onTestFinished(() => store.close());
      const create = (code, { limits, ...room } = {}) =>
        store.create(
          code,
          { values: [{ n: 1 }, { n: 2 }], presence: NOBODY, creator: "a", ...room },
          { ...DEFAULT_LIMITS, ...limits },
        );
      const visited = { ...NOBODY, visits: [{ id: "1", server: store.server }] };
      return { store, create, visited };
    }

    test("gives back what it was given, from any line on", async () => {
      const { store, create, visited } = await open();
      const odd = { z: "Zoë 🎩", a: "\u0000 \ud800 \\ ' \" {,}", n: 2 ** 48 };
      expect(await create(CODE, { values: [odd, { n: 2 }] })).toBe("created");
      const before = store.now();
      const at = await store.write(CODE, 0, { entry: odd, isUnderWay: true });
      expect(Math.abs(at - before)).toBeLessThan(30_000);
      await store.write(CODE, 1, { presence: visited, isUnderWay: true });
      const whole = await store.read(CODE, 0);
      expect(JSON.stringify(valuesOf(whole))).toBe(JSON.stringify([odd, { n: 2 }, odd]));
      expect(whole).toMatchObject({ version: 2, presence: visited, goneServers: [] });
      expect([valuesOf(await store.read(CODE, 2)), valuesOf(await store.read(CODE, 3))]).toEqual([[odd], []]);
    });

    test("keeps exactly one of the changes that race, whole", async () => {
      const { store, create } = await open();
      await create(CODE);
      const changeOf = (since) => ({ entry: { since }, presence: { ...NOBODY, since }, isUnderWay: false });
      const times = await Promise.all([0, 1, 2, 3, 4].map((since) => store.write(CODE, 0, changeOf(since))));
      const winners = [...times.keys()].filter((index) => times[index] !== undefined);
      const reading = await store.read(CODE, 2);
      expect(winners).toHaveLength(1);
      expect([reading.version, valuesOf(reading), reading.presence.since]).toEqual([
        1,
        [{ since: winners[0] }],
        winners[0],
      ]);
    });

    test("holds to the limits on rooms when creations race", async () => {
      const { store, create } = await open();
      const limits = { rooms: 4, roomsPerAddress: 3 };
      const race = async (creator, codes) =>
        (await Promise.all(codes.map((code) => create(code.repeat(8), { creator, limits })))).sort();
      expect(await race("a", ["2", "2"])).toEqual(["codeTaken", "created"]);
      expect(await race("a", ["3", "4", "5"])).toEqual(["created", "created", "tooManyRooms"]);
      expect(await race("b", ["6", "7"])).toEqual(["created", "serverFull"]);
      expect(store.size).toBe(4);
    });

    test("knows nothing of a room that was removed", async () => {
      const { store, create } = await open();
      await create(CODE);
      await store.remove(CODE);
      const write = await store.write(CODE, 0, { entry: {}, isUnderWay: false });
      expect([await store.read(CODE, 0), write, store.size, await create(CODE)]).toEqual([
        undefined,
        undefined,
        0,
        "created",
      ]);
      expect((await store.read(CODE, 0)).lines).toHaveLength(2);
    });

    test("expires a room by its own idle time, and never with somebody in it", async () => {
      const { store, create, visited } = await open();
      const codes = ["2", "3", "4"].map((letter) => letter.repeat(8));
      await Promise.all([create(codes[0]), create(codes[1]), create(codes[2], { presence: visited })]);
      await store.write(codes[1], 0, { entry: {}, isUnderWay: true });
      await pause(20);
      const left = async (limits) =>
        Object.fromEntries((await store.checkIn(codes, 0, { ...DEFAULT_LIMITS, ...limits })).versions);
      expect(await left({})).toEqual({ [codes[0]]: 0, [codes[1]]: 1, [codes[2]]: 0 });
      expect(await left({ idleLobbyTime: 1 })).toEqual({ [codes[1]]: 1, [codes[2]]: 0 });
      expect(await left({ idleLobbyTime: 1, idleGameTime: 1 })).toEqual({ [codes[2]]: 0 });
    });
  });
}
