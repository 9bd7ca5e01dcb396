import { expect, test } from "vitest";
import { defineVariant } from "../../src/index.js";
import { gameFor } from "../../src/variants/index.js";
import { createTable, UserInterfaceConnector } from "../../src/table/index.js";

function connectorAfter(game, ...actions) {
  const table = createTable({ players: [{ name: "Ana" }, { name: "Bia" }] }, { game });
  for (const action of actions) expect(table.act(action)).toBeUndefined();
  return new UserInterfaceConnector(JSON.parse(JSON.stringify(table.getSnapshot().view)), game);
}

const blues = (owner, first = {}, second = {}) => ({
  type: "setDeeds",
  deeds: [
    { place: 39, owner, ...second },
    { place: 37, owner, ...first },
  ],
});
const thrown = (...dice) => [
  { type: "queueDice", throws: [dice] },
  { type: "roll", player: 0 },
];
const typesOf = (choices) => choices.map(({ type }) => type).sort();

test("shows places and players", () => {
  const ui = connectorAfter("course", blues(1, {}, { houses: 1 }));
  expect(ui.places()[0]).toMatchObject({ number: 40, tokens: [0, 1], price: null });
  expect(ui.place(39)).toMatchObject({ name: "Boardwalk", owner: 1, houses: 1, rent: 200 });
  expect(ui.place(12)).toMatchObject({ rent: 4, timesThrow: true });
  expect(ui.players()[1]).toMatchObject({ deeds: [37, 39], worth: 2450, awaited: false });
});

test("offers off-turn business only where the rules have it", () => {
  expect(typesOf(connectorAfter("course", blues(1)).choices(1))).toEqual(["resign"]);
  const ui = connectorAfter("official", blues(1));
  expect(typesOf(ui.choices(1))).toEqual(["build", "mortgage", "proposeTrade", "resign"]);
  expect(ui.decision(1)).toBeUndefined();
});

test("leaves out what a variant forbids", () => {
  const game = defineVariant({ allow: ({ type }) => type !== "mortgage" });
  expect(typesOf(connectorAfter(game, blues(0)).choices(0))).toEqual(["build", "resign", "roll"]);
});

test("prices each site, and says why one is closed", () => {
  expect(connectorAfter("course", blues(0, {}, { houses: 1 })).sites(0, "build")).toMatchObject([
    { place: 37, building: "house", amount: 200, refusal: undefined },
    { place: 39, refusal: { code: "unevenBuilding" } },
  ]);
  const hotels = blues(0, { hotel: true }, { hotel: true });
  const [sale] = connectorAfter({ extends: "official", houses: 3 }, hotels).sites(0, "sell");
  expect(sale).toMatchObject({ building: "hotel", breaksUpGroup: true });
});

test("gives each decision its sums", () => {
  expect(connectorAfter("course", ...thrown(1, 2)).decision(0)).toMatchObject({ type: "purchase", price: 60 });
  const auction = connectorAfter("official", ...thrown(1, 2), { type: "decline", player: 0 });
  expect(auction.decision(1)).toMatchObject({ type: "auction", range: { least: 1, most: 1500 } });
  expect(connectorAfter({ startingCash: 50 }, blues(0), ...thrown(1, 3)).decision(0)).toMatchObject({ short: 150 });
});

test("says what the mortgaged deeds of an offer would cost", () => {
  const offer = { type: "proposeTrade", player: 0, to: 1, give: { deeds: [37, 39] } };
  const ui = connectorAfter("official", blues(0, {}, { mortgaged: true }), offer);
  expect(ui.decision(1)).toMatchObject({ type: "trade", fees: 20 });
});

test("gives a board its labels and colours", () => {
  const ui = connectorAfter("course");
  expect(ui.place(22)).toMatchObject({ name: "Chance 2", label: "Chance", colour: null });
  expect(ui.place(6)).toMatchObject({ label: "Oriental Avenue", group: "light blue", colour: "#abdcf0" });
});

test("marks the choices whose actions are only examples", () => {
  const open = (ui, seat) => ui.choices(seat).flatMap(({ type, needsInput }) => (needsInput ? type : []));
  expect(open(connectorAfter("official", blues(0)), 0)).toEqual(["proposeTrade"]);
  expect(open(connectorAfter("official", ...thrown(1, 2), { type: "decline", player: 0 }), 1)).toEqual(["bid"]);
});

test("gives the answers that are refused too", () => {
  const ui = connectorAfter({ extends: "official", startingCash: 80 }, ...thrown(2, 4));
  expect(ui.answers(0)).toMatchObject([
    { action: { type: "buy" }, refusal: { code: "notEnoughCash", needed: 100 } },
    { action: { type: "decline" }, refusal: undefined },
  ]);
  expect(ui.answers(1)).toEqual([]);
});

test.each(["official", "course", "italian"])(
  "under %s, the answers hold each legal move that is no business",
  (rules) => {
    const business = ["build", "sell", "mortgage", "unmortgage", "resign"];
    const players = [{ name: "Ana" }, { name: "Bia" }, { name: "Caio" }];
    const table = createTable({ players, rules, seed: 2 }, { bots: ["normal", "hard", "normal"], pace: "stepped" });
    for (let step = 0; step < 600 && table.getSnapshot().botToMove !== null; step++, table.step()) {
      const { view, botToMove: seat } = table.getSnapshot();
      const ui = new UserInterfaceConnector(view);
      const moves = ui
        .choices(seat)
        .flatMap(({ type, needsInput, actions }) => (needsInput || business.includes(type) ? [] : actions));
      const answers = ui.answers(seat).flatMap(({ action, refusal }) => (refusal ? [] : action));
      expect(answers).toEqual(expect.arrayContaining(moves));
    }
  },
);

test("tells a plug-in's buildings, and which of them a sale takes down", () => {
  const depot = { type: "plugin", player: 0, plugin: "megaBuildings", name: "depot", data: 6 };
  const ui = connectorAfter(gameFor("mega"), { type: "setDeeds", deeds: [{ place: 6, owner: 0 }] }, depot);
  expect(ui.extraBuildings("it")).toEqual([
    { plugin: "megaBuildings", name: "skyscraper", symbol: "S", text: "un grattacielo" },
    { plugin: "megaBuildings", name: "depot", symbol: "D", text: "un deposito" },
  ]);
  expect(ui.sites(0, "sell")).toMatchObject([{ place: 6, building: null, extra: { name: "depot" }, amount: 50 }]);
  expect(connectorAfter("official").extraBuildings()).toEqual([]);
});

test("tells the throws for the start after the game has gone on", () => {
  const table = createTable({ players: [{ name: "Ana" }, { name: "Bia" }], seed: 2 }, { game: "us2007" });
  expect(table.act({ type: "roll", player: 1 })).toBeUndefined();
  expect(new UserInterfaceConnector(table.getSnapshot().view).startingThrows()).toMatch(/Ana 4, Bia 12/);
  expect(connectorAfter("official").startingThrows()).toBeNull();
});
