import { expect, test } from "vitest";
import { describeAction, describeCard, describeError, describeEvent, describeSum, presets } from "../../src/index.js";
import { twoPlayers } from "../support/table.js";

const game = twoPlayers();
const mortgage = { type: "mortgage", player: 0, place: 39 };

test("a key that a catalogue lacks is English, with the catalogue's places and sums", () => {
  const own = {
    money: (sign, amount) => `${amount} ${sign}`,
    places: { Boardwalk: "Schlossallee" },
    refusals: { notInJail: () => "Nicht im Gefängnis.", gameIsOver: undefined },
  };
  expect(describeError({ code: "notInJail" }, game, own)).toBe("Nicht im Gefängnis.");
  expect(describeError({ code: "gameIsOver" }, game, own)).toBe("The game is over.");
  expect(describeAction(mortgage, game, own)).toBe("Mortgage Schlossallee (200 $)");
  expect(describeCard({ deck: "chance", card: 13 }, game, own)).toMatch(/Schlossallee/);
  expect(describeSum(5, game, {})).toBe("$5");
});

test("a catalogue can extend a language that ships, and no other", () => {
  expect(describeAction(mortgage, game, { extends: "pt-BR", places: { Boardwalk: "Leblon" } })).toBe(
    "Hipotecar Leblon ($200)",
  );
  expect(() => describeSum(5, game, { extends: "de" })).toThrow('Unknown language "de"');
});

test("the places and cards of custom rules are translated by what the rules call them", () => {
  const chance = [{ text: "A windfall of $75", effect: "collect", amount: 75 }];
  const board = [
    { kind: "go", name: "Start" },
    { kind: "blank", name: "constructor" },
  ];
  const custom = twoPlayers({
    rules: { jail: false, board, decks: { chance, chest: [presets.course.decks.chest[2]] } },
  });
  const own = { extends: "it", places: { Start: "Partenza" }, cards: { "A windfall of $75": "Un regalo di $75" } };
  const movedTo = (to) =>
    describeEvent({ type: "moved", player: 0, from: 0, to, steps: 1, reason: "throw" }, custom, own);
  expect([movedTo(0), movedTo(1)]).toEqual([expect.stringMatching(/Partenza/), expect.stringMatching(/constructor/)]);
  expect(describeCard({ deck: "chance", card: 1 }, custom, own)).toBe("Un regalo di 75\u00a0$");
  expect(describeCard({ deck: "chest", card: 1 }, custom, own)).toBe("Visita medica: pagate 50\u00a0$");
});
