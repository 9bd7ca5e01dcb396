import { expect, test } from "vitest";
import { rentShown } from "../../src/engine/plugins/reader.js";
import { usableHooks } from "../../src/engine/plugins/naming.js";
import { defineVariant } from "../../src/index.js";
import { definePlugin } from "../../src/plugin/index.js";
import { seats, table } from "../support/table.js";
import { gameWith, trying, typesOf } from "./support.js";

const gameOf = (...parts) =>
  defineVariant({
    rules: "official",
    plugins: parts.map((each, index) => definePlugin({ id: `number${index}`, ...each })),
  });
const noting = (game, note) => game.setState([...game.state, note]);

test.each([
  [{ from: 1, to: 2 }, 1],
  [{ from: "bank", to: 2 }, 2],
  [{ from: "bank", to: "pot" }, 0],
])("a payment %j is about seat %i, to `amount`, `remember` and `on` alike", (parties, seat) => {
  const at = trying((game) => game.charge({ ...parties, amount: 5 }), {
    state: [],
    amount: { plugin: ({ player }) => 10 + player },
    remember: { paid: ({ state, player }, { amount }) => [...state, amount, player] },
    on: { paid: (game) => noting(game, game.player) },
  });
  at.go();
  expect(at.state.plugins.mine).toEqual([10 + seat, seat, seat]);
});

test("an event of no player's is about the one whose turn it is, though it name a receiver", () => {
  const at = trying((game) => game.moveDeed(1, 2), {
    state: [],
    on: { deedMoved: (game) => noting(game, game.player) },
  });
  at.go();
  expect(at.state.plugins.mine).toEqual([0]);
});

test("a hook is never about a player who has gone out", () => {
  const at = trying((game) => game.charge({ amount: 9999 }), {
    state: [],
    remember: { playerOut: ({ state, player }) => [...state, player] },
    on: { playerOut: (game) => noting(game, game.player) },
  });
  at.go();
  expect(at.state.plugins.mine).toEqual([1, 1]);
});

test("every plug-in has its say on an action, and none on a price once one has withdrawn it", () => {
  const at = table(
    {},
    gameOf({ allow: { resign: () => true }, price: () => null }, { allow: { resign: () => "No." }, price: () => 1 }),
  );
  expect(at.refusal("resign")).toEqual({ code: "forbidden", reason: "No." });
  expect(typesOf(at.roll(1, 2))).not.toContain("deedOffered");
});

test("a reaction that moves the token takes the place of the landing", () => {
  const on = { moved: (game, { reason }) => (reason === "plugin" ? undefined : game.move(6, { land: false })) };
  const at = table({}, gameWith({ on }));
  at.roll(1, 3);
  expect([at.state.players[0].position, at.state.phase.type]).toEqual([10, "endTurn"]);
});

test("reactions that wait for a decision keep their order, and come before `landed`", () => {
  const note = (game, event) => noting(game, event.amount ?? event.type);
  const at = table({}, gameWith({ state: [], on: { paid: note, landed: note } }));
  at.roll(1, 2);
  for (const amount of [1, 2]) at.act({ type: "giveCash", seat: 1, amount });
  expect(at.state.plugins.mine).toEqual([]);
  at.play("buy");
  expect(at.state.plugins.mine).toEqual([1, 2, 60, "landed"]);
});

test("a reaction does not wait for the end of a turn, and does not outlive the game", () => {
  const note = (game, { type }) => noting(game, type);
  const at = table({}, gameWith({ state: [], on: { paid: note, playerOut: note } }));
  at.roll(4, 6);
  at.setCash(0, 0);
  expect([at.state.plugins.mine, at.state.phase.type]).toEqual([["paid"], "endTurn"]);
  at.play("resign");
  expect([at.state.plugins.mine, at.state.agenda]).toEqual([["paid"], []]);
});

test("the rent that is shown has the plug-ins' say, but for a rent by the pip or the bank's deed", () => {
  const game = gameWith({ rent: (_, rent) => rent + 100 });
  const at = table({}, game);
  at.give(0, [5, 12]);
  const hooks = usableHooks(game, at.state.rules);
  expect([5, 12, 15].map((place) => rentShown(hooks, at.state, place))).toEqual([125, 4, 25]);
});

test("a plug-in sees the same rules in a state that has been through JSON", () => {
  const game = gameWith({ allow: { roll: ({ view }) => view.rules === game.rules && view.players.length === 2 } });
  const state = JSON.parse(JSON.stringify(game.createGame({ players: seats(2) })));
  expect(game.checkAction(state, { type: "roll", player: 0 })).toBeUndefined();
});

test("a plug-in's invariant sees both ends of a step, and holds of a game without it", () => {
  const invariants = [
    { name: "mine", state: () => false, step: ({ before, after }) => `${before.player} to ${after.player}` },
  ];
  const game = gameWith({ invariants });
  const invariant = game.invariants.find(({ name }) => name === "mine");
  const before = game.createGame({ players: seats(2) });
  const after = game.reduce(before, { type: "setTurn", seat: 1 }).state;
  const plain = table().state;
  expect([invariant.state(before), invariant.step({ before, after })]).toEqual([false, "0 to 1"]);
  const others = [
    invariant.state(plain),
    invariant.step({ before: plain, after }),
    invariant.step({ before, after: plain }),
  ];
  expect(others).toEqual([undefined, undefined, undefined]);
});

test("a bonus place pays from the bank, as a jackpot", () => {
  const at = table(
    {},
    gameWith(
      { amount: { jackpot: (_, { amount }) => 2 * amount } },
      { places: { "Baltic Avenue": { kind: "bonus", amount: 7 } } },
    ),
  );
  expect(at.roll(1, 2)).toContainEqual({ type: "paid", from: "bank", to: 0, amount: 14, reason: "jackpot", place: 3 });
});
