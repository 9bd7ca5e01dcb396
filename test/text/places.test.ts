import { expect, test } from "vitest";
import { describeCard, describeError, describeEvent, isProperty, presets } from "../../src/index.js";
import { UserInterfaceConnector } from "../../src/table/index.js";
import { editionCards, gameFor, uk } from "../../src/variants/index.js";
import { seats, twoPlayers } from "../support/table.js";

const LANGUAGES = ["pt-BR", "it"];
const started = (rules) => gameFor(rules).createGame({ players: seats(2) });
const connector = (rules) => new UserInterfaceConnector(started(rules));
const inEach = (names) => names.flatMap((name) => LANGUAGES.map((language) => [name, language]));

test.each(inEach(["course", "official", "short", "us2007", "us2008", "uk", "mega", "junior"]))(
  "%s in %s translates every place but the deeds, and English none",
  (name, language) => {
    const ui = connector(name);
    const { board } = ui.view.rules;
    expect(ui.places(language).map((place, index) => place.name === board[index].name)).toEqual(board.map(isProperty));
    expect(ui.places().map((place) => place.name)).toEqual(board.map((place) => place.name));
  },
);

test("the Italian board stays as it is in Italian, and in Portuguese keeps the Via! of its cards", () => {
  const ui = connector("italian");
  expect(ui.places("it").map(({ name }) => name)).toEqual(presets.italian.board.map(({ name }) => name));
  expect([0, 2, 4, 10].map((place) => ui.place(place, "pt-BR").name)).toEqual([
    "Via!",
    "Cofre Comunitário 1",
    "Imposto de Renda",
    "Prisão - Só Visitando",
  ]);
});

test.each(LANGUAGES)("in %s, places go by the same words in cards, events and refusals", (language) => {
  const ui = connector("official");
  const place = (index) => ui.place(index, language);
  expect(describeCard({ deck: "chance", card: 1 }, ui.view, language)).toContain(place(0).name);
  expect(describeCard({ deck: "chance", card: 8 }, ui.view, language)).toContain(place(10).label.toLowerCase());
  const drawn = (deck) => describeEvent({ type: "cardDrawn", player: 0, deck, card: 1 }, ui.view, language);
  expect(drawn("chance")).toContain(` ${place(7).label}:`);
  expect(drawn("chest")).toContain(` ${place(2).label}:`);
  expect(describeError({ code: "notADeed", place: 20 }, ui.view, language)).toContain(place(20).name);
});

test("a name that a board chose stays, as does a street with a generic name", () => {
  const names = { 1: "Chance", 10: "Tower - East wing", 20: "constructor" };
  const board = presets.italian.board.map((place, index) => ({ ...place, name: names[index] ?? place.name }));
  const ui = connector({ ...presets.italian, board });
  expect(Object.keys(names).map((place) => ui.place(Number(place), "pt-BR").label)).toEqual(Object.values(names));
});

test("a catalogue's own name comes first, on cards too", () => {
  const own = { extends: "pt-BR", places: { Go: "Início" } };
  expect(connector("course").place(0, own).name).toBe("Início");
  expect(describeCard({ deck: "chance", card: 1 }, twoPlayers(), own)).toBe("Avance até o Início e receba $200");
});

test("the jail's label leaves the visitors out", () => {
  const ui = connector("course");
  expect(["en", ...LANGUAGES].map((language) => ui.place(10, language).label)).toEqual(["Jail", "Prisão", "Prigione"]);
});

test("`place` and `player` can be handed to `map`", () => {
  const ui = connector("course");
  expect([0, 20].map(ui.place.bind(ui)).map(({ name }) => name)).toEqual(["Go", "Free Parking"]);
  expect([0, 1].map(ui.player.bind(ui)).map(({ where }) => where)).toEqual(["Go", "Go"]);
});

test.each(inEach(["us2007", "us2008", "uk", "mega", "junior"]))("the cards of %s read in %s", (name, language) => {
  const state = started(name);
  const cards = editionCards(state.rules, language);
  const sums = (text) => text.match(/(?<=[$£]\s?)\d+|\d+(?=\s[$£])/g);
  for (const deck of ["chance", "chest"]) {
    for (const [index, { options = [] }] of state.rules.decks[deck].entries()) {
      const [english, text] = ["en", { extends: language, cards }].map((each) =>
        describeCard({ deck, card: index + 1 }, state, each),
      );
      expect(text).not.toBe(english);
      expect(text).not.toMatch(/[{*]|\b(the|you|your|or|any|to)\b/i);
      expect(sums(text), text).toEqual(sums(english));
      for (const option of options) expect(cards).toHaveProperty([option.text]);
    }
  }
});

test("a card is translated whole or not at all, and the presets' are left to the engine's catalogues", () => {
  const chance = [
    { text: "A windfall: collect {amount}", effect: "collect", amount: 5 },
    { text: "Advance to Mayfair at once", effect: "advance", to: "Mayfair" },
  ];
  expect(editionCards({ ...uk, decks: { chance, chest: [] } }, "it")).toEqual({});
  expect(editionCards(presets.official, "it")).toEqual({});
  expect(editionCards(uk, "en")).toEqual({});
});
