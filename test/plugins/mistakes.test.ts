import { expect, test } from "vitest";
import { isPluginError } from "../../src/engine/plugins/guards.js";
import { defineVariant } from "../../src/index.js";
import { definePlugin, PluginError } from "../../src/plugin/index.js";
import { LIMITS } from "../../src/rules/limits.js";
import { speedDie } from "../../src/variants/index.js";
import { problemsOf } from "../support/problems.js";
import { seats } from "../support/table.js";
import { gameWith } from "./support.js";

class Loan {}
const fail = () => JSON.parse("{");
const PARTS = {
  state: { list: [] },
  steps: { again: (game) => game.next("again") },
  events: { paidOut: "" },
  endings: { jackpot: "" },
  decisions: { pick: { play() {} } },
  chances: { coin: { outcomes: ["heads"], play() {} } },
};

/** The state is not frozen, as a user's would not be. */
function faultOf(parts, action = { type: "plugin", player: 0, plugin: "mine", name: "go", data: null }) {
  const game = gameWith({ ...PARTS, ...parts });
  const state = game.createGame({ players: seats(2), dice: [[1, 3]], rules: "course" });
  const before = structuredClone(state);
  try {
    game.reduce(state, action);
  } catch (error) {
    expect(state).toEqual(before);
    expect(error).toBeInstanceOf(PluginError);
    return error;
  }
  return undefined;
}

test.each([
  ["throws", fail, "JSON"],
  ["changes its view", (game) => (game.view.players[0].cash = 9), 'it wrote to "cash"'],
  ["changes its state in place", (game) => game.state.list.push(1), 'it wrote to "0"'],
  ["deletes from its view", (game) => delete game.view.turn.dice, 'it wrote to "dice"'],
  ["freezes its view", (game) => Object.freeze(game.view.turn), 'it wrote to "all"'],
  ["changes its settings", (game) => (game.settings.extra = 1), "not extensible"],
  ["keeps a Map", (game) => game.setState({ list: new Map() }), "its state must be JSON, but .list is a Map"],
  ["keeps NaN", (game) => game.setState({ list: [0 / 0] }), ".list[0] is NaN"],
  ["keeps undefined", (game) => game.setState({ list: [undefined] }), ".list[0] is undefined"],
  ["keeps NaN after a number", (game) => game.setState({ list: [1, 0 / 0] }), ".list[1] is NaN"],
  ["keeps an instance", (game) => game.setState(new Loan()), "it is an instance of a class"],
  ["keeps a cycle", (game) => ((list) => game.setState(list.push(list) && list))([]), "it holds itself"],
  ["passes a function on", (game) => game.next("again", () => 1), "a step's data must be JSON, but it is a function"],
  ["tells of NaN", (game) => game.tell("paidOut", NaN), "an event's data must be JSON"],
  ["asks about NaN", (game) => game.ask("pick", [NaN]), "a choice must be JSON"],
  ["counts a throw with NaN", (game) => game.countThrow(false, "again", NaN), "a step's data must be JSON"],
  [
    "names an unknown event",
    (game) => game.tell("payOut"),
    '"payOut" is not one of its events; did you mean "paidOut"?',
  ],
  ["names an unknown ending", (game) => game.end("jakpot", [0]), 'did you mean "jackpot"?'],
  ["names an unknown step", (game) => game.next("constructor"), "is not one of its steps"],
  ["asks with no choices", (game) => game.ask("pick", []), "needs a list of 1 to 1000 choices"],
  ["asks with too many", (game) => game.ask("pick", Array(1001).fill(0)), "needs a list of 1 to 1000 choices"],
  ["takes an outcome that its chance lacks", (game) => game.chance("coin", ["heads", "edge"]), "of its own outcomes"],
  ["takes no outcome", (game) => game.chance("coin", []), "needs 1 to 1000"],
  ["takes too many", (game) => game.chance("coin", Array(1001).fill("heads")), "needs 1 to 1000"],
  ["draws from no deck", (game) => game.draw("luck"), 'there is no deck "luck"'],
  ["ends with no winner", (game) => game.end("jackpot", []), "one or more winners"],
  ["charges less than nothing", (game) => game.charge({ amount: -5 }), "-5 is not a sum"],
  ["charges an empty seat", (game) => game.charge({ amount: 5, to: 2 }), "2 is not a player's seat"],
  ["charges from an empty seat", (game) => game.charge({ amount: 5, from: 2 }), "2 is not a player's seat"],
  ["charges a sum as text", (game) => game.charge({ amount: "5" }), "5 is not a sum"],
  ["pays the bank from the bank", (game) => game.charge({ amount: 5, from: "bank" }), "say whom it pays"],
  ["moves by half a place", (game) => game.move(0.5), "whole number of places"],
  ["moves too far", (game) => game.move(-LIMITS.places - 1), "whole number of places"],
  ["moves off the board", (game) => game.moveTo(40), "the board has no place 40"],
  ["gives Go away", (game) => game.moveDeed(0, 1), "place 0 has no deed"],
  ["is async", async () => undefined, "it must not be async"],
  [
    "loops in one function",
    (game) => {
      for (;;) game.move(1);
    },
    "seems to loop for ever",
  ],
])("a plug-in that %s is named, with the hook and the cause", (_, play, cause) => {
  const error = faultOf({ actions: { go: { play } } });
  expect(error).toMatchObject({ plugin: "mine", hook: "actions.go", message: expect.stringContaining(cause) });
  expect(error.message).toMatch(/^The plug-in "mine" failed in actions\.go: /);
});

test("a fault is known by its name, which another copy of the library gives it too", () => {
  const named = Object.assign(new Error(), { name: "PluginError" });
  const errors = [faultOf({ actions: { go: { play: fail } } }), named, new Error(), { name: "PluginError" }];
  expect(errors.map(isPluginError)).toEqual([true, true, false, false]);
});

test("a fault in its changes to the rules is named too", () => {
  expect(() => gameWith({ rules: fail })).toThrow('The plug-in "mine" failed in rules: ');
});

test("the three hooks of a variant throw their own errors", () => {
  const game = defineVariant({ allow: fail });
  expect(() => game.checkAction(game.createGame({ players: seats(2) }), ROLL)).toThrow(SyntaxError);
});

const ROLL = { type: "roll", player: 0 };
const again = (game) => [game.move(0, { land: false }), game.next("again")];
const tossing = (play) => ({
  on: { rolled: (game) => game.chance("coin") },
  chances: { coin: { outcomes: ["heads"], play } },
});

test.each([
  ["steps.again", { on: { rolled: (game) => game.next("again") } }, "seems to loop for ever"],
  ["on.paid", { on: { paid: (game) => game.charge({ from: "bank", to: 0, amount: 1 }) } }, "seems to loop for ever"],
  ["remember.moved", { remember: { moved() {} } }, "its state must be JSON, but it is undefined"],
  ["remember.rolled", { remember: { rolled: (_, event) => event.dice.sort() } }, 'it wrote to "0"'],
  ["amount.tax", { amount: { tax: () => "ten" } }, "ten is not a sum"],
  ["allow.roll", { allow: { roll: ({ view }) => view.secrets.dice } }, "undefined"],
  ["steps.fail", { on: { rolled: (game) => game.next("fail") }, steps: { fail } }, "JSON"],
  ["on.rolled", { on: { rolled: fail } }, "JSON"],
  ["land", { land: fail }, "JSON"],
  ["shortfall", { amount: { tax: () => 9999 }, shortfall: fail }, "JSON"],
  ["price", { land: (game) => game.priceFor(1), price: fail }, "JSON"],
  ["rent", { on: { rolled: (game) => game.moveDeed(1, 1) }, land: (game) => game.rentFor(1), rent: fail }, "JSON"],
  ["chances.coin", tossing(fail), "JSON"],
  ["chances.coin", tossing((game) => game.chance("coin")), "seems to loop for ever"],
  ["steps.again", { on: { rolled: again }, steps: { again } }, "seems to loop for ever"],
  [
    "steps.count",
    {
      on: { rolled: (game) => game.next("count", null, 1) },
      steps: { count: (game) => game.countThrow(true, "count") },
    },
    "countThrow is for the player whose turn it is",
  ],
  ["throw", { throw: (game) => game.countThrow(true, "agian") }, 'did you mean "again"?'],
])("so is a fault in %s", (hook, parts, cause) => {
  expect(faultOf(parts, ROLL)).toMatchObject({ hook, message: expect.stringContaining(cause) });
});

test.each([
  [{}, "id: is missing; it must be a word of letters, digits and hyphens"],
  [{ id: "a", action: {} }, 'action: is not known; did you mean "actions"?'],
  [{ id: "a", on: { turnStart() {} } }, 'on.turnStart: is not known; did you mean "turnStarted"?'],
  [{ id: "a", actions: { go: {} } }, "actions.go.play: is missing; it must be a function"],
  [{ id: "a", steps: { "a b"() {} } }, expect.stringMatching(/^steps.*a b.*: must be a word/)],
  [
    { id: "a", settings: { rate: 0.5 } },
    "settings.rate: must be true, false, a whole number from 0 to 100000000, or text",
  ],
  [{ id: "a", status: { en: "Pot", de: 5 } }, expect.stringContaining("status: must be text")],
  [
    { id: "a", chances: { die: { outcomes: ["a b"], play() {} } } },
    expect.stringContaining("outcomes[0]: must be a word"),
  ],
  [{ id: "a", state: new Set() }, "state: must be JSON, but it is a Set"],
  [
    { id: "a", chances: { die: { outcomes: [6], play() {} } } },
    'chances.die.outcomes[0]: must be a word or a number as text, such as "6"',
  ],
  [
    { id: "a", status: { de: "Topf" } },
    'status: must be text, a function, or one of those for each language, with "en" among them',
  ],
  [
    { id: "a", actions: { go: { play() {} } }, decisions: { go: { play() {} } } },
    "decisions.go: is also the name of one of its actions",
  ],
])("a bad definition is refused (%#)", (definition, problem) => {
  expect(problemsOf(() => definePlugin(definition))).toEqual([problem]);
});

test("a refusal says whose definition or settings are bad", () => {
  const named = definePlugin({ id: "a", settings: { name: "Pot" }, actions: { go: { when: "turn", play() {} } } });
  expect(() => definePlugin({ id: "a", state: NaN })).toThrow('Invalid plug-in "a": ');
  expect(() => definePlugin({})).toThrow('Invalid plug-in "": ');
  expect(() => named({ name: true })).toThrow("Invalid settings of a: name: ");
  expect(named({ name: "Kitty" }).settings).toEqual({ name: "Kitty" });
});

const place = { kind: "plugin", plugin: "mine", step: "visit" };

test.each([
  [
    { plugins: [speedDie, definePlugin({ id: "walk", throw: () => true })] },
    'plugins: "speedDie" and "walk" both take over the throw, and only one can',
  ],
  [{ plugins: [speedDie, speedDie({ fromStart: true })] }, 'plugins: has "speedDie" twice'],
  [{ plugins: [{ id: "mine" }] }, "plugins[0]: must be a plug-in from definePlugin"],
  [
    { rules: { plugins: [speedDie] } },
    "plugins: takes names and settings; give the code to defineVariant, beside the rules",
  ],
  [{ rules: { places: { Boardwalk: place } } }, `board[39]: needs the plug-in "mine", which is not among the game's`],
  [
    { rules: { places: { Boardwalk: place } }, plugins: [definePlugin({ id: "mind", steps: { visit() {} } })] },
    `board[39]: needs the plug-in "mine", which is not among the game's; did you mean "mind"?`,
  ],
  [
    { rules: { plugins: { speedDice: {} } }, plugins: [speedDie] },
    'plugins.speedDice: is a plug-in that this game lacks; did you mean "speedDie"?',
  ],
  [
    { rules: { places: { Boardwalk: place } }, plugins: [definePlugin({ id: "mine", steps: { visits() {} } })] },
    'board[39]: "visit" is not one of the steps of mine; did you mean "visits"?',
  ],
  [
    { plugins: [definePlugin({ id: "mine", rules: () => ({ places: { Mayfair: {} } }) })] },
    "plugins.mine: changes places.Mayfair, which is not on the board",
  ],
])("a bad variant is refused (%#)", (definition, problem) => {
  expect(problemsOf(() => defineVariant(definition))).toEqual([problem]);
});
