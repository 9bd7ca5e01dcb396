import { expect, test } from "vitest";
import { toScript } from "../../src/facade/writing/to-script.js";
import { createGame, defineVariant, legalActions, presets, replay, viewOf } from "../../src/index.js";
import { createRoom, resumeRoom, watchRoom } from "../../src/table/index.js";
import { SECURE_CHANCE, secureStart } from "../../src/wire/secure-chance.js";
import {
  act,
  badNetwork,
  bare,
  gameAt,
  gameOfTwo,
  inStep,
  kept,
  lobbyOfTwo,
  NODE,
  pause,
  playUntil,
  serving,
  toAuction,
  until,
} from "./support.js";

test.each([["official"], ["course"], [{ extends: "official", deedsDealt: 3 }]])(
  "under %j, the public record replays to what everybody sees, and names only cards that were drawn",
  async (rules) => {
    const { url } = await serving();
    const rooms = await gameOfTwo(url, { rules });
    const spy = await bare(url, { type: "watch", code: rooms[0].code });
    const drawn = { chance: new Set(), chest: new Set() };
    rooms[0].getSnapshot().table.subscribe(() => {
      for (const { type, deck, card } of gameAt(rooms[0]).events) if (type === "cardDrawn") drawn[deck].add(card);
    });
    await playUntil(rooms, ({ revision, view }) => revision >= 80 || view.phase.type === "over");

    const record = await rooms[1].getRecord();
    expect(viewOf(replay(record))).toEqual(gameAt(rooms[0]).view);
    expect(record.setup.decks).toEqual({ chance: [...drawn.chance], chest: [...drawn.chest] });
    expect(record.setup).not.toHaveProperty("seed");
    expect(toScript(record)).toContain("Ana");
    expect(spy.texts.join()).not.toMatch(/secrets|seed|generator|keyHash/);
    expect(spy.texts.join()).not.toContain(rooms[0].key);
    expect(spy.texts.filter((text) => text.includes('"board"'))).toHaveLength(1);
  },
);

test("the seed settles no card and no dealt deed", () => {
  const players = [{ name: "Ana" }, { name: "Bia" }];
  const rules = { ...presets.official, deedsDealt: 3 };
  const { setup, actions } = secureStart(defineVariant(), players, rules);
  const [one, other] = [1, 2].map((seed) => replay({ setup: { ...setup, seed }, actions }));
  expect({ ...one.secrets, generator: null }).toEqual({ ...other.secrets, generator: null });
  expect(viewOf(one)).toEqual(viewOf(other));
  expect(one.players.map(({ deeds }) => deeds.length)).toEqual([3, 3]);
  expect(one.secrets.manualDice).toBe(true);
  expect(secureStart(defineVariant(), players, createGame(setup).rules).setup.decks).not.toEqual(setup.decks);
  expect(new Set(Array.from({ length: 3000 }, () => SECURE_CHANCE.throwDice().join())).size).toBe(36);
  expect(new Set(Array.from({ length: 300 }, () => SECURE_CHANCE.takeChance(["a", "b", "c"]))).size).toBe(3);
});

test("an auction's countdown restarts with a bid, and passes for the silent", async () => {
  const { url } = await serving();
  const [ana, bia] = await gameOfTwo(url, { auctionSeconds: 2 });
  await toAuction([ana, bia]);
  const { lot } = gameAt(ana).view.phase;
  expect(ana.getSnapshot().deadline).toMatchObject({ kind: "auction", duration: 2000 });
  await pause(400);
  const bidAt = Date.now();
  expect(await act(bia, "bid", { amount: 7 })).toBeUndefined();
  await until(() => gameAt(ana).view.deeds[lot].owner === 1);
  expect(Date.now() - bidAt).toBeGreaterThan(1900);
  expect(gameAt(ana).events[0]).toEqual({ type: "passed", player: 0 });
  expect(ana.getSnapshot().deadline).toBeNull();
});

test("an unanswered offer expires", async () => {
  const { url } = await serving();
  const [ana] = await gameOfTwo(url, { offerSeconds: 1 });
  await act(ana, "proposeTrade", { to: 1, give: { cash: 1 } });
  expect(ana.getSnapshot().deadline).toMatchObject({ kind: "offer", duration: 1000 });
  await until(() => gameAt(ana).view.phase.type === "roll");
  expect(gameAt(ana).events).toMatchObject([{ type: "tradeClosed", reason: "refused" }]);
});

test("a yes to one offer is not taken for a yes to the next", async () => {
  const { url } = await serving();
  const [ana, { code, key }] = await gameOfTwo(url);
  const bia = await bare(url, { type: "resume", code, key });
  await act(ana, "proposeTrade", { to: 1, give: { cash: 500 } });
  const { revision } = gameAt(ana);
  await act(ana, "withdrawTrade");
  expect(await act(ana, "proposeTrade", { to: 1, take: { cash: 500 } })).toBeUndefined();
  const reply = await bia.ask({ type: "act", id: 1, revision, action: { type: "acceptTrade", player: 1 } });
  expect(reply.error.code).toBe("overtaken");
});

test("bots keep to their pace, and stand still in an empty room", async () => {
  const { url } = await serving({ botDelay: 600 });
  const ana = await kept(createRoom(url, { name: "Ana", seats: ["easy", null] }, NODE));
  await ana.start();
  ana.close();
  await pause(900);
  const before = Date.now();
  const back = await kept(resumeRoom(ana.link, ana.key, NODE));
  expect(gameAt(back)).toMatchObject({ revision: 0, botToMove: 0 });
  await until(() => gameAt(back).revision > 0);
  expect(Date.now() - before).toBeGreaterThan(580);
});

test("a move whose acknowledgement is lost is sent again and applied once", async () => {
  const { url, port } = await serving();
  const [{ code, key }, bia] = await gameOfTwo(url);
  const network = await badNetwork(port);
  const ana = await kept(resumeRoom(network.url + code, key, NODE));
  const states = [];
  ana.subscribe(() => states.push(ana.getSnapshot().connection));
  network.deaf = true;
  const rolling = act(ana, "roll");
  await until(() => gameAt(bia).revision === 1);
  network.cut();
  network.deaf = false;
  expect(await rolling).toBeUndefined();
  expect(states).toEqual(["reconnecting", "open"]);
  expect(gameAt(ana)).toMatchObject({ revision: 1, change: "start", view: gameAt(bia).view });
  expect((await ana.getRecord()).setup.dice).toHaveLength(1);
});

test("a room takes an edition by name, and its record says who won the throw for the start", async () => {
  const { url } = await serving();
  const rooms = await gameOfTwo(url, { rules: "us2008" });
  await playUntil(rooms, ({ revision }) => revision >= 10);
  const record = await rooms[1].getRecord();
  const { view } = gameAt(rooms[0]);
  expect(record.setup.first).toBe(view.turn.start.player);
  expect(replay(record).players).toEqual(view.players);
  await expect(lobbyOfTwo(url, { rules: "junior", seats: Array(5).fill(null) })).rejects.toThrow("at most 4");
});

test("a spectator follows the game, and what did not change keeps its identity", async () => {
  const { url } = await serving();
  const [ana] = await gameOfTwo(url);
  const guest = await kept(watchRoom(ana.link, NODE));
  const before = gameAt(guest).view;
  await ana.getSnapshot().table.act(legalActions(before)[0]);
  await inStep([ana, guest]);
  expect(gameAt(guest)).toEqual(gameAt(ana));
  expect(gameAt(guest).view.deeds).toBe(before.deeds);
});
