import fc from "fast-check";
import { expect, test } from "vitest";
import { defineVariant } from "../../src/index.js";
import { Chance } from "../../src/kit/index.js";
import { anyRules, anySetup, toScript } from "../../src/testing/index.js";
import { steeredSteps } from "../../src/testing/monopoly/steered-game.js";
import { failuresOf } from "../support/run-script.js";
import { seats } from "../support/table.js";

const engine = defineVariant();

function steeredRecord(setup, moves) {
  const steps = steeredSteps(engine, engine.createGame(setup), new Chance(setup.seed), moves);
  return { setup, actions: steps.map(({ action }) => action) };
}

test("a game reads as its story, its commands and what they change", () => {
  const setup = {
    players: seats(2),
    rules: { extends: "official", salary: 400 },
    dice: [[4, 3]],
    decks: { chance: [12] },
  };
  const actions = [
    { type: "roll", player: 0 },
    { type: "buy", player: 0 },
  ];
  expect(toScript({ setup, actions })).toMatchInlineSnapshot(`
    "chooseRules preset=official
    setRule option=salary value=400
    createGame numPlayers=2 playerNames={Ana,Bia} tokenColors={black,white}

    # Ana throws 4 and 3.
    # Ana moves to Chance 1.
    # Ana draws from Chance: "Take A Ride On The Reading - If You Pass Go Collect $400"
    # Ana moves to Reading Railroad.
    # Ana collects $400 in salary.
    # Ana may buy Reading Railroad for $200.
    forceNextChanceCard cardID=12
    rollDice firstDieResult=4 secondDieResult=3
    expect 5 getPlayerPosition playerName=Ana
    expect 1900 getPlayerMoney playerName=Ana

    # Ana pays the bank $200 for Reading Railroad.
    # Ana now owns Reading Railroad.
    buy
    expect 1700 getPlayerMoney playerName=Ana
    expect Ana getPlaceOwner placeID=5
    "
  `);
});

test("any game under any rules passes as a script", async () => {
  for (const setup of fc.sample(anySetup(anyRules()), { seed: 3, numRuns: 80 })) {
    expect(await failuresOf(toScript(steeredRecord(setup, 100)))).toEqual([]);
  }
});

test("the script fails under a game that charges another rent", async () => {
  const script = toScript(steeredRecord({ players: seats(3), rules: "official", seed: 1 }, 100));
  const dearer = defineVariant({ amount: ({ amount, reason }) => (reason === "rent" ? amount + 1 : amount) });
  expect((await failuresOf(script, { rules: dearer }))[0]).toMatch(/getPlayerMoney/);
});

test("manual dice and cards become the commands of their move", async () => {
  const setup = { players: seats(2), dice: "manual", decks: "manual" };
  const actions = [
    { type: "setDeeds", deeds: [{ place: 12, owner: 1 }] },
    { type: "roll", player: 0 },
    { type: "supplyDice", dice: [4, 3] },
    { type: "supplyCard", card: 4 },
    { type: "supplyDice", dice: [6, 5] },
    { type: "roll", player: 1 },
  ];
  const script = toScript({ setup, actions });
  expect(script).toContain(
    "forceNextChanceCard cardID=4\nforceNextRentThrow firstDieResult=6 secondDieResult=5\nrollDice firstDieResult=4 secondDieResult=3\n",
  );
  expect(script).toContain("expect 1390 getPlayerMoney playerName=Ana");
  expect(await failuresOf(script)).toEqual([]);
  expect(() => toScript({ setup, actions: [actions[1], { type: "resign", player: 1 }] })).toThrow(
    "actions[1]: comes while",
  );
});

test("staging that swaps built groups between players is written in legal stages", async () => {
  const group = (places, owner, houses) => places.map((place) => ({ place, owner, houses }));
  const actions = [
    { type: "setDeeds", deeds: group([1, 3], 0, 2) },
    { type: "setDeeds", deeds: [...group([37, 39], 0, 2), ...group([1, 3], 1, 0)] },
    { type: "changeRules", options: { currency: "10", houses: "unlimited" } },
  ];
  expect(await failuresOf(toScript({ setup: { players: seats(2), rules: { houses: 4 } }, actions }))).toEqual([]);
});

test.each([
  [["Ana Maria", 'B "${x}" \\'], "Ana Maria"],
  [["Ana, Jr.", "Bia"], "player1"],
  [["bank", "Bia\nquit"], "player1"],
])("the names %j stay text", async (names, first) => {
  const players = names.map((name, seat) => ({ name, token: ["hat", "dog"][seat] }));
  const script = toScript({ setup: { players, dice: [[1, 3]] }, actions: [{ type: "roll", player: 0 }] });
  expect(script).toContain(`# ${first} throws 1 and 3.`);
  expect(await failuresOf(script)).toEqual([]);
});
