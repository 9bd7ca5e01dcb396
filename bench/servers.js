// Real servers, and rooms of four clients on them, for the benchmark in server.js.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { WebSocket } from "ws";
import { legalActions, replay, viewOf } from "../dist/index.js";
import { createRoom, joinRoom, watchRoom } from "../dist/table.js";

const BIN = fileURLToPath(new URL("../bin/monopoly-accept.js", import.meta.url));
const NODE = { WebSocket };
// Nobody runs short, so the table makes no move for anybody, and a record holds exactly what the clients sent.
const PLAN = {
  rules: { extends: "official", startingCash: 1_000_000 },
  seats: [null, null, null, null],
  auctionSeconds: 600,
};
const LIMITS = ["rooms", "roomsPerAddress", "messagesPerSecond"].flatMap((name) => ["--limit", `${name}=100000`]);
const PROBE = `data:text/javascript,process.on("message", () => {
  const { rss } = process.memoryUsage();
  gc();
  process.send({ rss, heap: process.memoryUsage().heapUsed });
})`;

/** `store` is the arguments that say where rooms are kept. */
export async function serve(store) {
  const node = ["--max-old-space-size=1024", "--expose-gc", "--import", PROBE];
  const child = spawn(process.execPath, [...node, BIN, "serve", "--port", "0", ...store, ...LIMITS], {
    stdio: ["ignore", "pipe", "ignore", "ipc"],
  });
  const exit = once(child, "exit");
  const [output] = await Promise.race([once(child.stdout, "data"), exit]);
  assert.equal(child.exitCode, null, "the server did not start");
  return {
    url: /http\S+/.exec(output)[0],
    /** In bytes: what is resident, and the heap after a collection. */
    memory: async () => (child.send("memory"), await once(child, "message"))[0],
    kill: () => (child.kill("SIGKILL"), exit),
  };
}

/** Waits for something that a room or a table will tell of. */
function until(source, isSo) {
  return new Promise((resolve) => {
    const look = () => isSo(source.getSnapshot()) && (stop(), resolve());
    const stop = source.subscribe(look);
    look();
  });
}

/** The clients take the servers in turn, so with two servers every move crosses between them. */
export async function openRoom(servers) {
  const clients = [await createRoom(servers[0].url, { name: "Ana", ...PLAN }, NODE)];
  const { code } = clients[0];
  for (const name of ["Bia", "Caio", "Davi"])
    clients.push(await joinRoom(servers[clients.length % servers.length].url + code, { name }, NODE));
  await clients[0].start();
  await Promise.all(clients.map((client) => until(client, ({ table }) => table)));
  const tables = clients.map((client) => client.getSnapshot().table);
  return { code, tables, sent: [], close: () => clients.forEach((client) => client.close()) };
}

/** Gives the milliseconds from the sending of a move until it is acknowledged and all four clients have it. */
export async function move({ tables, sent }) {
  const { view, revision } = tables[0].getSnapshot();
  const [action] = legalActions(view);
  const began = performance.now();
  assert.equal(await tables[action.player].act(action), undefined);
  await Promise.all(tables.map((table) => until(table, (now) => now.revision > revision)));
  sent.push(action);
  return performance.now() - began;
}

export async function checkNothingLost({ url }, { code, tables, sent }) {
  const guest = await watchRoom(url + code, NODE);
  const record = await guest.getRecord().finally(guest.close);
  assert.deepEqual(record.actions, sent);
  const view = viewOf(replay(record));
  for (const table of tables) assert.deepEqual(table.getSnapshot().view, view);
}
