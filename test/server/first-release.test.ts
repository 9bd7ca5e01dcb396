// 1.0.0's own client and server, built from the repository's history, against today's.
import { beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { replay, viewOf } from "../../src/index.js";
import * as table from "../../src/table/index.js";
import { hasPostgres } from "../support/postgres.js";
import { hasFirstRelease, importReleased } from "../support/release.js";
import { act, gameAt, kept, NODE, playUntil, serving, through, until, usePostgres } from "./support.js";

const postgres = usePostgres();
const current = { ...table, replay, viewOf };

describe.skipIf(!hasFirstRelease)("1.0.0", () => {
  let old;
  beforeAll(async () => void (old = await importReleased("index", "table/index", "server/index")), 60_000);

  async function start(hostClient, guestClient, servers, plan) {
    const ana = await kept(hostClient.createRoom(servers[0].url, { name: "Ana", seats: [null, null], ...plan }, NODE));
    const bia = await kept(guestClient.joinRoom(through(servers.at(-1), ana), { name: "Bia" }, NODE));
    await ana.start();
    await until(() => bia.getSnapshot().table);
    return [ana, bia];
  }

  async function playWholeGame(hostClient, guestClient, servers) {
    const rooms = await start(hostClient, guestClient, servers, { rules: { extends: "official", roundLimit: 12 } });
    await playUntil(rooms, ({ view }) => view.phase.type === "over", "buy");
    for (const [seat, client] of [hostClient, guestClient].entries()) {
      expect(gameAt(rooms[seat]).view).toEqual(client.viewOf(client.replay(await rooms[seat].getRecord())));
    }
  }

  test("its client hosts a whole game on today's server", async () => {
    await playWholeGame(old, current, [await serving()]);
  });

  test.skipIf(!hasPostgres)("its clients play a whole game through two servers on PostgreSQL", async () => {
    const database = await postgres.newDatabase();
    await playWholeGame(old, old, [await serving({ database }), await serving({ database })]);
  });

  test("its server takes today's clients", async () => {
    const server = await old.startServer({ limits: { messagesPerSecond: 100_000 } });
    onTestFinished(server.close);
    const rooms = await start(current, current, [server], { rules: "official" });
    await playUntil(rooms, ({ revision }) => revision >= 20, "buy");
    expect(gameAt(rooms[1]).view).toEqual(viewOf(replay(await rooms[1].getRecord())));
  });

  test("its client follows an offer that times out, the turn clock and a rematch", async () => {
    const [ana, bia] = await start(current, old, [await serving()], { offerSeconds: 1, turnSeconds: 1 });
    expect(await act(ana, "proposeTrade", { to: 1, give: { cash: 5 } })).toBeUndefined();
    await until(() => gameAt(bia).events.some(({ type }) => type === "rolled"));
    expect(old.replay(await bia.getRecord()).players).toHaveLength(2);

    expect(await act(bia, "resign")).toBeUndefined();
    await ana.rematch();
    await until(() => gameAt(bia).view.phase.type !== "over");
    expect(gameAt(bia).view.players.map(({ name }) => name)).toEqual(["Ana", "Bia"]);
    expect(await act(bia, "resign")).toBeUndefined();
  });
});
