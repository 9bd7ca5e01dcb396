import { describe, expect, test } from "vitest";
import { defineRules, describeCard, presets } from "../../src/index.js";
import { twoPlayers } from "../support/table.js";

const cardsOf = (decks) =>
  ["chance", "chest"].flatMap((deck) => decks[deck].map(({ text }, index) => ({ deck, card: index + 1, text })));

const sumsIn = (text) => [...text.matchAll(/[$€]\u00a0?(\d+)|(\d+)\u00a0[$€]/g)].map((sum) => sum[1] ?? sum[2]);

describe.each([
  ["course", ["pt-BR", "it"]],
  ["official", ["pt-BR", "it"]],
  ["italian", ["en", "pt-BR"]],
])("the cards of %s", (rules, languages) => {
  const game = twoPlayers({ rules });

  test.each(languages)("are translated into %s, with the sums that they print", (language) => {
    for (const card of cardsOf(presets[rules].decks)) {
      const text = describeCard(card, game, language);
      expect(text).not.toBe(card.text);
      expect(sumsIn(text), text).toEqual(sumsIn(card.text));
    }
  });
});

test("the classic cards read to the letter in English", () => {
  const cards = cardsOf(presets.course.decks);
  expect(cards.map((card) => describeCard(card, twoPlayers()))).toEqual(cards.map(({ text }) => text));
});

test.each([
  ["en", "Parking fine: pay €40"],
  ["pt-BR", "Multa por estacionar em local proibido: pague €\u00a040"],
  ["it", "Multa per divieto di sosta: pagate 40\u00a0€"],
])("a card writes euro as %s does", (language, text) => {
  expect(describeCard({ deck: "chance", card: 4 }, twoPlayers({ rules: "italian" }), language)).toBe(text);
});

test("a custom deck keeps its author's words, but a card that it borrows is translated", () => {
  const chance = [{ text: "A windfall of $75", effect: "collect", amount: 75 }, presets.course.decks.chance[6]];
  const game = twoPlayers({ rules: defineRules({ decks: { ...presets.course.decks, chance } }) });
  expect(describeCard({ deck: "chance", card: 1 }, game, "it")).toBe("A windfall of $75");
  expect(describeCard({ deck: "chance", card: 2 }, game, "it")).toBe("Tornate indietro di tre caselle");
});

test("a card that the deck lacks is an error", () => {
  expect(() => describeCard({ deck: "chest", card: 17 }, twoPlayers())).toThrow("The game has no chest card 17");
});

test.each([
  [{ salary: 400 }, 1, "en", "Advance To Go - Collect $400"],
  [{ salary: 400 }, 8, "en", "Go Directly To Jail - Do Not Pass Go, Do Not Collect $400"],
  [{ doubleSalaryOnGo: true }, 1, "en", "Advance To Go - Collect $400"],
  [{ doubleSalaryOnGo: true }, 3, "en", "Advance To St. Charles Place - If you pass Go, Collect $200"],
  [{ salary: 400, currency: "£" }, 6, "en", "Bank Pays You Dividend Of - £50"],
  [{ extends: "italian", salary: 300 }, 1, "it", "Andate avanti fino al Via! e ritirate 300\u00a0€"],
  [
    { salary: 9, extraCards: { chance: [{ text: "{amount}, {salary}, $200 {perHouse}", effect: "pay", amount: 5 }] } },
    17,
    "en",
    "$5, $9, $200 {perHouse}",
  ],
])("under %j, Chance %i follows the options that change its sums", (rules, card, language, text) => {
  expect(describeCard({ deck: "chance", card }, twoPlayers({ rules }), language)).toBe(text);
});
