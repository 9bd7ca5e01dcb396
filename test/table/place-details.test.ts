import { describe, expect, test } from "vitest";
import { defineVariant, isProperty } from "../../src/index.js";
import { definePlugin } from "../../src/plugin/index.js";
import { UserInterfaceConnector } from "../../src/table/index.js";
import { RULES_NAMES, rulesOf } from "../../src/variants/editions/index.js";
import { gameFor } from "../../src/variants/index.js";
import { seats, table } from "../support/table.js";

const uiOf = (state) => new UserInterfaceConnector(state);
const started = (rules) => gameFor(rulesOf(rules)).createGame({ players: seats(2) });
const rowsOf = (state, place, language) =>
  Object.fromEntries(
    uiOf(state)
      .placeDetails(place, language)
      .map(({ label, value }) => [label, value]),
  );

const OPTIONS = [
  { doubleRent: "never" },
  { doubleRent: "allStreets" },
  { housesPerHotel: 5 },
  { hotelBesideHouses: true },
  { majorityBuilding: true },
  { building: false },
  { houses: 0 },
  { houses: 2, evenBuilding: false },
  { hotels: 0 },
  { houses: 0, hotelBesideHouses: true },
  { mortgaging: false },
  { unmortgaging: false },
  { selling: false },
  { mortgageInterest: 35 },
  { utilities: false },
  { extends: "mega", doubleRent: "never" },
  { extends: "mega", building: false },
];

/** A game in which seat 0 builds and seat 1 visits, with every sum read from the payments of the engine. */
function trial(rules) {
  const game = gameFor(rulesOf(rules));
  let state = game.createGame({ players: seats(2), seed: 1 });
  const act = (action) => {
    const result = game.reduce(state, action);
    if (result.error) return undefined;
    state = result.state;
    return result.events;
  };
  const sumIn = (happened, reason) =>
    happened?.find((event) => event.type === "paid" && event.reason === reason)?.amount;
  const own = (owner, places) => act({ type: "setDeeds", deeds: places.map((place) => ({ place, owner })) });
  const hasThirdDie = state.rules.plugins?.some(({ id }) => id === "megaMoves");
  const pips = hasThirdDie ? 4 : 3;
  /** What seat 1 pays for landing there by a throw of `pips`, in a game that goes no further. */
  function rentFor(place) {
    const before = state;
    const { board, diceCount } = state.rules;
    act({ type: "setTurn", seat: 1 });
    act({ type: "placeToken", seat: 1, place: (place + board.length - pips) % board.length });
    if (hasThirdDie) act({ type: "forceChance", outcome: "1" });
    act({ type: "queueDice", throws: [diceCount === 1 ? [3, 1] : [1, 2]] });
    const rent = sumIn(act({ type: "roll", player: 1 }), "rent");
    state = before;
    return rent;
  }
  own(
    null,
    [...state.deeds.keys()].filter((place) => isProperty(state.rules.board[place])),
  );
  for (const seat of [0, 1]) act({ type: "giveCash", seat, amount: 100_000 });
  act({ type: "setTurn", seat: 0 });
  // These decide when a building goes up, and not what it costs or earns.
  act({ type: "changeRules", options: { buildOnLanding: false, shortageAuctions: false } });
  return { game, act, own, rentFor, sumIn, pips, now: () => state };
}

const numberIn = (value) => Number(/\d+/.exec(value)[0]);

describe.each([...RULES_NAMES, ...OPTIONS])("under %j", (rules) => {
  const { board } = rulesOf(rules);
  const groupOf = (place) =>
    [...board.keys()].filter(
      (each) => board[each].kind === board[place].kind && board[each].group === board[place].group,
    );
  const firsts = [...board.keys()].filter((place) => isProperty(board[place]) && groupOf(place)[0] === place);

  test("a deed's card has the sums that playing it out gives, and no others", () => {
    for (const place of firsts) {
      const { game, act, own, rentFor, sumIn, pips, now } = trial(rules);
      const shown = rowsOf(now(), place);
      const group = groupOf(place);
      const perPip = (rent) => (board[place].timesThrow ? rent / pips : rent);
      const met = {};

      let last;
      for (const count of group.keys()) {
        own(0, group.slice(0, count + 1));
        const rent = rentFor(place);
        const label =
          count === 0 ? "Rent" : count + 1 === group.length ? "Whole group" : `Owning ${count + 1} of ${group.length}`;
        if (rent !== last) met[label] = perPip(rent);
        if (rent !== undefined) expect(numberIn(rowsOf(now(), place)["Rent now"])).toBe(perPip(rent));
        last = rent;
      }
      if (last !== undefined) {
        met.Price = board[place].price;
        met.Mortgage = sumIn(act({ type: "mortgage", player: 0, place }), "mortgage");
        met["To lift it"] = sumIn(act({ type: "unmortgage", player: 0, place }), "unmortgage");
        act({ type: "setDeeds", deeds: [{ place, mortgaged: false }] });
      }

      const build = (each, building) => sumIn(act({ type: "build", player: 0, place: each, building }), "building");
      const sites = now().rules.evenBuilding ? group : [place];
      for (const building of ["house", "hotel"]) {
        for (let cost; (cost = build(place, building)) !== undefined;) {
          for (const other of sites.slice(1)) build(other, building);
          const { houses, hotel } = now().deeds[place];
          const label = houses > 0 ? `${houses} house${houses > 1 ? "s" : ""}${hotel ? " + hotel" : ""}` : "Hotel";
          met[label] = rentFor(place);
          met[building === "house" ? "House cost" : "Hotel cost"] = cost;
        }
      }
      if (now().deeds[place].hotel && now().deeds[place].houses > 0) {
        act({ type: "setDeeds", deeds: group.map((each) => ({ place: each, houses: 0 })) });
        met.Hotel = rentFor(place);
      }
      const extra = game
        .legalActions(now(), 0)
        .find((move) => move.type === "plugin" && move.data === place && move.plugin === "megaBuildings");
      if (extra && act(extra)) met[`A ${extra.name}`] = rentFor(place);

      // Of a range, the last sum is for the whole group.
      const sums = Object.entries(shown).map(([label, value]) => [label, numberIn(value.split("–").at(-1))]);
      expect(Object.fromEntries(sums), board[place].name).toEqual(met);
    }
  });

  test("the kinds of business are those that can be done", () => {
    const { act, own, now } = trial(rules);
    const listed = uiOf(now()).businesses();
    const [place] = firsts;
    own(0, groupOf(place));
    const can = (type, more) => act({ type, player: 0, place, ...more }) !== undefined;
    const done = { build: can("build") || can("build", { building: "hotel" }), sell: can("sell") };
    act({ type: "setDeeds", deeds: [{ place, houses: 0, hotel: false }] });
    Object.assign(done, { mortgage: can("mortgage"), unmortgage: can("unmortgage") });
    expect(listed).toEqual(Object.keys(done).filter((type) => done[type]));
  });

  test("labels are short, and differ on one card, in each language", () => {
    const ui = uiOf(started(rules));
    for (const language of ["en", "pt-BR", "it"]) {
      for (const place of board.keys()) {
        const labels = ui.placeDetails(place, language).map(({ label }) => label);
        expect([...new Set(labels)].filter(({ length }) => length <= 18)).toEqual(labels);
      }
    }
  });
});

test.each([
  ["official", 4, { Tax: "$200", "Or, of assets": "10%" }],
  ["official", 38, { Tax: "$75" }],
  ["short", 4, { Tax: "$200" }],
  ["course", 0, { Salary: "$200" }],
  [{ salary: 30, doubleSalaryOnGo: true }, 0, { Salary: "$30", "Landing here": "$60" }],
  ["course", 10, { Fine: "$50", "Most turns": "3" }],
  ["italian", 10, { "Turns to wait": "2" }],
  [{ jail: false }, 10, {}],
  ["course", 20, {}],
  [{ freeParkingJackpot: 500, freeParkingPot: true }, 20, { Prize: "$500", Pot: "$0" }],
  ["brazil", 18, { Prize: "$200" }],
  ["course", 7, {}],
])("under %j, place %i reads %j", (rules, place, rows) => {
  expect(rowsOf(started(rules), place)).toEqual(rows);
});

test("a card takes a plug-in's say on a payment, and a catalogue's labels", () => {
  const dear = definePlugin({ id: "dear", amount: { tax: (_, { amount }) => 2 * amount } });
  const game = defineVariant({ plugins: [dear] });
  const ui = new UserInterfaceConnector(game.createGame({ players: seats(2) }), game);
  expect(ui.placeDetails(38, { placeDetails: { tax: "Steuer" } })).toEqual([{ label: "Steuer", value: "$150" }]);
});

test("what a referee has left on the board can still be sold and lifted", () => {
  const game = table({ rules: { building: false, mortgaging: false } });
  expect(uiOf(game.state).businesses()).toEqual([]);
  game.give(0, [37, 39], { houses: 1 });
  game.give(0, [5], { mortgaged: true });
  expect(uiOf(game.state).businesses()).toEqual(["sell", "unmortgage"]);
  expect(rowsOf(game.state, 5)).toMatchObject({ "To lift it": "$110", "Rent now": "$0" });
});
