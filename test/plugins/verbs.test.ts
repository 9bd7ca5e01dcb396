import { expect, test } from "vitest";
import { loadGame, saveGame, viewOf, waitingFor, worthOf } from "../../src/index.js";
import { table } from "../support/table.js";
import { gameWith, trying, typesOf } from "./support.js";

const reward = { reward: (game, amount) => game.charge({ from: "bank", to: game.player, amount }) };

test("verbs are carried out in order, and a debt between them stops the rest until it is paid", () => {
  const at = trying((game) => [game.charge({ amount: 1550, to: 1 }), game.next("reward", 7), game.move(10)], {
    steps: reward,
  });
  at.give(0, [39]);
  at.go();
  expect(at.state.phase).toMatchObject({ type: "debt", payment: { to: 1, amount: 1550, reason: "plugin" } });
  at.state = loadGame(saveGame(at.state), at.game);
  at.play("mortgage", { place: 39 });
  expect(typesOf(at.play("payDebt"))).toEqual(["paid", "paid", "moved"]);
  expect([at.cash(), at.state.phase]).toEqual([[157, 3050, 1500], { type: "roll", player: 0 }]);
});

test("a player's verbs lapse when they go out, and those about the game do not", () => {
  const at = trying(
    (game) => [
      game.charge({ amount: 9999 }),
      game.next("reward", 7),
      game.move(3),
      game.tell("done"),
      game.move(10, { player: 2 }),
    ],
    {
      steps: reward,
      events: { done: "Done." },
    },
  );
  expect(typesOf(at.go())).toEqual(["playerOut", "paid", "done", "moved", "turnStarted"]);
  expect(at.state.players.map(({ position }) => position)).toEqual([0, 0, 10]);
});

test.each([
  ["on, with salary", (game) => game.move(5), 0, 1700],
  ["on, without", (game) => game.move(5, { salary: false }), 0, 1500],
  ["back, onto a place", (game) => game.move(-37), 38, 1425],
  ["with no landing", (game) => game.move(3, { land: false }), 38, 1500],
  ["forward to a place", (game) => game.moveTo(10), 10, 1700],
  ["round to its own place", (game) => game.moveTo(35), 35, 1700],
])("a token moves %s", (_, verb, position, cash) => {
  const at = trying(verb);
  at.put(0, 35);
  at.go();
  expect(at.state.players[0]).toMatchObject({ position, cash });
});

test("jailing another player leaves the turn alone, and moving them frees them", () => {
  const at = trying((game) => (game.view.players[1].inJail ? game.move(10, { player: 1 }) : game.sendToJail(1)));
  at.go();
  expect([at.state.players[1].inJail, at.state.phase]).toEqual([true, { type: "roll", player: 0 }]);
  expect(typesOf(at.go())).toEqual(["released", "moved"]);
});

test("a deed moves unless its group has buildings, and reaches the bank with no mortgage", () => {
  const at = trying((game) => [game.moveDeed(1, 1), game.moveDeed(5, null), game.moveDeed(39, 2), game.auction(5)]);
  at.give(0, [1, 3], { houses: 1 });
  at.give(0, [5], { mortgaged: true });
  at.go();
  expect([1, 5, 39].map((place) => at.state.deeds[place].owner)).toEqual([0, null, 2]);
  expect(at.state.phase).toMatchObject({ type: "auction", lot: 5 });
});

test("a card can be drawn anywhere, by a referee's word too", () => {
  const at = trying((game) => game.draw("chance", 1), {}, { decks: "manual" });
  at.go();
  at.state = loadGame(saveGame(at.state), at.game);
  at.act({ type: "supplyCard", card: 6 });
  expect(at.cash()).toEqual([1500, 1550, 1500]);
});

test("a decision waits for its player, takes only its choices, and lapses if they resign", () => {
  const at = trying((game) => [game.ask("pick", [{ sum: 1 }, { sum: 2 }], 1), game.ask("pick", [{ sum: 3 }], 2)], {
    decisions: {
      pick: { allow: (_, { sum }) => sum !== 1 || "tooSmall", play: (game, { sum }) => game.charge({ amount: sum }) },
    },
    refusals: { tooSmall: "Too small." },
  });
  at.go();
  const move = { type: "plugin", player: 1, plugin: "mine", name: "pick", data: { sum: 2 } };
  expect(at.game.legalActions(viewOf(at.state))).toEqual([move, { type: "resign", player: 1 }]);
  expect(at.refused({ ...move, data: { sum: 1 } })).toEqual({
    code: "plugin",
    plugin: "mine",
    name: "tooSmall",
    data: { sum: 1 },
  });
  expect(at.refused({ ...move, data: { sum: 3 } })).toMatchObject({ name: "notAChoice" });
  expect(at.refused({ ...move, player: 0 })).toEqual({ code: "notYourTurn", awaited: 1 });
  expect(at.refused({ ...move, name: "constructor" })).toEqual({ code: "malformedAction", field: "name" });
  expect(at.refused({ ...move, plugin: "yours" })).toEqual({ code: "malformedAction", field: "plugin" });
  at.act(move);
  at.play("resign");
  expect([at.cash(), at.state.phase]).toEqual([[1500, 1498, 0], { type: "roll", player: 0 }]);
});

const coin = {
  state: [],
  chances: {
    coin: { outcomes: ["heads", "heads", "tails"], play: (game, side) => game.setState([...game.state, side]) },
  },
};

test("a seeded chance repeats, and has the odds of its list", () => {
  const tosses = () => {
    const at = trying((game) => Array.from({ length: 900 }, () => game.chance("coin")), coin);
    at.go();
    return at.state.plugins.mine;
  };
  expect(tosses()).toEqual(tosses());
  expect(Math.abs(tosses().filter((side) => side === "tails").length - 300)).toBeLessThan(45);
});

test("a queued outcome waits for a chance that can have it, and then manual dice ask the referee", () => {
  const at = trying((game) => [game.chance("coin", ["heads"]), game.chance("coin")], coin, { dice: "manual" });
  at.act({ type: "forceChance", outcome: "tails" });
  expect(at.refused({ type: "forceChance", outcome: "edge" })).toEqual({ code: "malformedAction", field: "outcome" });
  at.go();
  expect([waitingFor(at.state), at.game.legalActions(at.state)]).toEqual([[], []]);
  expect(at.refused({ type: "forceChance", outcome: "tails" })).toMatchObject({ field: "outcome" });
  at.state = loadGame(saveGame(at.state), at.game);
  at.act({ type: "forceChance", outcome: "heads" });
  expect(at.state.plugins.mine).toEqual(["heads", "tails"]);
});

test("an ending names its plug-in, and drops what was still to come", () => {
  const at = trying((game) => [game.end("draw", [2, 1]), game.move(3)], { endings: { draw: "It is a draw." } });
  expect(typesOf(at.go())).toEqual(["gameOver"]);
  const ending = { plugin: "mine", name: "draw", data: null };
  expect(loadGame(saveGame(at.state), at.game).phase).toEqual({
    type: "over",
    winners: [1, 2],
    reason: "plugin",
    ending,
  });
});

test("reactions come in the order of their events: the move before the place, and `landed` after it", () => {
  const note = (game, { type }) =>
    game.setState([...game.state, `${type} ${game.player} ${game.view.players[0].cash}`]);
  const at = table({}, gameWith({ state: [], on: { turnStarted: note, rolled: note, moved: note, landed: note } }));
  at.put(0, 35);
  at.roll(1, 2);
  at.play("endTurn");
  expect(at.state.plugins.mine).toEqual([
    "turnStarted 0 1500",
    "moved 0 1500",
    "rolled 0 1500",
    "moved 0 1500",
    "landed 0 1425",
    "turnStarted 1 1425",
  ]);
});

test("a reaction waits for an auction, so that it cannot undercut a bid, even when somebody resigns", () => {
  const fine = (game) => game.charge({ from: 1, amount: 100 });
  const at = table({ players: 4 }, gameWith({ on: { bidPlaced: fine, playerOut: fine } }));
  at.roll(2, 3);
  at.play("decline");
  at.act({ type: "bid", player: 1, amount: 1500 });
  at.act({ type: "resign", player: 3 });
  expect(at.cash()[1]).toBe(1500);
  at.play("pass");
  at.play("pass");
  expect([at.state.deeds[5].owner, at.state.phase.type]).toEqual([1, "debt"]);
});

test("a changed price is in the offer, and a deed with none is not offered", () => {
  const at = table({}, gameWith({ price: (_, price, place) => (place === 6 ? null : price / 3) }));
  at.roll(3, 3);
  expect(at.state.phase.type).toBe("roll");
  expect(at.roll(1, 2).at(-1)).toMatchObject({ type: "deedOffered", price: 40 });
  at.play("buy");
  expect(at.cash()[0]).toBe(1460);
});

test("a plug-in's rent comes before a card multiplies it", () => {
  const at = table({}, gameWith({ rent: (_, rent) => rent + 1 }));
  at.give(1, [15]);
  at.stack("chance", 5);
  at.roll(3, 4);
  expect(at.cash()).toEqual([1448, 1552]);
});

test("a card runs its step with its data", () => {
  const card = { text: "A gift", effect: "plugin", plugin: "mine", step: "reward", data: 30 };
  const at = table({}, gameWith({ steps: reward }, { extends: "official", decks: { chance: [card] } }));
  at.roll(3, 4);
  expect(at.cash()[0]).toBe(1530);
});

test("build pays for a plug-in's building, which counts at its cost, blocks a mortgage and sells for half", () => {
  const at = trying((game) => game.build("shed", 5, 91), { buildings: { shed: {} } });
  at.give(0, [5]);
  expect(typesOf(at.go())).toEqual(["paid", "buildingsChanged"]);
  expect(at.state.deeds[5].extra).toEqual({ plugin: "mine", name: "shed", cost: 91 });
  expect([at.cash()[0], worthOf(at.state, 0)]).toEqual([1409, 1700]);
  expect(at.refusal("mortgage", { place: 5 })).toEqual({ code: "hasBuildings", place: 5 });
  expect(loadGame(saveGame(at.state), at.game)).toEqual(at.state);
  at.play("sell", { place: 5 });
  expect([at.cash()[0], at.state.deeds[5]]).toStrictEqual([
    1454,
    { owner: 0, houses: 0, hotel: false, mortgaged: false },
  ]);
});

test.each([
  ["the deed is another's", (at) => at.give(1, [5])],
  ["the deed is mortgaged", (at) => at.give(0, [5], { mortgaged: true })],
  ["it has such a building", (at) => (at.give(0, [5]), at.go())],
  ["the cash is short", (at) => (at.give(0, [5]), at.setCash(0, 90))],
])("build lapses if %s", (_, stage) => {
  const at = trying((game) => game.build("shed", 5, 91), { buildings: { shed: {} } });
  stage(at);
  expect(at.go()).toEqual([]);
});

test("a plug-in's building outlasts a house going up, but not a referee's change, and a save must know its name", () => {
  const at = trying((game) => game.build("shed", 1, 10), { buildings: { shed: {} } });
  at.give(0, [1, 3]);
  at.go();
  at.play("build", { place: 1 });
  expect(at.state.deeds[1]).toMatchObject({ houses: 1, extra: { name: "shed" } });
  expect(() => loadGame(saveGame(at.state).replace('"shed"', '"barn"'), at.game)).toThrow(
    'has no such building as "barn"',
  );
  at.give(0, [1]);
  expect(at.state.deeds[1]).toStrictEqual({ owner: 0, houses: 1, hotel: false, mortgaged: false });
});

test("skipThrow uses up the throw", () => {
  const at = trying((game) => game.skipThrow());
  at.go();
  expect([at.state.phase, at.state.turn.hasThrown]).toEqual([{ type: "endTurn", player: 0 }, true]);
});

test.each([
  [true, "roll", false],
  [false, "roll", true],
])("a shortfall hook that gives %s leaves the game at a %s, and the player out: %s", (takes, phase, out) => {
  const told = [];
  const at = trying((game) => game.charge({ amount: 1501 }), {
    shortfall: (_, { amount }) => (told.push(amount), takes),
  });
  at.go();
  expect([told, at.state.phase.type, at.state.players[0].out]).toEqual([[1501], phase, out]);
});

test.each([
  [
    "charge to the pot",
    (game) => game.charge({ amount: 5, to: "pot" }),
    [{ type: "paid", to: "pot", reason: "plugin" }],
  ],
  ["charge to oneself", (game) => game.charge({ amount: 9999, to: 0 }), []],
  ["move", (game) => game.move(10), [{ type: "moved", reason: "plugin" }]],
  ["sendToJail", (game) => game.sendToJail(1), [{ type: "moved" }, { player: 1, reason: "plugin" }]],
  ["moveDeed to a player", (game) => game.moveDeed(5, 1), [{ type: "deedMoved", to: 1, reason: "plugin" }]],
  ["moveDeed to the bank", (game) => game.moveDeed(5, null), [{ reason: "plugin" }, { to: null, reason: "plugin" }]],
  ["moveDeed to its owner", (game) => game.moveDeed(5, 0), []],
  ["moveDeed to a player who is out", (game) => game.moveDeed(5, 2), []],
  ["end with no winner left", (game) => game.end("won", [2]), []],
  [
    "build, with the last of the cash",
    (game) => game.build("shed", 15, 1500),
    [{ reason: "building" }, { reason: "built" }],
  ],
  ["countThrow of no doubles", (game) => game.countThrow(false, "reward", 7), [{ type: "paid", amount: 7 }]],
])("%s tells its story", (_, verb, events) => {
  const at = trying(verb, { steps: reward, endings: { won: "" }, buildings: { shed: {} } });
  at.play("resign", { player: 2 });
  at.give(0, [5], { mortgaged: true });
  at.give(0, [15]);
  expect(at.go()).toMatchObject(events);
});

test("skipThrow leaves another player's throw alone", () => {
  const at = trying((game) => game.next("skip", null, 1), { steps: { skip: (game) => game.skipThrow() } });
  at.go();
  expect(at.state.phase).toEqual({ type: "roll", player: 0 });
});

test("a decision and a chance may each have 1,000 to choose from", () => {
  const many = Array(1000).fill("heads");
  const at = trying((game) => [game.chance("coin", many), game.ask("pick", many)], {
    decisions: { pick: { play() {} } },
    chances: { coin: { outcomes: ["heads"], play() {} } },
  });
  expect([typesOf(at.go()), at.state.phase.data]).toEqual([["coin"], many]);
});
