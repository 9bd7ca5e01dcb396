// Rooms of four clients play at once against the real executable, on loopback, in a folder and on PostgreSQL.
// ROOMS changes the numbers of rooms, as in ROOMS=100,2000.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { createJiti } from "jiti";
import { checkNothingLost, move, openRoom, serve } from "./servers.js";

const { hasPostgres, startPostgres } = await createJiti(import.meta.url).import("../test/support/postgres.ts");

const ROOMS = (process.env.ROOMS ?? "100,1000").split(",").map(Number);
const SECONDS = 8;
const MB = 2 ** 20;

const percentile = (values, share) => values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];
const figure = (value) => value.toLocaleString("en-US", { maximumFractionDigits: value < 10 ? 1 : 0 });

/** Each room makes a move every `pace` milliseconds, or as soon after as it can. */
async function play(rooms, pace) {
  const waits = [];
  const began = performance.now();
  await Promise.all(
    rooms.map(async (room, index) => {
      for (let due = began + (index / rooms.length) * pace; performance.now() < began + SECONDS * 1000; due += pace) {
        if (pace > 0) await sleep(Math.max(0, due - performance.now()));
        waits.push(await move(room));
      }
    }),
  );
  return { rate: (1000 * waits.length) / (performance.now() - began), p99: percentile(waits, 0.99) };
}

/** Ends by killing the servers, and a new one must have every acknowledged move. */
async function underLoad(start, serverCount, roomCount) {
  const servers = await Promise.all(Array.from({ length: serverCount }, start));
  const rooms = [];
  try {
    while (rooms.length < roomCount) rooms.push(await openRoom(servers));
    const flatOut = await play(rooms, 0);
    const paced = await play(rooms, 1000);
    const memories = await Promise.all(servers.map((server) => server.memory()));
    await Promise.all(servers.map((server) => server.kill()));
    for (const room of rooms) room.close();
    const next = await start();
    for (const room of rooms) await checkNothingLost(next, room);
    return [flatOut.rate, flatOut.p99, paced.p99, Math.max(...memories.map(({ rss }) => rss)) / MB].map(figure);
  } finally {
    for (const room of rooms) room.close();
  }
}

/** An old room and a young one move in turns, so that both meet a server that is equally warm. */
async function withAge(start) {
  const servers = [await start()];
  const [young, old] = [await openRoom(servers), await openRoom(servers)];
  while (old.sent.length < 5000) await move(old);
  while (young.sent.length < 50) await move(young);
  const waits = [[], []];
  while (young.sent.length < 250)
    for (const [index, room] of [young, old].entries()) waits[index].push(await move(room));
  for (const room of [young, old]) room.close();
  return waits.map((list) => percentile(list, 0.5).toFixed(2));
}

async function whenIdle(start) {
  const server = await start();
  async function heapAfter(roomCount) {
    const rooms = [];
    while (rooms.length < roomCount) rooms.push(await openRoom([server]));
    for (let moves = 0; moves < 10; moves++) await Promise.all(rooms.map(move));
    const inUse = (await server.memory()).heap;
    for (const room of rooms) room.close();
    await sleep(4000);
    return { inUse, idle: (await server.memory()).heap };
  }
  // The first thousand leave compiled code and Node's pools behind, which no later room adds to.
  const warm = await heapAfter(1000);
  const { inUse, idle } = await heapAfter(1000);
  return [inUse, idle].map((heap) => figure((heap - warm.idle) / 1000 / 1024));
}

export default async function run() {
  const postgres = hasPostgres ? await startPostgres() : undefined;
  if (!postgres) console.log("PostgreSQL is not installed, so only the folder is measured.\n");

  /** Gives `work` a way to start servers on one empty store. */
  async function on(kind, work) {
    const folder = mkdtempSync(join(tmpdir(), "monopoly-accept-bench-"));
    const store = kind === "Folder" ? ["--data", folder] : ["--database", await postgres.newDatabase()];
    const servers = [];
    try {
      return await work(async () => servers[servers.push(await serve(store)) - 1]);
    } finally {
      await Promise.all(servers.map((server) => server.kill()));
      rmSync(folder, { recursive: true, force: true });
    }
  }
  const row = (...cells) => console.log(`| ${cells.flat().join(" | ")} |`);
  const kinds = postgres ? ["Folder", "PostgreSQL"] : ["Folder"];

  try {
    row("Store", "Servers", "Rooms", "Moves a second", "p99 flat out, ms", "p99 at a move a second, ms", "MB a server");
    row("---", Array(6).fill("--:"));
    for (const kind of kinds)
      for (const servers of kind === "Folder" ? [1] : [1, 2])
        for (const rooms of ROOMS)
          row(kind, servers, figure(rooms), await on(kind, (start) => underLoad(start, servers, rooms)));
    console.log();
    row("Store", "ms from move 50", "ms from move 5,000", "kB for a room in use", "kB for an idle room");
    row("---", Array(4).fill("--:"));
    for (const kind of kinds) row(kind, await on(kind, withAge), await on(kind, whenIdle));
  } finally {
    await postgres?.remove();
  }
}
