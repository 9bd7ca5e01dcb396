import { spawnSync } from "node:child_process";
import fc from "fast-check";
import { checkGame } from "monopoly-accept/testing";
import { describe, expect, test } from "vitest";
import { GUILDS, isGuild } from "../../examples/seven-wonders/cards.js";
import facade from "../../examples/seven-wonders/facade.js";
import { sevenWonders } from "../../examples/seven-wonders/game.js";
import { isReady, STEPS, WONDERS } from "../../examples/seven-wonders/model.js";
import { testScripts } from "../../src/testing/vitest.js";

testScripts("acceptance-scripts/seven-wonders", { facade, isolate: true });

test("the facade asks for a game first", () => {
  expect(() => facade().call("formDecks", [])).toThrow("There is no game yet");
});

const options = {
  setups: fc.record({ players: fc.integer({ min: 3, max: 7 }), seed: fc.nat() }),
  actions: fc.oneof(
    fc.record({ type: fc.constantFrom(...STEPS, "buildWonder") }),
    fc.record({ type: fc.constant("keepGuilds"), names: fc.shuffledSubarray([...GUILDS], { minLength: 4 }) }),
    fc.record({
      type: fc.constant("dealWonders"),
      names: fc.shuffledSubarray([...WONDERS, "Gizah"], { minLength: 3 }),
    }),
  ),
  isOver: isReady,
};

test("random preparations keep the invariants, and any draw may come up", () => {
  const ready = [];
  const dictated = new Set();
  const { runs } = checkGame(sevenWonders, {
    ...options,
    runs: 400,
    onStep({ action, after }) {
      if (action.names) dictated.add(action.type);
      if (isReady(after)) ready.push(after);
    },
  });
  const seen = (read, tables = ready) => new Set(tables.flatMap(read));
  const ofThree = ready.filter(({ players }) => players.length === 3);

  expect(ready).toHaveLength(runs);
  expect(dictated).toEqual(new Set(["keepGuilds", "dealWonders"]));
  expect(seen(({ players }) => players.length)).toEqual(new Set([3, 4, 5, 6, 7]));
  expect(seen(({ players }) => players[0].wonder)).toEqual(new Set(WONDERS));
  expect(seen(({ decks }) => decks[3].filter(isGuild).map(({ name }) => name), ofThree)).toEqual(new Set(GUILDS));
  // Three players use 21 cards an age, with no two alike.
  expect(seen(({ decks }) => decks[3].flatMap((card, place) => (isGuild(card) ? [place] : [])), ofThree).size).toBe(21);
  expect(seen(({ players }) => players[0].hand.map(({ name }) => name), ofThree).size).toBe(21);
});

describe("a planted fault is caught", () => {
  const everyone = (table, change) => ({ players: table.players.map((player) => ({ ...player, ...change })) });
  const toTheBox = ({ decks, box }) => ({ decks: { ...decks, 2: decks[2].slice(1) }, box: [...box, decks[2][0]] });
  const faults = {
    everyCardIsInOnePlace: ["removeCards", () => ({ box: [] })],
    eachDeckIsOfOneAge: ["formDecks", ({ decks }) => ({ decks: { ...decks, 1: decks[2], 2: decks[1] } })],
    noCardIsForMorePlayers: ["removeCards", (_, { decks, box }) => ({ decks, box })],
    twoMoreGuildsThanPlayers: [
      "keepGuilds",
      ({ guilds, box }) => ({ guilds: guilds.slice(1), box: [...box, guilds[0]] }),
    ],
    eachAgeHasSevenCardsAPlayer: ["removeCards", toTheBox],
    everyoneHasADifferentWonder: ["dealWonders", (table) => everyone(table, { wonder: "Gizah" })],
    everyoneHasThreeCoins: ["giveCoins", (_, { players }) => ({ players, bank: { 1: 30, 3: 20 } })],
    everyCoinIsInOnePlace: ["giveCoins", () => ({ bank: { 1: 30, 3: 20 } })],
    theReserveLastsTheGame: ["formReserve", ({ reserve }) => ({ reserve: { ...reserve, 5: 6 } })],
    everyoneHoldsSevenCardsOfTheFirstAge: [
      "dealHands",
      (_, before) => ({ players: before.players, decks: before.decks }),
    ],
  };

  test.each(sevenWonders.invariants.map(({ name }) => name))("by %s", (invariant) => {
    const [step, spoil] = faults[invariant];
    function reduce(before, action) {
      const outcome = sevenWonders.reduce(before, action);
      if (!outcome.ok || action.type !== step) return outcome;
      return { ...outcome, state: { ...outcome.state, ...spoil(outcome.state, before) } };
    }
    expect(() => checkGame({ ...sevenWonders, reduce }, options)).toThrow(expect.objectContaining({ invariant }));
  });
});

describe("the command", () => {
  const node = (...args) => spawnSync(process.execPath, args, { encoding: "utf8" });
  const run = (...args) => node("node_modules/jiti/lib/jiti-cli.mjs", "examples/seven-wonders/main.ts", ...args);

  test("prints the table after each step, within 80 columns", () => {
    const { status, stdout } = run("--players", "7", "--seed", "1");
    expect(status).toBe(0);
    expect(stdout.match(/^ {2}Decks /gm)).toHaveLength(STEPS.length);
    expect(stdout).toMatch(/Player 7 {2}\w+, 3 coins\n {12}\w/);
    expect(stdout.split("\n").filter((line) => line.length > 80)).toEqual([]);
  });

  test("refuses two players", () => {
    expect(run("--players", "2")).toMatchObject({ status: 2, stderr: expect.stringContaining("for 3 to 7 players") });
  });

  test("runs the scripts against the facade", () => {
    const args = ["acceptance-scripts/seven-wonders", "--facade", "examples/seven-wonders/facade.ts"];
    const { status, stdout } = node("bin/monopoly-accept.js", ...args);
    expect([status, stdout]).toEqual([0, expect.stringContaining(" passed, 0 failed")]);
  });
});
