import { expect, test } from "vitest";
import { presets } from "../../src/index.js";
import { createRoom, joinRoom, resumeRoom, roomCodeIn, watchRoom } from "../../src/table/index.js";
import { act, bare, codeOf, gameAt, gameOfTwo, kept, lobbyOfTwo, NODE, serving, until } from "./support.js";

test("people gather in a lobby, and the game starts without the open seats", async () => {
  const { url } = await serving();
  const ana = await kept(
    createRoom(url, { name: " Ana ", token: "red", seats: ["easy", null, null, null, "hard"] }, NODE),
  );
  const bia = await kept(joinRoom(ana.link.toLowerCase(), { name: "<b>Bia</b>" }, NODE));
  const guest = await kept(watchRoom(ana.link.replace("http://", ""), NODE));
  await until(() => ana.getSnapshot().spectators === 1);
  expect(ana.link).toBe(url + ana.code);
  expect(bia.rules).toBe(presets.official);
  expect(ana.getSnapshot()).toMatchObject({ connection: "open", seat: 1, host: 1, table: null });
  expect(ana.getSnapshot().seats.map(({ name }) => name)).toEqual(["Bot 1", "Ana", "<b>Bia</b>", null, "Bot 5"]);
  expect([guest.key, guest.getSnapshot().seat]).toEqual([null, null]);

  expect(await codeOf(bia.start())).toBe("notHost");
  await ana.start();
  await until(() => guest.getSnapshot().table);
  expect(gameAt(guest).view.players.map(({ name, token }) => `${name} ${token}`)).toEqual([
    "Bot 1 black",
    "Ana red",
    "<b>Bia</b> white",
    "Bot 5 green",
  ]);
  expect(gameAt(guest).bots).toEqual(["easy", null, null, "hard"]);
  expect(await codeOf(ana.start())).toBe("alreadyStarted");
  expect(await codeOf(joinRoom(ana.link, { name: "Cid" }, NODE))).toBe("alreadyStarted");
});

test("each way of not getting in has its code", async () => {
  const { url } = await serving({ limits: { rooms: 2, spectators: 0 } });
  const create = (plan) => createRoom(url, { name: "Ana", seats: [null, null], ...plan }, NODE);
  const ana = await kept(create({ token: "red" }));
  const join = (newcomer) => codeOf(joinRoom(ana.link, newcomer, NODE));
  expect(await codeOf(ana.start())).toBe("tooFewPlayers");
  expect(await codeOf(ana.getRecord())).toBe("notStarted");
  for (const name of ["ANA", "Bot 2"]) expect(await join({ name })).toBe("nameTaken");
  for (const name of ["", "  ", "\u200b", "x".repeat(41), "\u001b[2J", "a\u202eb"])
    expect(await join({ name })).toBe("invalidName");
  expect(await join({ name: "Bia", token: "red" })).toBe("tokenTaken");
  expect(await codeOf(resumeRoom(ana.link, "guess", NODE))).toBe("badKey");
  expect(await codeOf(watchRoom(ana.link, NODE))).toBe("roomFull");
  for (const link of [`${url}22222222`, url]) expect(await codeOf(watchRoom(link, NODE))).toBe("noSuchRoom");
  await expect(create({ rules: { salry: 1 } })).rejects.toMatchObject({
    code: "invalidRoom",
    message: expect.stringContaining('did you mean "salary"'),
  });
  for (const plan of [
    { seats: ["easy", "easy"] },
    { seats: [null] },
    { seats: [null, "toString"] },
    { auctionSeconds: 0 },
    { rules: null },
  ]) {
    expect(await codeOf(create(plan))).toBe("invalidRoom");
  }
  const [full] = await lobbyOfTwo(url);
  expect(await codeOf(joinRoom(full.link, { name: "Cid" }, NODE))).toBe("roomFull");
  expect(await codeOf(create({}))).toBe("serverFull");
});

test("a server that has gone is unreachable", async () => {
  const { url, close } = await serving();
  await close();
  expect(await codeOf(createRoom(url, { name: "Ana", seats: [null, null] }, NODE))).toBe("unreachable");
});

test("a host who leaves the lobby passes it on, and the last to leave closes it", async () => {
  const { url, countRooms } = await serving();
  const [ana, bia] = await lobbyOfTwo(url);
  const guest = await kept(watchRoom(ana.link, NODE));
  await ana.leave();
  await until(() => bia.getSnapshot().host === 1);
  expect(bia.getSnapshot().seats[0]).toMatchObject({ name: null, taken: false });
  expect(await codeOf(resumeRoom(ana.link, ana.key, NODE))).toBe("badKey");
  await bia.leave();
  await until(() => guest.getSnapshot().closedBy);
  expect([guest.getSnapshot().closedBy.code, countRooms()]).toEqual(["roomClosed", 0]);
});

test("the host lends an absent player's seat to a bot, and the player takes it back by coming back", async () => {
  const { url } = await serving();
  const [ana, bia] = await gameOfTwo(url);
  expect(await codeOf(ana.handOver(1, "easy"))).toBe("playerIsPresent");
  expect(await codeOf(ana.handOver(5, "easy"))).toBe("noSuchSeat");
  expect(await codeOf(bia.handOver(0, "easy"))).toBe("notHost");
  bia.close();
  await until(() => !ana.getSnapshot().seats[1].present);
  await ana.handOver(1, "easy");
  expect(gameAt(ana)).toMatchObject({ change: "handOver", bots: [null, "easy"] });

  await act(ana, "proposeTrade", { to: 1, take: { cash: 500 } });
  await until(() => gameAt(ana).events.some(({ type }) => type === "tradeClosed"));

  const back = await kept(resumeRoom(ana.link, bia.key, NODE));
  expect([back.key, back.getSnapshot().seat, gameAt(back).bots]).toEqual([bia.key, 1, [null, null]]);
});

test("a seat has one connection, the newest", async () => {
  const { url } = await serving();
  const [ana] = await gameOfTwo(url);
  const again = await kept(resumeRoom(ana.link, ana.key, NODE));
  await until(() => ana.getSnapshot().connection === "closed");
  expect(await act(ana, "roll")).toMatchObject({ code: "forbidden", cause: "replaced" });
  expect(await act(again, "roll")).toBeUndefined();
});

test("another player stands in for a host who stays away", async () => {
  const { url } = await serving({ limits: { hostAwayTime: 50 } });
  const [ana, bia] = await gameOfTwo(url);
  ana.close();
  await until(() => bia.getSnapshot().host === 1);
  await bia.handOver(0, "easy");
  expect((await kept(resumeRoom(ana.link, ana.key, NODE))).getSnapshot().host).toBe(0);
});

test.each([
  ["k7qm-2xwd", "K7QM2XWD"],
  [" K7QM 2XWD\n", "K7QM2XWD"],
  ["https://games.example/a/K7QM2XWD/?x=1#y", "K7QM2XWD"],
  ["K7QM2XW0", undefined],
  ["/", undefined],
])("the code in %j is %s", (text, code) => expect(roomCodeIn(text)).toBe(code));

test("whoever gives up a seat may watch only if there is room for a spectator", async () => {
  const { url } = await serving({ limits: { spectators: 1 } });
  const ana = await kept(createRoom(url, { name: "Ana", seats: [null, null] }, NODE));
  const leave = async () =>
    (await bare(url, { type: "join", code: ana.code, name: "Bia" })).ask({ type: "leave", id: 1 });
  expect(await leave()).toEqual({ type: "reply", id: 1 });
  expect(await leave()).toMatchObject({ type: "error", code: "roomFull" });
  await until(() => ana.getSnapshot().spectators === 1);
});
