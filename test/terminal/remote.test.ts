import { setImmediate as tick } from "node:timers/promises";
import { expect, test } from "vitest";
import { createTable } from "../../src/table/index.js";
import { Dialogue } from "../../src/terminal/dialogue.js";
import { english } from "../../src/terminal/phrases/en.js";
import { playAt } from "../../src/terminal/play-at.js";
import { Overtaken } from "../../src/terminal/terminal.js";
import { PLAYERS } from "./console.js";

test("the console plays one seat of a table that answers late, and drops a question that others overtake", async () => {
  const server = createTable({
    players: PLAYERS,
    dice: [
      [4, 6],
      [1, 2],
    ],
  });
  const client = {
    game: server.game,
    subscribe: server.subscribe,
    getSnapshot: () => JSON.parse(JSON.stringify(server.getSnapshot())),
    act: (action) => tick().then(() => server.act(action)),
  };
  const others = [
    { type: "roll", player: 0 },
    { type: "resign", player: 0 },
  ];
  const typed = ["roll"];
  let screen = "";
  const wait = (signal) =>
    new Promise((_, reject) => {
      signal.addEventListener("abort", () => reject(new Overtaken()));
      server.act(others.shift());
    });
  const terminal = {
    columns: Infinity,
    write: (text) => (screen += text),
    rest: (_, signal) => wait(signal),
    readLine: async (_, signal) => typed.shift() ?? wait(signal),
  };
  await playAt(client, new Dialogue(terminal, english), { isHere: (seat) => seat === 1 });
  expect(screen).toMatch(/jacques throws 4,6[^]*osorio throws 1,2[^]*Osorio, you have[^]*osorio wins/);
});
