import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { toBoardgameIo } from "../../src/adapters/boardgame-io.js";
import { defineVariant, legalActions } from "../../src/index.js";
import { until } from "../server/support.js";

// boardgame.io has no `exports`, so its entry points can only be required.
const require = createRequire(import.meta.url);
const { Client, LobbyClient } = require("boardgame.io/client");
const { SocketIO } = require("boardgame.io/multiplayer");
const { Server } = require("boardgame.io/server");

// It logs each move that it refuses.
beforeEach(() => vi.spyOn(console, "error").mockImplementation(() => undefined).mockRestore);

async function hosting(game) {
  const server = Server({ games: [game], origins: [] });
  // `run` listens on every address, and has no option for loopback.
  const listen = server.app.listen.bind(server.app);
  server.app.listen = (port, ready) => listen(port, "127.0.0.1", ready);
  const running = await server.run(0);
  onTestFinished(async () => {
    running.appServer.closeAllConnections();
    server.kill(running);
    await once(running.appServer, "close");
  });
  expect(running.appServer.address().address).toBe("127.0.0.1");
  const url = `http://127.0.0.1:${running.appServer.address().port}`;
  return { url, db: server.db, lobby: new LobbyClient({ server: url }) };
}

async function matchOf(game, setupData?) {
  const { url, db, lobby } = await hosting(game);
  const { matchID } = await lobby.createMatch(game.name, { numPlayers: 2, setupData });
  const heard = [];
  async function enter(playerID?) {
    const seat = playerID && (await lobby.joinMatch(game.name, matchID, { playerID, playerName: playerID }));
    const multiplayer = SocketIO({ server: url, socketOpts: { forceNew: true, transports: ["websocket"] } });
    const client = Client({ game, multiplayer, matchID, playerID, credentials: seat?.playerCredentials, debug: false });
    client.start();
    client.transport.socket.onAny((...message) => heard.push({ playerID, text: JSON.stringify(message) }));
    onTestFinished(() => client.stop());
    await until(() => client.getState());
    return client;
  }
  const players = [await enter("0"), await enter("1")];
  const stored = () => db.fetch(matchID, { state: true }).state;
  async function play(action) {
    const { G, _stateID } = players[action.player].getState();
    players[action.player].moves.act(action, G.key);
    await until(() => players.every((client) => client.getState()._stateID > _stateID));
  }
  /** Sends what the ordinary client would not, and waits for the server's answer. */
  async function forge(client, type, payload) {
    const count = heard.length;
    client.transport.sendAction(client.getState(), { type, payload: { ...payload, credentials: client.credentials } });
    await until(() => heard.length >= count + 2);
  }
  return { players, enter, heard, stored, play, forge };
}

test("a match is played through an auction and a trade to its end, and no client is ever sent a secret", async () => {
  const setupData = { players: [{ name: "Ana" }, { name: "Bia" }] };
  const { players, enter, heard, stored, play } = await matchOf(toBoardgameIo(), setupData);
  const view = () => players[0].getState().G.view;
  const playTo = async (phase) => {
    while (view().phase.type !== phase) {
      const actions = legalActions(view());
      await play(actions.find(({ type }) => type === "decline") ?? actions[0]);
    }
  };
  await playTo("auction");
  const { lot } = view().phase;
  await play({ type: "bid", player: 1, amount: 9 });
  await play({ type: "pass", player: 0 });
  await play({ type: "proposeTrade", player: 0, to: 1, give: { cash: 20 }, take: { deeds: [lot] } });
  await play({ type: "acceptTrade", player: 1 });
  expect(view().deeds[lot].owner).toBe(0);
  const guest = await enter();
  expect(guest.getState().G).toEqual({ version: 1, view: view(), events: players[0].getState().G.events });
  await play({ type: "resign", player: 1 });
  expect(players[1].getState().ctx.gameover).toEqual({ winners: [0] });
  expect(view().players[0].name).toBe("Ana");

  const { secrets, keys } = stored().G.hidden;
  expect(secrets.chance).toHaveLength(16 - view().players[0].jailCards.filter(({ deck }) => deck === "chance").length);
  expect(heard.filter(({ text }) => text.includes("initialState"))).toHaveLength(3);
  for (const { playerID, text } of heard) {
    expect(text).not.toMatch(/secrets|generator|hidden/);
    for (const [seat, key] of keys.entries()) if (String(seat) !== playerID) expect(text).not.toContain(key);
  }
});

test("a match plays the plug-ins that its rules name, and the server takes their chances", async () => {
  const rules = { extends: "official", plugins: { speedDie: { fromStart: true } } };
  const { players, play } = await matchOf(toBoardgameIo(rules));
  await play({ type: "roll", player: 0 });
  const { events, view } = players[1].getState().G;
  expect(events).toContainEqual(expect.objectContaining({ plugin: "speedDie", byChance: true }));
  expect(view.phase.byChance).toBeUndefined();
});

test("a wrong seat, a referee action, nonsense, an undo and boardgame.io's own events change nothing", async () => {
  const { players, stored, play, forge } = await matchOf(toBoardgameIo());
  await play({ type: "roll", player: 0 });
  const before = structuredClone(stored());
  const { key } = players[1].getState().G;
  const move = (playerID, action) => ["MAKE_MOVE", { type: "act", playerID, args: [action, key] }];
  const event = (type, ...args) => ["GAME_EVENT", { type, playerID: "1", args }];
  for (const [type, payload] of [
    move("1", { type: "resign", player: 0 }),
    move("0", { type: "resign", player: 0 }),
    move("1", { type: "giveCash", seat: 1, amount: 500 }),
    move("1", { type: "roll", player: 1 }),
    move("1", null),
    event("endGame", { winners: [1] }),
    event("endTurn"),
    event("endStage"),
    event("setActivePlayers", ["1"]),
    event("setActivePlayers", { all: "seated", maxMoves: 1 }),
  ]) {
    await forge(players[1], type, payload);
    expect({ payload, G: stored().G, ctx: stored().ctx }).toEqual({ payload, G: before.G, ctx: before.ctx });
  }
  expect(stored()._undo).toEqual([]);
  await play({ type: "resign", player: 1 });
  expect(stored().ctx.gameover).toEqual({ winners: [0] });
});

test("the lobby refuses a bad set-up with the cause", async () => {
  const { lobby } = await hosting(toBoardgameIo("course", { name: "course" }));
  const refusal = (setupData) =>
    lobby.createMatch("course", { numPlayers: 3, setupData }).catch(({ details }) => details);
  expect(await refusal({ players: [{ name: "Ana" }, { name: "Bia" }] })).toBe("setupData must have 3 players");
  expect(await refusal({ players: [{ name: "Ana" }, { name: "Ana" }, { name: "Bia" }] })).toContain("repeats");
  expect(await refusal({ seed: 1 })).toBe("setupData takes only players");
});

test("a variant's code and dealt deeds hold, and a state survives a database", () => {
  const rules = { extends: "official", deedsDealt: 2 };
  const game = toBoardgameIo(defineVariant({ rules, allow: ({ type }) => type !== "resign" }));
  const G = JSON.parse(JSON.stringify(game.setup({ ctx: { numPlayers: 3 } })));
  const act = (type) =>
    game.moves.act.move({ G, playerID: "0", events: { setActivePlayers() {} } }, { type, player: 0 });
  expect(G.view.players.map(({ name, deeds }) => [name, deeds.length])).toEqual(
    [1, 2, 3].map((n) => [`Player ${n}`, 2]),
  );
  expect(act("resign")).toBe("INVALID_MOVE");
  expect(act("roll").events[0].type).toBe("rolled");
  expect(act("roll").view.deeds).toEqual(G.view.deeds);
});

// The file stays as it was written: it stands for the matches in people's databases.
test("a match of version 1 plays on, and a later one is left alone", () => {
  const G = JSON.parse(readFileSync("test/adapters/fixtures/format-1/match.json", "utf8"));
  const resign = (G) =>
    toBoardgameIo().moves.act.move({ G, playerID: "1" }, { type: "resign", player: 1 }, G.hidden.keys[1]);
  expect(resign(G).view.phase).toMatchObject({ type: "over", winners: [0] });
  expect(resign({ ...G, version: 2 })).toBe("INVALID_MOVE");
});

test("what nests too deep is refused before boardgame.io stores it", () => {
  const game = toBoardgameIo();
  const deep = JSON.parse("[".repeat(5000) + "]".repeat(5000));
  const context = { G: game.setup({ ctx: { numPlayers: 2 } }), playerID: "0", events: { setActivePlayers: vi.fn() } };
  const move = (...rest) => game.moves.act.move(context, { type: "roll", player: 0 }, ...rest);
  expect([move(deep), move(undefined, deep)]).toEqual(["INVALID_MOVE", "INVALID_MOVE"]);
  expect(move()).toHaveProperty("view");
  expect(game.validateSetupData({ players: [{ name: deep }, { name: "Bia" }] }, 2)).toContain("players[0].name");
});

test("whoever starts can make the first move", async () => {
  const game = defineVariant({ rules: "official" });
  const secondStarts = { ...game, createGame: (setup) => game.createGame({ ...setup, first: 1 }) };
  const { players, play } = await matchOf(toBoardgameIo(secondStarts));
  await play({ type: "roll", player: 1 });
  expect(players[0].getState().G.events[0]).toMatchObject({ type: "rolled", player: 1 });
});
