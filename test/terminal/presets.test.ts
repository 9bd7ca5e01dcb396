import { expect, test } from "vitest";
import { uk } from "../../src/variants/index.js";
import { cash, owns, staged, transcript } from "./console.js";

const official = (dice, ...actions) => staged({ rules: "official", dice }, ...actions);
const english = (save, ...answers) => transcript(save, answers, "en");

test("an auction, and the end of the turn", () => {
  const shown = english(official([[1, 2]]), "roll", "no", "2000", "$ 1,000", "pass", "end");
  expect(shown).toContain("Enter a number from 1 to 1500.");
  expect(shown).toMatch(/jacques.*Baltic Avenue.*\$1000/);
  expect(shown).toMatch(/\[end\]\[as\]\[status\]\[quit\]\n.*\n\nosorio's turn/);
});

test("the choice of tax", () => {
  expect(english(official([[1, 3]]), "roll", "2")).toContain("pays the bank $150");
});

test("raising cash to buy", () => {
  const shown = english(official([[1, 2]], cash(0, 10), owns(0, 39)), "roll", "y", "mortgage", "1", "y");
  expect(shown).toContain("Other commands: [mortgage][trade]");
  expect(shown).toContain("pays the bank $60 for Baltic Avenue");
});

test("a trade, a counter-offer and a mortgaged deed", () => {
  const save = official([], owns(0, 1, 3), owns(1, { place: 39, mortgaged: true }));
  const shown = english(
    save,
    "trade",
    "200",
    "2 $50",
    "1",
    "y",
    "counter",
    "1",
    "1,2 100 $",
    "y",
    "yes",
    "yes",
    "status",
    "status osorio",
  );
  expect(shown).toContain('"200" is not on the list');
  expect(shown.match(/Accepting costs .*/g)).toEqual(["Accepting costs $20 in interest on mortgages."]);
  expect(shown).toContain("Has $1180\nDeeds:\n[Boardwalk] – indigo street, rent 50\n");
  expect(shown).toContain("Has $1600\nDeeds:\n[Mediterranean Avenue]");
});

test("business out of turn", () => {
  const shown = english(
    official([[4, 6]], owns(1, 37, 39)),
    "as Osorio",
    "build",
    "1",
    "0",
    "as 2",
    "back",
    "status 2",
    "roll",
  );
  expect(shown).toContain(
    "osorio is acting out of turn.\nAvailable commands: [mortgage][build][trade][back][status][quit]",
  );
  expect(shown).toContain("[Park Place] – indigo street, rent 175, 1 house");
  expect(shown).toContain("jacques throws 4,6");
});

test("a house in short supply is auctioned, and its winner places it", () => {
  const save = staged({ rules: { extends: "official", houses: 1 } }, owns(0, 1, 3), owns(1, 37, 39));
  expect(english(save, "build", "1", "250", "0", "2")).toMatch(/Osorio, choose where[^]*Boardwalk now has/);
});

test("a hopeless debtor may declare bankruptcy", () => {
  const shown = english(
    official([[1, 3]], cash(0, 0), owns(0, 1), owns(1, { place: 39 }), { type: "placeToken", seat: 0, place: 34 }),
    "roll",
    "bankrupt",
  );
  expect(shown).toMatch(/\[bankrupt\][^]*jacques is bankrupt/);
});

test("the Italian rules build a house or a hotel where the token lands", () => {
  const shown = transcript(
    staged({ rules: "italian", dice: [[1, 2]] }, owns(0, 1, 3)),
    ["tira", "costruisci", "2", "0", "fine"],
    "it",
  );
  expect(shown).toContain(
    "1 – Vicolo Stretto ha 0 case, una casa costa 50\u00a0€\n2 – Vicolo Stretto ha 0 case, un albergo costa 100\u00a0€\nInserisci",
  );
  expect(shown).toContain("jacques ha 1400\u00a0€");
});

test("anyone may resign, at any prompt", () => {
  const save = staged({ dice: [[1, 2]] });
  expect(english(save, "roll", "resign", "y")).toContain("osorio wins");
  expect(english(save, "as osorio", "resign", "y")).toContain("jacques wins");
});

test.each([
  ["en", "At position 10 – Jail (in jail)"],
  ["pt-BR", "10 – Prisão (na prisão)"],
  ["it", "10 – Prigione (in prigione)"],
])("in %s, a prisoner's status does not call them a visitor", (language, line) => {
  const status = language === "it" ? "stato" : "status";
  expect(transcript(staged({}, { type: "putInJail", seat: 0 }), [status], language)).toContain(line);
});

test("an edition's card is read in the console's language", () => {
  const save = staged({ rules: uk, dice: [[4, 3]], decks: { chance: [5] } });
  expect(transcript(save, ["jogar"])).toContain("Avance até Mayfair");
});
