// Rooms of four clients play at once against the real executable, on loopback, with its journal on. Each room makes
// its next move as soon as the last is acknowledged, or PACE milliseconds after the last began. The server is then
// killed and started again, which waits out its lock, and must have every acknowledged action. ROOMS, MOVES and PACE change the sizes.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { WebSocket } from "ws";
import { legalActions, replay, viewOf } from "../dist/index.js";
import { createRoom, joinRoom, watchRoom } from "../dist/table.js";

const ROOMS = Number(process.env.ROOMS ?? 500);
const MOVES = Number(process.env.MOVES ?? 40);
const PACES = process.env.PACE ? [Number(process.env.PACE)] : [1000, 0];
const LONGEST_RUN = 300_000;
const BIN = fileURLToPath(new URL("../bin/monopoly-accept.js", import.meta.url));
const NODE = { WebSocket };
// Nobody runs short, so the table makes no move for anybody, and a record holds exactly what the clients sent.
const PLAN = { rules: { extends: "official", startingCash: 100_000 }, seats: [null, null, null, null] };

async function serve(data) {
  const began = performance.now();
  const child = spawn(process.execPath, [BIN, "serve", "--port", "0", "--data", data], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  const exit = once(child, "exit");
  const [output] = await Promise.race([once(child.stdout, "data"), exit]);
  assert.equal(child.exitCode, null, "the server did not start");
  return {
    url: /http\S+/.exec(output)[0],
    startTime: performance.now() - began,
    megabytes: () => Number(execFileSync("ps", ["-o", "rss=", "-p", String(child.pid)])) / 1024,
    kill: () => (child.kill("SIGKILL"), exit),
  };
}

const tableOf = (client) => client.getSnapshot().table;

/** Waits for something that a room or a table will tell of. */
function until(source, isSo) {
  return new Promise((resolve) => {
    const look = () => isSo(source.getSnapshot()) && (stop(), resolve());
    const stop = source.subscribe(look);
    look();
  });
}

async function openRoom(url, everybody) {
  const clients = [await createRoom(url, { name: "Ana", ...PLAN }, NODE)];
  for (const name of ["Bia", "Caio", "Davi"]) clients.push(await joinRoom(clients[0].link, { name }, NODE));
  everybody.push(...clients);
  await clients[0].start();
  await Promise.all(clients.map((client) => until(client, ({ table }) => table)));
  const room = { code: clients[0].code, tables: clients.map(tableOf), sent: [], updates: 0 };
  for (const table of room.tables) table.subscribe(() => (room.updates += table.getSnapshot().change === "move"));
  return room;
}

/** A delay runs from the sending of a move until it is acknowledged and all four clients have it. */
async function play({ tables, sent }, index, pace, delays) {
  await sleep((index / ROOMS) * pace);
  while (sent.length < MOVES) {
    const { view, revision } = tables[0].getSnapshot();
    const [action] = legalActions(view);
    const began = performance.now();
    assert.equal(await tables[action.player].act(action), undefined);
    await Promise.all(tables.map((table) => until(table, (now) => now.revision > revision)));
    delays.push(performance.now() - began);
    sent.push(action);
    if (pace > 0) await sleep(Math.max(0, began + pace - performance.now()));
  }
}

async function checkNothingLost(url, { code, tables, sent, updates }) {
  const guest = await watchRoom(url + code, NODE);
  const record = await guest.getRecord().finally(guest.close);
  assert.deepEqual(record.actions, sent);
  assert.equal(updates, tables.length * sent.length);
  const view = viewOf(replay(record));
  for (const table of tables) assert.deepEqual(table.getSnapshot().view, view);
}

async function measure(pace) {
  const data = mkdtempSync(join(tmpdir(), "monopoly-accept-bench-"));
  const everybody = [];
  let server = await serve(data);
  async function trial() {
    const rooms = [];
    while (rooms.length < ROOMS) rooms.push(await openRoom(server.url, everybody));
    const delays = [];
    const began = performance.now();
    await Promise.all(rooms.map((room, index) => play(room, index, pace, delays)));
    const rate = (1000 * delays.length) / (performance.now() - began);
    const megabytes = server.megabytes();
    await server.kill();
    for (const client of everybody) client.close();
    server = await serve(data);
    for (const room of rooms) await checkNothingLost(server.url, room);
    delays.sort((a, b) => a - b);
    const percentile = (share) => delays[Math.ceil(share * delays.length) - 1];
    return [rate, percentile(0.5), percentile(0.99), megabytes, server.startTime];
  }
  const tooLong = sleep(LONGEST_RUN, undefined, { ref: false }).then(() => assert.fail("the run took too long"));
  try {
    return await Promise.race([trial(), tooLong]);
  } finally {
    for (const client of everybody) client.close();
    await server.kill();
    rmSync(data, { recursive: true, force: true });
  }
}

export default async function run() {
  console.log(`${ROOMS} rooms of four clients, ${MOVES} actions in each. All the clients share one process.\n`);
  console.log(
    "| Each room moves | Actions a second | Median delay, ms | 99th percentile, ms | Server's memory, MB | Restart, ms |",
  );
  console.log("|---|--:|--:|--:|--:|--:|");
  for (const pace of PACES) {
    const figures = (await measure(pace)).map((figure) =>
      figure.toLocaleString("en-US", { maximumFractionDigits: figure < 10 ? 1 : 0 }),
    );
    console.log(`| ${pace > 0 ? `Every ${pace} ms` : "At once"} | ${figures.join(" | ")} |`);
  }
  console.log("\nEach client heard each action once, and after a kill -9 the server had them all.");
}
