import { once } from "node:events";
import { get } from "node:http";
import { expect, test } from "vitest";
import { WebSocket } from "ws";
import { watchRoom } from "../../src/table/index.js";
import { workspace } from "../cli/workspace.js";
import { act, bare, gameAt, gameOfTwo, kept, lobbyOfTwo, NODE, playUntil, serving, until } from "./support.js";

const acting = (action) => ({ type: "act", id: 1, action });

test.each([
  ["a wrong seat", acting({ type: "roll", player: 0 }), "notYourSeat"],
  ["resigning for another", acting({ type: "resign", player: 0 }), "notYourSeat"],
  ["a referee action", acting({ type: "giveCash", seat: 1, amount: 500 }), "notAPlayerAction"],
  ["a referee action with a player", acting({ type: "queueDice", player: 1, throws: [[6, 6]] }), "notAPlayerAction"],
  ["a roll with its own dice", acting({ type: "roll", player: 1, dice: [6, 6] }), "notAPlayerAction"],
  ["an oversized message", "x".repeat(300_000), "messageTooLarge"],
  ["text that is not JSON", "{hello", "malformedMessage"],
  ["JSON that is no message", "null", "malformedMessage"],
  ["deeply nested JSON", "[".repeat(50_000) + "]".repeat(50_000), "malformedMessage"],
  ["bytes", Buffer.from([0, 255]), "malformedMessage"],
  ["an unknown request", { type: "undo", id: 1 }, "malformedMessage"],
  ["a request without an id", { type: "start" }, "malformedMessage"],
  ["a second greeting", { type: "watch", version: 1, code: "22222222" }, "alreadyInRoom"],
  ["a later protocol", { type: "watch", version: 2 }, "unsupportedVersion"],
])("%s is refused with a reason, and the room plays on", async (_, message, code) => {
  const { url, warnings } = await serving();
  const [ana, bia] = await gameOfTwo(url);
  const rogue = await bare(url, { type: "resume", code: ana.code, key: bia.key });
  const answer = await rogue.ask(message);
  expect(answer.error ?? answer).toMatchObject({ code, message: expect.stringMatching(/\w+ \w+/) });
  expect(await act(ana, "roll")).toBeUndefined();
  expect([gameAt(ana).revision, warnings]).toEqual([1, []]);
});

test("the client passes on the engine's refusals and the room's, and outlives a message that is too large", async () => {
  const { url } = await serving();
  const [ana, bia] = await gameOfTwo(url);
  const guest = await kept(watchRoom(ana.link, NODE));
  expect(await act(bia, "roll")).toEqual({ code: "notYourTurn", awaited: 0 });
  expect(await act(guest, "roll", { player: 0 })).toMatchObject({ code: "forbidden", cause: "notSeated" });
  expect(await act(ana, "roll", { note: "x".repeat(300_000) })).toMatchObject({ cause: "messageTooLarge" });
  expect(await act(ana, "roll")).toBeUndefined();
});

test("a client of another version is told that calling again is of no use", async () => {
  const later = await bare((await serving()).url, { type: "watch", version: 2 });
  expect(later.welcome).toMatchObject({ code: "unsupportedVersion", final: true });
  expect(await later.closed).toBe(1008);
});

test("a repeated message is acknowledged again but not applied again", async () => {
  const { url } = await serving();
  const [{ code, key }, bia] = await gameOfTwo(url);
  const ana = await bare(url, { type: "resume", code, key });
  const roll = { type: "act", id: ana.welcome.lastId + 1, action: { type: "roll", player: 0 } };
  expect([await ana.ask(roll), await ana.ask(roll)]).toEqual(Array(2).fill({ type: "reply", id: roll.id }));
  expect((await ana.ask({ ...roll, id: roll.id - 1 })).error.code).toBe("staleMessage");
  expect((await bia.getRecord()).actions).toEqual([roll.action]);
});

test("a flood is refused and then cut off, while a hasty client is only slowed", async () => {
  const { url } = await serving({ limits: { messagesPerSecond: 5 } });
  const [ana] = await gameOfTwo(url);
  const flood = await bare(url, { type: "watch", code: ana.code });
  for (let id = 1; id <= 100; id++) flood.send({ type: "start", id });
  expect(await flood.closed).toBe(1013);
  expect(JSON.parse(flood.texts.at(-1))).toMatchObject({ type: "error", code: "tooManyMessages" });
  const answers = await Promise.all(Array.from({ length: 13 }, () => act(ana, "buy")));
  expect(answers).toEqual(Array(13).fill({ code: "wrongPhase", phase: "roll" }));
});

test("a reader that falls behind is cut off, and the room plays on", async () => {
  const { url } = await serving({ limits: { backlogBytes: 10_000, messagesPerSecond: 1e9 } });
  const rooms = await gameOfTwo(url);
  await playUntil(rooms, ({ revision }) => revision >= 20);
  const slow = await bare(url, { type: "watch", code: rooms[0].code });
  await until(() => rooms[0].getSnapshot().spectators === 1);
  slow.socket.pause();
  await until(() => {
    for (let id = 1; id <= 500; id++) slow.send({ type: "record", id });
    return rooms[0].getSnapshot().spectators === 0;
  });
  await playUntil(rooms, ({ revision }) => revision >= 22);
});

test("connections are limited, and one that never greets is dropped", async () => {
  const { url } = await serving({ limits: { connections: 1, greetingTime: 1000 } });
  const silent = await bare(url);
  expect((await (await bare(url)).next("error")).code).toBe("serverFull");
  expect((await silent.next("error")).code).toBe("notInRoom");
  await silent.closed;
});

test("a deserted lobby goes before a deserted game, and a room with somebody in it stays", async () => {
  const { url, countRooms } = await serving({ limits: { idleLobbyTime: 200, idleGameTime: 1500 } });
  const [[ana], game, lobby] = [await lobbyOfTwo(url), await gameOfTwo(url), await lobbyOfTwo(url)];
  for (const room of [...game, ...lobby]) room.close();
  await until(() => countRooms() === 2);
  await expect(watchRoom(lobby[0].link, NODE)).rejects.toMatchObject({ code: "noSuchRoom" });
  await until(() => countRooms() === 1);
  await ana.start();
});

test("a game stops growing at the limit, and its record can still be had", async () => {
  const { url } = await serving({ limits: { actions: 4 } });
  const [ana] = await gameOfTwo(url);
  await act(ana, "roll");
  expect(await act(ana, "resign")).toMatchObject({ cause: "gameTooLong" });
  expect((await ana.getRecord()).setup.dice).toHaveLength(1);
});

test.each([
  ["no Origin", {}, "open"],
  ["its own page", { origin: "http://localhost:1", host: "localhost:1" }, "open"],
  ["a listed origin", { origin: "https://games.example", host: "games.example" }, "open"],
  ["another site", { origin: "https://other.example" }, "403"],
  ["another port", { origin: "http://127.0.0.1:1" }, "403"],
  ["a sandboxed page", { origin: "null" }, "403"],
  ["a name that was pointed here", { origin: "http://other.example", host: "other.example" }, "403"],
])("a socket with the headers of %s gets %j", async (_, headers, outcome) => {
  const { port } = await serving({ origins: ["https://games.example/"] });
  const socket = new WebSocket(`ws://127.0.0.1:${port}/ws`, { headers });
  expect(await once(socket, "open").then(() => "open", String)).toContain(outcome);
  socket.terminate();
});

test("the page answers its address and each room's link under a strict policy, and nothing else is served", async () => {
  const { cwd } = workspace({
    "web/index.html": "<p>page",
    "web/app.js": "1",
    "web/node_modules/a.js": "2",
    "web/folder.js/a.js": "3",
    "secret.js": "4",
  });
  const { port } = await serving({ page: `${cwd}/web` });
  const ask = async (path, headers = {}) =>
    (await once(get({ host: "127.0.0.1", port, path, headers }), "response"))[0].resume();
  for (const path of ["/", "/?lang=it", "/K7QM2XWD", "/k7qm-2xwd"]) {
    const { statusCode, headers } = await ask(path);
    expect([statusCode, headers["content-type"]]).toEqual([200, "text/html; charset=utf-8"]);
    expect(headers["content-security-policy"]).toMatch(/^default-src 'none'; script-src 'self';/);
  }
  expect((await ask("/app.js")).headers["content-type"]).toContain("javascript");
  expect((await ask("/K7QM2XWD/")).headers.location).toBe("../K7QM2XWD");
  const outside = [
    "/../secret.js",
    "/%2e%2e/secret.js",
    "/..%5csecret.js",
    "/node_modules/a.js",
    "/node%5fmodules/a.js",
  ];
  for (const path of [...outside, "//", "/%", "/%00.js", "//app.js", "/folder.js", "/folder.js/", "/gone.js"]) {
    const { statusCode, headers } = await ask(path);
    expect([path, statusCode, headers["x-content-type-options"]]).toEqual([path, 404, "nosniff"]);
  }
  expect((await ask("/", { host: "other.example" })).statusCode).toBe(403);
});
