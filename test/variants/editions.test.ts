import { describe, expect, test } from "vitest";
import { exactOdds } from "../../src/analysis/index.js";
import { bots } from "../../src/bots/index.js";
import { createGame, defineRules, describeCard, loadRules, presets } from "../../src/index.js";
import { Chance } from "../../src/kit/index.js";
import { EDITION_NAMES } from "../../src/rules/presets/index.js";
import { createTable, UserInterfaceConnector } from "../../src/table/index.js";
import * as variants from "../../src/variants/index.js";
import { seats } from "../support/table.js";

const { gameFor } = variants;

describe.each(EDITION_NAMES)("%s", (name) => {
  const game = gameFor(name);

  test("is the same by its name, as an export, in a rules file and at a table", () => {
    const table = createTable({ players: seats(2), rules: name });
    for (const source of [
      variants[name],
      { extends: name },
      loadRules(`{ "extends": "${name}" }`),
      table.getState().rules,
    ]) {
      expect(gameFor(source).rules).toBe(game.rules);
    }
    expect(gameFor({ extends: name, salary: 7 }).rules).toEqual({ ...game.rules, salary: 7 });
  });

  test("is not in the engine, which says where it is", () => {
    expect(() => defineRules(name)).toThrow(`use ${name} or gameFor("${name}"), from "monopoly-accept/variants"`);
  });

  test("leaves no sum of a card to be filled in, in any language", () => {
    const state = game.createGame({ players: seats(2) });
    const texts = ["chance", "chest"].flatMap((deck) =>
      state.rules.decks[deck].flatMap((_, index) =>
        ["en", "pt-BR", "it"].map((language) => describeCard({ deck, card: index + 1 }, state, language)),
      ),
    );
    expect(texts.length).toBeGreaterThanOrEqual(60);
    expect(texts.filter((text) => /[{}]/.test(text))).toEqual([]);
  });
});

test("us2007 differs from official in the four departures alone", () => {
  const differing = Object.keys(variants.us2007).filter(
    (option) => variants.us2007[option] !== presets.official[option],
  );
  expect(differing).toEqual(["throwForStart", "blindIncomeTax", "raiseCashToBid", "payingFine"]);
});

test("the plain engine plays the editions that need no plug-in, and refuses the others by name", () => {
  expect(createGame({ players: seats(2), rules: variants.uk }).rules.currency).toBe("£");
  expect(() => createGame({ players: seats(2), rules: variants.mega })).toThrow("plugins.megaMoves");
});

test("odds say which option of a card they assume, and refuse what they cannot follow", () => {
  expect(exactOdds("uk").choices).toEqual([
    { card: "A small fine is due, unless you would rather try your luck", option: "Pay the £10 fine" },
  ]);
  expect(exactOdds("brazil")).not.toHaveProperty("choices");
  expect(() => exactOdds("mega")).toThrow("plugins.megaMoves");
  expect(() => exactOdds("junior")).toThrow("plugins.juniorRules");
});

test("bots build on all but one street of a group, and put up skyscrapers", () => {
  const game = gameFor("mega");
  for (const bot of [bots.easy, bots.normal]) {
    const moveWith = (deeds) => {
      const { state } = game.reduce(game.createGame({ players: seats(2) }), { type: "setDeeds", deeds });
      return bot(
        { ...state, phase: { type: "endTurn", player: 0 }, turn: { ...state.turn, offers: [0] } },
        0,
        new Chance(0),
        game,
      );
    };
    expect(moveWith([21, 23, 24].map((place) => ({ place, owner: 0 })))).toMatchObject({ type: "build" });
    expect(moveWith([48, 49, 51].map((place) => ({ place, owner: 0, hotel: true })))).toMatchObject({
      name: "skyscraper",
    });
  }
});

test.each([
  ["en", "Bus tickets: Player 1 (1)."],
  ["pt-BR", "Passagens de ônibus: Player 1 (1)."],
  ["it", "Biglietti dell'autobus: Player 1 (1)."],
])("in %s, Mega's count of tickets stands apart from a name that ends in a digit", (language, note) => {
  const table = createTable({ players: [{ name: "Player 1" }, { name: "Player 2" }], rules: "mega", dice: [[1, 2]] });
  for (const action of [
    { type: "placeToken", seat: 0, place: 10 },
    { type: "forceChance", outcome: "bus" },
    { type: "roll", player: 0 },
    { type: "plugin", player: 0, plugin: "megaMoves", name: "bus", data: "ticket" },
  ])
    expect(table.act(action)).toBeUndefined();
  expect(new UserInterfaceConnector(table.getSnapshot().view).prompt(0, language).notes).toEqual([note]);
});
