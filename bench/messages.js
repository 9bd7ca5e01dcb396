// What each message costs at its largest: the time from sending it to its answer, on loopback, with the client and the
// server in one process. It is set against JSON.parse of the same text, and against a socket that does only that.
import assert from "node:assert/strict";
import { once } from "node:events";
import { WebSocket, WebSocketServer } from "ws";
import { startServer } from "../dist/server.js";
import { LARGEST_MESSAGES } from "./largest-messages.js";

const RUNS = Number(process.env.RUNS ?? 9);
/** A message that has taken so many milliseconds in all is not sent again. */
const PATIENCE = 2000;

async function median(time) {
  const times = [];
  for (const end = performance.now() + PATIENCE; times.length < RUNS && performance.now() < end;)
    times.push(await time());
  return times.sort((a, b) => a - b)[times.length >> 1];
}

async function connect(port) {
  const socket = new WebSocket(`ws://127.0.0.1:${port}/ws`);
  await once(socket, "open");
  return socket;
}

function ask(socket, text) {
  const began = performance.now();
  socket.send(text);
  return new Promise((resolve) => {
    socket.on("message", function hear(bytes) {
      const time = performance.now() - began;
      const answer = JSON.parse(bytes);
      if (!["welcome", "reply", "error"].includes(answer.type)) return;
      socket.off("message", hear);
      resolve({ time, answer, size: bytes.length });
    });
  });
}

async function askAnew(port, text) {
  const socket = await connect(port);
  return ask(socket, text).finally(() => socket.terminate());
}

export default async function run() {
  const server = await startServer({ limits: { messagesPerSecond: 1e9 } });
  const bare = new WebSocketServer({ host: "127.0.0.1", port: 0 });
  bare.on("connection", (socket) =>
    socket.on("message", (bytes) => (JSON.parse(bytes), socket.send('{"type":"reply"}'))),
  );
  await once(bare, "listening");
  try {
    const seated = await connect(server.port);
    const plan = { type: "create", version: 1, name: "Ana", seats: [null, "easy"] };
    const { code } = (await ask(seated, JSON.stringify(plan))).answer;
    await ask(seated, JSON.stringify({ type: "start", id: 1 }));

    console.log("| Message | kB | Answer, ms | Times JSON.parse | Times a bare socket | Answer, bytes |");
    console.log("|---|--:|--:|--:|--:|--:|");
    for (const { name, textFor, isRequest, legal = false } of LARGEST_MESSAGES) {
      const text = textFor(code);
      let last;
      const time = await median(
        async () => (last = await (isRequest ? ask(seated, text) : askAnew(server.port, text))).time,
      );
      assert.equal(last.answer.type === "welcome", legal, `${name}: ${last.answer.message}`);
      const floor = await median(async () => (await askAnew(bare.address().port, text)).time);
      const parsing = await median(() => {
        const began = performance.now();
        JSON.parse(text);
        return performance.now() - began;
      });
      const figures = [Buffer.byteLength(text) / 1000, time, time / parsing, time / floor, last.size];
      const shown = figures.map((figure) =>
        figure.toLocaleString("en-US", { maximumFractionDigits: figure < 10 ? 1 : 0 }),
      );
      console.log(`| ${name} | ${shown.join(" | ")} |`);
    }
  } finally {
    bare.close();
    await server.close();
  }
}
