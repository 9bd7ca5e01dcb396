import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { createTable, guardTable } from "../../src/table/index.js";

const SETTLE = 400;
const DELAY = 50;
const players = ["Ana", "Bia", "Caio"].map((name) => ({ name }));
const move = (type, player = 0) => ({ type, player });
const bid = (player, amount) => ({ type: "bid", player, amount });
const wait = (milliseconds) => vi.advanceTimersByTimeAsync(milliseconds);
const OVERTAKEN = { code: "forbidden", cause: "overtaken" };
const onlyAna = { plays: (seat) => seat === 0 };

/** Like a room's client: a move takes a while to arrive. */
const delayed = (table) => ({
  ...table,
  act: (action) => new Promise((resolve) => setTimeout(() => resolve(table.act(action)), DELAY)),
});

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

describe.each([
  ["a local table", (table) => table],
  ["a client with a delay", delayed],
])("%s", (_, connect) => {
  /** A guard that has settled after these moves. Ana's throw takes her to Baltic Avenue. */
  async function open(options, ...actions) {
    const table = createTable({ players, rules: "official", dice: [[1, 2]] });
    for (const action of actions) expect(table.act(action)).toBeUndefined();
    const guard = guardTable(connect(table), options);
    await wait(SETTLE);
    async function press(action) {
      const answer = guard.act(action);
      await wait(DELAY);
      return answer;
    }
    /** A move from another screen, and time for the guard's answer to arrive. */
    async function elsewhere(action) {
      expect(table.act(action)).toBeUndefined();
      await wait(DELAY);
    }
    return { table, guard, press, elsewhere, phase: () => table.getState().phase };
  }
  const auction = (options = onlyAna) => open(options, move("roll"), move("decline"));

  describe("a second answer", () => {
    test("is turned away until the new question has been up for a while", async () => {
      const { guard, press, phase } = await open();
      expect(await press(move("roll"))).toBeUndefined();
      await wait(150);
      expect(guard.getSnapshot().settling).toBe(true);
      expect(await press(move("buy"))).toMatchObject(OVERTAKEN);
      expect(phase().type).toBe("purchase");
      await wait(SETTLE);
      expect(guard.getSnapshot().settling).toBe(false);
      expect(await press(move("buy"))).toBeUndefined();
    });

    test("is turned away while the first is on its way, even with no settling time", async () => {
      const { guard, press } = await open({ settleTime: 0 });
      void guard.act(move("roll"));
      expect(await press(move("buy"))).toMatchObject(OVERTAKEN);
      expect(await press(move("buy"))).toBeUndefined();
    });

    test("is turned away though the question stays the same", async () => {
      const { press } = await open({}, { type: "setDeeds", deeds: [{ place: 39, owner: 0 }] });
      await press({ ...move("mortgage"), place: 39 });
      expect(await press({ ...move("unmortgage"), place: 39 })).toMatchObject(OVERTAKEN);
    });

    test("may follow a refusal at once", async () => {
      const { press } = await open();
      expect(await press(move("buy"))).toMatchObject({ code: "wrongPhase" });
      expect(await press(move("roll"))).toBeUndefined();
    });

    test("does not act for the next person on a shared screen", async () => {
      const { press } = await open({}, move("roll"), move("buy"));
      await press(move("endTurn"));
      expect(await press(move("roll", 1))).toMatchObject(OVERTAKEN);
      await wait(SETTLE);
      expect(await press(move("roll", 1))).toBeUndefined();
    });
  });

  test("an offer that comes from elsewhere cannot be accepted unread", async () => {
    const { press, elsewhere } = await open(onlyAna, { type: "setDeeds", deeds: [{ place: 39, owner: 0 }] });
    await elsewhere({ ...move("proposeTrade", 1), to: 0, give: { cash: 1 }, take: { deeds: [39] } });
    expect(await press(move("acceptTrade"))).toMatchObject(OVERTAKEN);
  });

  describe("just after a rival's bid", () => {
    test("the sum that was shown is too low, and the new least is refused as outbid", async () => {
      const { press, elsewhere } = await auction();
      await elsewhere(bid(1, 320));
      expect(await press(bid(0, 1))).toMatchObject({ code: "bidTooLow", least: 321 });
      expect(await press(bid(0, 321))).toEqual({ code: "bidTooLow", least: 321, cause: "overtaken" });
      await wait(SETTLE);
      expect(await press(bid(0, 321))).toBeUndefined();
    });

    test.each([bid(0, 450), move("pass")])("a typed sum or a pass is taken: $type", async (action) => {
      const { press, elsewhere } = await auction();
      await elsewhere(bid(1, 320));
      expect(await press(action)).toBeUndefined();
    });
  });

  describe("a pass", () => {
    test("lasts for the whole auction", async () => {
      const { guard, press, elsewhere, phase } = await auction();
      await press(move("pass"));
      await elsewhere(bid(1, 10));
      await elsewhere(bid(2, 20));
      expect([phase().waiting, guard.getSnapshot().passed]).toEqual([[1], [0]]);
      await elsewhere(move("pass", 1));
      expect([phase().type, guard.getSnapshot().passed]).toEqual(["endTurn", []]);
    });

    test("lasts through bids that come faster than it is sent", async () => {
      const { table, press, phase } = await auction();
      await press(move("pass"));
      for (const action of [bid(1, 10), bid(2, 20), bid(1, 30)]) table.act(action);
      await wait(3 * DELAY);
      expect(phase().waiting).toEqual([2]);
    });

    test("ends when the seat rejoins", async () => {
      const { guard, press, elsewhere, phase } = await auction();
      await press(move("pass"));
      guard.rejoin(0);
      await elsewhere(bid(1, 10));
      expect([phase().waiting, guard.getSnapshot().passed]).toEqual([[2, 0], []]);
    });

    test("ends with an undo, whose question is a new one", async () => {
      const { table, guard, press, phase } = await auction();
      await press(move("pass"));
      await wait(SETTLE);
      table.undo();
      await wait(DELAY);
      expect(phase().waiting).toContain(0);
      expect(guard.getSnapshot()).toMatchObject({ passed: [], settling: true });
    });

    test("that is refused does not last", async () => {
      const { guard, press } = await open(onlyAna, move("roll"), move("decline"), bid(0, 5));
      expect(await press(move("pass"))).toMatchObject({ code: "alreadyLeading" });
      expect(guard.getSnapshot().passed).toEqual([]);
    });

    test("is one seat's alone on a shared screen, where a double tap does not pass for the next", async () => {
      const { press, phase } = await auction({});
      await press(move("pass"));
      expect(await press(move("pass", 1))).toMatchObject(OVERTAKEN);
      await wait(SETTLE);
      await press(bid(1, 10));
      await wait(DELAY);
      expect(phase().waiting).toEqual([2]);
    });

    describe("does not reach into the next auction", () => {
      const deeds = [37, 39].map((place) => ({ place, owner: 2 }));
      const estate = () => open(onlyAna, { type: "setDeeds", deeds }, move("resign", 2));

      test("when it ends the first", async () => {
        const { guard, press, elsewhere, phase } = await estate();
        const { lot } = phase();
        await elsewhere(move("pass", 1));
        await press(move("pass"));
        expect(await press(move("pass"))).toMatchObject(OVERTAKEN);
        await wait(SETTLE);
        expect(phase().lot).not.toBe(lot);
        expect([phase().waiting, guard.getSnapshot().passed]).toEqual([[0, 1], []]);
      });

      test("when the guard's own pass ends the first", async () => {
        const { press, elsewhere, phase } = await estate();
        const { lot } = phase();
        await press(move("pass"));
        await elsewhere(bid(1, 10));
        await wait(SETTLE);
        expect(phase().lot).not.toBe(lot);
        expect(phase().waiting).toEqual([0, 1]);
      });
    });
  });

  test("subscribers hear when a question has settled, and nothing after `close`", async () => {
    const { guard, press, elsewhere } = await open();
    await press(move("roll"));
    const heard = [];
    guard.subscribe(() => heard.push(guard.getSnapshot().settling));
    await wait(SETTLE);
    await elsewhere(move("buy"));
    guard.close();
    expect(vi.getTimerCount()).toBe(0);
    await elsewhere(move("endTurn"));
    expect(heard).toEqual([false, true]);
  });
});

test("a move that cannot be sent rejects, and leaves the guard ready for another", async () => {
  const table = createTable({ players, rules: "official" });
  const act = vi.fn(table.act).mockRejectedValueOnce(new Error("Offline"));
  const guard = guardTable({ ...table, act }, { settleTime: 0 });
  await expect(guard.act(move("roll"))).rejects.toThrow("Offline");
  expect(await guard.act(move("roll"))).toBeUndefined();
});
