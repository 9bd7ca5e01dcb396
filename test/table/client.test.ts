import { expect, test } from "vitest";
import { presets } from "../../src/index.js";
import { createRoom, watchRoom } from "../../src/table/index.js";

/** A WebSocket that goes nowhere. It notes each address, and then gives one message, or closes. */
function stub(message?) {
  const addresses = [];
  class WebSocket extends EventTarget {
    constructor(address) {
      super();
      addresses.push(address);
      const event = message ? new MessageEvent("message", { data: JSON.stringify(message) }) : new Event("close");
      queueMicrotask(() => this.dispatchEvent(event));
    }
    send() {}
    close() {}
  }
  return { WebSocket, addresses };
}

test.each([
  ["localhost:8080", "ws://localhost:8080/ws"],
  ["ws://localhost:8080/ws", "ws://localhost:8080/ws"],
  ["https://games.example/monopoly/?lang=it#play", "wss://games.example/monopoly/ws"],
  ["https://games.example/monopoly", "wss://games.example/monopoly/ws"],
  ["https://games.example/monopoly/index.html", "wss://games.example/monopoly/ws"],
  ["https://games.example/monopoly/K7QM2XWD", "wss://games.example/monopoly/ws"],
])("a room is made at %s through %s, which an error names", async (address, socket) => {
  const { WebSocket, addresses } = stub();
  await expect(createRoom(address, { name: "Ana", seats: [null, null] }, { WebSocket })).rejects.toMatchObject({
    code: "unreachable",
    message: expect.stringContaining(socket),
  });
  expect(addresses).toEqual([socket]);
});

test("rules that only a later release can read are an error, not a wait without end", async () => {
  const board = presets.official.board.with(4, { kind: "busTicket", name: "Bus" });
  const { WebSocket } = stub({ type: "welcome", code: "K7QM2XWD", rules: { ...presets.official, board } });
  await expect(watchRoom("localhost/K7QM2XWD", { WebSocket })).rejects.toMatchObject({
    code: "unsupportedVersion",
    message: expect.stringContaining("board[4].kind"),
  });
}, 2000);

test("options and fields of a later release are ignored", async () => {
  const board = presets.official.board.map((place) => ({ ...place, colour: "teal" }));
  const rules = { ...presets.official, speedDie: true, board };
  const { WebSocket } = stub({ type: "welcome", code: "K7QM2XWD", rules, weather: "fine" });
  const room = await watchRoom("localhost/K7QM2XWD", { WebSocket });
  room.close();
  expect(room.rules).toBe(presets.official);
});
