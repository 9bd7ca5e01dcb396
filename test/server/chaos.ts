// Three real servers on one database, behind a balancer with no memory. Players hurry while servers and the database are killed.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { WebSocket } from "ws";
import { legalActions, waitingFor } from "../../src/index.js";
import { Chance } from "../../src/kit/chance.js";
import { createRoom, joinRoom } from "../../src/table/index.js";
import { BIN } from "../cli/workspace.js";
import { freePort } from "../support/postgres.js";

// Nobody runs short or out of time, so every move is a client's.
const PLAN = {
  rules: { extends: "official", startingCash: 1_000_000 },
  seats: [null, null, null, null],
  auctionSeconds: 3600,
};

async function serverOn(port, database) {
  const args = ["--max-old-space-size=256", BIN, "serve", "--port", port, "--limit", "messagesPerSecond=10000"];
  const child = spawn(process.execPath, args, {
    env: { ...process.env, MONOPOLY_DATABASE_URL: database },
    stdio: ["ignore", "pipe", "ignore"],
  });
  const exit = once(child, "exit");
  await Promise.race([once(child.stdout, "data"), exit]);
  if (child.exitCode !== null) throw new Error("A server did not start.");
  return { kill: () => (child.kill("SIGKILL"), exit) };
}

/** The seed settles the faults, the balancer and the players' choices. The dice and the races are real. */
export async function playThroughFaults({ postgres, database, seed, moves, roomCount, faults, onEnd }) {
  const chance = new Chance(seed);
  const ports = [await freePort(), await freePort(), await freePort()];
  const servers = await Promise.all(ports.map((port) => serverOn(port, database)));
  onEnd(() => Promise.all(servers.map((server) => server.kill())));
  const counts = { acknowledged: 0, outbid: 0, refusedWhileAway: 0, sentAgain: 0, kills: 0, databaseRestarts: 0 };

  async function enter(entering, balancer) {
    const player = { room: undefined, acknowledged: [], lastSent: 0 };
    class Balanced extends WebSocket {
      constructor() {
        super(`ws://127.0.0.1:${ports[balancer.below(ports.length)]}/ws`);
      }
      send(text) {
        const { id } = JSON.parse(text);
        if (id === player.lastSent) counts.sentAgain++;
        player.lastSent = id ?? player.lastSent;
        super.send(text);
      }
    }
    player.room = await entering({ WebSocket: Balanced });
    onEnd(player.room.close);
    return player;
  }

  const rooms = [];
  const fork = () => new Chance(chance.below(2 ** 32));
  while (rooms.length < roomCount) {
    const players = [
      await enter((options) => createRoom(`127.0.0.1:${ports[0]}`, { name: "Ana", ...PLAN }, options), fork()),
    ];
    for (const name of ["Bia", "Caio", "Davi"])
      players.push(await enter((options) => joinRoom(players[0].room.link, { name }, options), fork()));
    await players[0].room.start();
    rooms.push(players);
  }

  /** All who are awaited answer at once, so bids cross. */
  async function play(player, seat, whim) {
    while (counts.acknowledged < moves || faultsLeft > 0) {
      const { table } = player.room.getSnapshot();
      const view = table?.getSnapshot().view;
      if (!view || !waitingFor(view).includes(seat)) {
        await sleep(3);
        continue;
      }
      const legal = legalActions(view, seat);
      const liked = whim.below(2) === 0 ? ["bid", "decline"] : ["pass", "decline"];
      const action = legal.find(({ type }) => liked.includes(type)) ?? legal[0];
      const refusal = await table.act(action);
      if (!refusal) {
        player.acknowledged.push({ id: player.lastSent, action });
        counts.acknowledged++;
      } else if (refusal.cause === "unavailable") {
        counts.refusedWhileAway++;
        await sleep(100);
      } else if (action.type === "bid") counts.outbid++;
      if (player.room.getSnapshot().closedBy) throw player.room.getSnapshot().closedBy;
    }
  }

  let faultsLeft = faults;
  async function breakThings() {
    for (let fault = 1; fault <= faults; fault++, faultsLeft--) {
      while (counts.acknowledged < (fault * moves) / (faults + 1)) await sleep(5);
      if (fault % 3 === 0) {
        await postgres.crash();
        await sleep(500 + chance.below(1000));
        await postgres.start();
        counts.databaseRestarts++;
      } else {
        const index = chance.below(servers.length);
        await servers[index].kill();
        servers[index] = await serverOn(ports[index], database);
        counts.kills++;
      }
    }
  }

  const playing = rooms.flatMap((players) => players.map((player, seat) => play(player, seat, fork())));
  await Promise.all([...playing, breakThings()]);
  return { rooms, counts };
}
