import { once } from "node:events";
import { connect, createServer } from "node:net";
import { afterAll, beforeAll, onTestFinished, vi } from "vitest";
import { WebSocket } from "ws";
import { legalActions } from "../../src/index.js";
import { startServer } from "../../src/server/index.js";
import { createRoom, joinRoom } from "../../src/table/index.js";
import { hasPostgres, startPostgres } from "../support/postgres.js";

export const NODE = { WebSocket };

export const until = (condition) => vi.waitUntil(condition, { timeout: 20_000, interval: 5 });
export const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
export const gameAt = (room) => room.getSnapshot().table.getSnapshot();
export const act = (room, type, details = {}) =>
  room.getSnapshot().table.act({ type, player: room.getSnapshot().seat, ...details });
export const codeOf = (promise) =>
  promise.then(
    () => "no error",
    (error) => error.code,
  );

export async function serving(options = {}) {
  const warnings = [];
  const limits = { messagesPerSecond: 100_000, ...options.limits };
  const server = await startServer({ botDelay: 0, warn: (text) => warnings.push(text), ...options, limits });
  onTestFinished(server.close);
  return { ...server, warnings };
}

/** A PostgreSQL for one test file. It is there once the tests run. */
export function usePostgres() {
  const postgres = {};
  if (!hasPostgres) return postgres;
  beforeAll(async () => void Object.assign(postgres, await startPostgres()), 60_000);
  afterAll(() => postgres.remove());
  return postgres;
}

/** The link to a room through another server. */
export const through = ({ url }, { code }) => url + code;

/** A room that is closed with the test. */
export async function kept(entering) {
  const room = await entering;
  onTestFinished(room.close);
  return room;
}

export async function lobbyOfTwo(url, plan = {}) {
  const ana = await kept(createRoom(url, { name: "Ana", seats: [null, null], ...plan }, NODE));
  return [ana, await kept(joinRoom(ana.link, { name: "Bia" }, NODE))];
}

export async function gameOfTwo(url, plan = {}) {
  const [ana, bia] = await lobbyOfTwo(url, plan);
  await ana.start();
  await until(() => bia.getSnapshot().table);
  return [ana, bia];
}

export const inStep = (rooms) =>
  until(() => rooms.every((room) => gameAt(room).revision === gameAt(rooms[0]).revision));

/** Makes the first legal move of whoever is awaited, or the one of a `liked` type, until the game is as wanted. */
export async function playUntil(rooms, isWanted, liked = "") {
  for (;;) {
    await inStep(rooms);
    const { view } = gameAt(rooms[0]);
    if (isWanted(gameAt(rooms[0]))) return;
    const actions = legalActions(view);
    const action = actions.find(({ type }) => type === liked) ?? actions[0];
    const refusal = await rooms[action.player].getSnapshot().table.act(action);
    if (refusal) throw new Error(JSON.stringify(refusal));
  }
}

export const toAuction = (rooms) => playUntil(rooms, ({ view }) => view.phase.type === "auction", "decline");

/** A socket without our client, which says just what it is told to. */
export async function bare(url, greeting?) {
  const socket = new WebSocket(new URL("ws", url.replace("http", "ws")));
  const texts = [];
  const unread = [];
  socket.on("message", (data) => (texts.push(String(data)), unread.push(JSON.parse(String(data)))));
  const closed = new Promise((resolve) => socket.on("close", resolve));
  onTestFinished(() => socket.terminate());
  await once(socket, "open");
  const send = (message) =>
    socket.send(typeof message === "string" || Buffer.isBuffer(message) ? message : JSON.stringify(message));
  const next = async (...types) => {
    const message = await until(() => unread.find(({ type }) => types.includes(type)));
    return unread.splice(unread.indexOf(message), 1)[0];
  };
  const ask = (message) => (send(message), next("reply", "error", "welcome"));
  return { socket, texts, closed, send, next, ask, welcome: greeting && (await ask({ version: 1, ...greeting })) };
}

/** A way to a server that can drop what comes back, and then be cut. */
export async function badNetwork(port) {
  const sockets = new Set();
  const network = { url: "", deaf: false, cut: () => sockets.forEach((socket) => socket.destroy()) };
  const relay = createServer((near) => {
    const far = connect(port, "127.0.0.1");
    for (const socket of [near, far]) {
      sockets.add(socket);
      socket.on("error", () => undefined).on("close", () => (near.destroy(), far.destroy()));
    }
    near.pipe(far);
    far.on("data", (data) => network.deaf || near.write(data));
  });
  await once(relay.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => (network.cut(), void relay.close()));
  network.url = `http://127.0.0.1:${relay.address().port}/`;
  return network;
}
