import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { bots } from "../../src/bots/index.js";
import { defineVariant } from "../../src/index.js";
import { createTable } from "../../src/table/index.js";

const players = ["Ana", "Bia", "Caio"].map((name) => ({ name }));
const SETUP = { players, rules: "official", seed: 3, dice: [[1, 2]] };
const roll = { type: "roll", player: 0 };
const bid = (player, amount) => ({ type: "bid", player, amount });
const promising =
  (bot) =>
  (...given) =>
    Promise.resolve(bot(...given));
const wait = (milliseconds = 0) => vi.advanceTimersByTimeAsync(milliseconds);
const lastAction = (table) => table.getRecord().actions.at(-1);

/** A bot that the test answers for. */
function slowBot() {
  const asked = [];
  const bot = (view, seat, _, { signal }) =>
    new Promise((resolve, reject) => asked.push({ view, seat, signal, resolve, reject }));
  return { bot, asked };
}

/** Ana has declined Baltic Avenue. */
function auction(seats, options) {
  const table = createTable(SETUP, { bots: seats, ...options });
  table.act(roll);
  table.act({ type: "decline", player: 0 });
  return table;
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

describe("an answer in time", () => {
  test("is played as a change of its own, and leaves no timer", async () => {
    const { bot, asked } = slowBot();
    const table = auction([null, bot]);
    const { revision, botToMove } = table.getSnapshot();
    expect([botToMove, vi.getTimerCount()]).toEqual([1, 1]);
    asked[0].resolve(bid(1, 7));
    await table.waitForBots();
    expect(table.getSnapshot()).toMatchObject({
      revision: revision + 1,
      change: "move",
      events: [{ type: "bidPlaced", amount: 7 }],
      faults: [],
      botToMove: null,
    });
    expect([asked[0].signal.aborted, vi.getTimerCount()]).toEqual([false, 0]);
  });

  test.each(["atOnce", "stepped"])("gives the game that the same bots play without promises: %s", async (pace) => {
    const setup = { players, rules: { extends: "official", roundLimit: 25 }, seed: 5 };
    const table = createTable(setup, { bots: [promising(bots.hard), "easy", promising(bots.normal)], pace });
    do await table.waitForBots();
    while (table.step());
    expect(table.getState().phase.type).toBe("over");
    expect(table.getRecord()).toEqual(createTable(setup, { bots: ["hard", "easy", "normal"] }).getRecord());
  });

  test("may come from any thenable, at any time if there is no limit", async () => {
    let answer;
    const table = auction([null, () => ({ then: (resolve) => (answer = resolve) })], { botTimeLimit: Infinity });
    await wait(2 ** 32);
    answer(bid(1, 7));
    await wait();
    expect(lastAction(table)).toEqual(bid(1, 7));
  });
});

describe("the normal bot moves, with a fault, for a bot that", () => {
  test.each([
    ["is too slow", () => wait(1), "The bot did not answer within 10000 ms."],
    ["rejects", ({ reject }) => reject(new Error("503")), "The bot threw: 503"],
    ["rejects with what cannot be printed", ({ reject }) => reject(Object.create(null)), "The bot threw"],
    ["gives no move", ({ resolve }) => resolve("pass"), "The bot did not return a player's action."],
    ["moves for another", ({ resolve }) => resolve(bid(2, 5)), "The bot moved for seat 2."],
    ["moves illegally", ({ resolve }) => resolve(bid(1, 9999)), "The bot's bid was refused"],
  ])("%s", async (_, fail, message) => {
    const { bot, asked } = slowBot();
    const table = auction([null, bot]);
    await wait(9999);
    expect(table.getSnapshot().botToMove).toBe(1);
    await fail(asked[0]);
    await wait();
    expect(table.getSnapshot().faults).toEqual([{ seat: 1, message: expect.stringContaining(message) }]);
    expect(lastAction(table)).toEqual(lastAction(auction([null, "normal"])));
    expect([lastAction(table).type, vi.getTimerCount()]).toEqual(["bid", 0]);
  });
});

describe("the signal is aborted, and the answer dropped, after", () => {
  const ENDS = [
    ["the limit", () => wait(500)],
    ["an undo", (table) => table.undo()],
    ["a hand-over to a person", (table) => table.handOver(1, null)],
    ["a hand-over to another bot", (table) => table.handOver(1, slowBot().bot)],
    ["a rival's bid", (table) => table.act(bid(0, 5))],
    ["a rival's resignation", (table) => table.act({ type: "resign", player: 2 })],
    ["a move made for its seat", (table) => table.act({ type: "pass", player: 1 })],
  ];
  test.each(ENDS)("%s", async (_, end) => {
    for (const settle of [({ resolve }) => resolve(bid(1, 700)), ({ reject }) => reject(new Error("Aborted"))]) {
      const { bot, asked } = slowBot();
      const table = auction([null, bot], { botTimeLimit: 500 });
      await end(table);
      const snapshot = table.getSnapshot();
      expect(asked[0].signal.aborted).toBe(true);
      settle(asked[0]);
      await wait();
      expect(table.getSnapshot()).toBe(snapshot);
    }
  });

  test("which ends the wait for it, and its timer", async () => {
    const table = auction([null, slowBot().bot]);
    const waiting = table.waitForBots();
    table.undo();
    await waiting;
    expect(vi.getTimerCount()).toBe(0);
  });
});

describe("in an auction", () => {
  test("a person's bid has the bot asked again, with the new view and the whole limit", async () => {
    const { bot, asked } = slowBot();
    const table = auction([null, bot]);
    await wait(9000);
    table.act(bid(0, 20));
    expect(asked.map(({ view }) => view.phase.bids)).toEqual([[], [{ player: 0, amount: 20 }]]);
    await wait(9000);
    asked[1].resolve(bid(1, 21));
    await wait();
    expect([lastAction(table), table.getSnapshot().faults]).toEqual([bid(1, 21), []]);
  });

  test("a pass, a refused move or another seat's hand-over leaves the bot to think", async () => {
    const { bot, asked } = slowBot();
    const table = auction([null, null, bot]);
    table.act({ type: "pass", player: 0 });
    table.act(bid(1, 9999));
    table.handOver(1, "easy");
    expect([asked.length, asked[0].signal.aborted, table.getSnapshot().botToMove]).toEqual([1, false, 2]);
    asked[0].resolve(bid(2, 700));
    await wait();
    expect(table.getRecord().actions.slice(-2)).toEqual([bid(2, 700), { type: "pass", player: 1 }]);
  });

  test.each(["atOnce", "stepped"])("people who keep bidding cannot shut a bot out: %s", async (pace) => {
    const table = auction([null, null, slowBot().bot], { botTimeLimit: 1000, pace });
    for (let amount = 1; amount <= 7; amount++) {
      expect(table.act(bid(amount % 2, amount))).toBeUndefined();
      table.step();
      await wait(amount < 7 ? 450 : 300);
    }
    expect(lastAction(table)).toMatchObject({ type: "bid", player: 2 });
    expect(table.getSnapshot().faults).toEqual([{ seat: 2, message: expect.stringContaining("kept changing") }]);

    table.act(bid(0, 500));
    table.step();
    await wait(999);
    expect(table.getSnapshot().botToMove).toBe(2);
  });

  test("several bots are asked one at a time, and each sees the last one's bid", async () => {
    const { bot, asked } = slowBot();
    auction([null, bot, bot]);
    expect(asked.map(({ seat }) => seat)).toEqual([1]);
    asked[0].resolve(bid(1, 7));
    await wait();
    expect(asked[1]).toMatchObject({ seat: 2, view: { phase: { bids: [{ amount: 7 }] } } });
  });
});

test("a step asks once, does nothing while the bot thinks, and makes one move", async () => {
  const { bot, asked } = slowBot();
  const table = createTable(SETUP, { bots: [bot], pace: "stepped" });
  expect(asked).toEqual([]);
  expect([table.step(), table.step(), asked.length, table.getSnapshot().revision]).toEqual([true, false, 1, 0]);
  asked[0].resolve(roll);
  await wait();
  expect([asked.length, table.getSnapshot().revision, table.getSnapshot().botToMove]).toEqual([1, 1, 0]);
});

test("bots that promise stop, as others do, in a game that would never end", async () => {
  let moves = 0;
  const bot = promising((view, seat, _, engine) => {
    // A failure must not be a test that hangs.
    if (++moves > 20_100) table.handOver(seat, null);
    return engine.legalActions(view, seat)[0];
  });
  const board = [
    { kind: "go", name: "Go" },
    ...["A", "B", "C", "D", "E", "F"].map((name) => ({ kind: "freeParking", name })),
    { kind: "jail", name: "Jail" },
  ];
  const table = createTable({ players, rules: { board, decks: { chance: [], chest: [] } } }, { bots: [bot, bot, bot] });
  await table.waitForBots();
  expect(moves).toBe(10_000);
  table.step();
  await table.waitForBots();
  expect(moves).toBe(20_001);
});

describe("a plug-in that throws in a later move", () => {
  const game = defineVariant({
    rules: "official",
    remember(memo, event) {
      if (event.type === "bidPlaced" && event.player === 2) throw new Error("Broken");
      return memo;
    },
  });
  const stopped = { faults: [{ seat: 2, message: expect.stringContaining("Broken") }], botToMove: null };

  test("is a fault, which leaves the seat to a person and rejects the wait", async () => {
    const table = auction([null, null, async () => bid(2, 7)], { game });
    await expect(table.waitForBots()).rejects.toThrow("Broken");
    expect(table.getSnapshot()).toMatchObject({ ...stopped, bots: [null, null, null], view: { phase: { bids: [] } } });
  });

  test("keeps the moves before it, and rejects nothing if nobody waits", async () => {
    const table = auction([null, async () => bid(1, 7), "normal"], { game });
    await wait();
    expect(table.getSnapshot()).toMatchObject({ ...stopped, events: [{ type: "bidPlaced", player: 1 }] });
  });

  test("is caught in the fallback move too", async () => {
    const table = auction([null, null, slowBot().bot], { game });
    await wait(10_000);
    expect(table.getSnapshot().faults.map(({ message }) => message)).toEqual([
      expect.stringContaining("did not answer"),
      expect.stringContaining("Broken"),
    ]);
  });
});

test.each([0, -1, NaN, "5"])("a time limit of %s is refused", (botTimeLimit) => {
  expect(() => createTable(SETUP, { botTimeLimit })).toThrow(/botTimeLimit.*milliseconds/);
});
