import { expect, test } from "vitest";
import { imported, importedCards, lines, names, official } from "./support.js";

const HEADER = "deck,label,effect,amount,destination";
const card = (row, options) =>
  importedCards(lines(HEADER, `chance,T,${row}`, "chance,U,pay,1,"), options).decks.chance[0];
const hop = (steps) => ({ text: `Move ${steps}`, effect: "move", steps });
const draw = { text: "Draw a Chance card", effect: "draw", deck: "chance" };

test.each([
  ["Advance to,,boardwalk", { effect: "advance", to: "Boardwalk" }],
  ["advance,,Start", { effect: "advance", to: 0 }],
  ["move,,Park Place", { effect: "advance", to: "Park Place" }],
  ["backTo,,Baltic Avenue", { effect: "backTo", to: "Baltic Avenue" }],
  ["move,-3,", { effect: "move", steps: -3 }],
  ["go back,3,", { effect: "move", steps: -3 }],
  ["nearest,2,station", { effect: "nearest", kind: "railroad", timesRent: 2 }],
  ["nearest,10,utility", { effect: "nearest", kind: "utility", timesThrow: 10 }],
  ["Pague,-$15,", { effect: "pay", amount: 15 }],
  ["Get out of jail free,,", { effect: "jailCard" }],
  ["moveUpTo,3,", { effect: "choice", options: [hop(1), hop(2), hop(3)] }],
  ["moveOrDraw,1,chance", { effect: "choice", options: [hop(1), draw] }],
  ["payOrDraw,10,chance", { effect: "choice", options: [{ text: "Pay {amount}", effect: "pay", amount: 10 }, draw] }],
])("%s", (row, expected) => expect(card(row)).toEqual({ text: "T", ...expected }));

test.each([
  ["freeStreet,,museum", "Museum"],
  ["freeGroup,,Light Blue or red", ["light blue", "red"]],
  ["tokenPick,,Cat", { token: "cat" }],
])("%s is a step of Junior's plug-in", (row, data) => {
  expect(card(row, { base: "junior" })).toEqual({
    text: "T",
    effect: "plugin",
    plugin: "juniorRules",
    step: row.split(",")[0],
    data,
  });
});

test.each([
  ["advance,,Bordwalk", 'row 2, column E (destination): "Bordwalk" is not on the board; did you mean "Boardwalk"?'],
  ["advance,,24", "row 2, column E (destination): 24 may count from 0 or from 1"],
  ["collect,,", "row 2, column D (amount): has no amount"],
  ["collect,-5,", "row 2, column D (amount): must be a whole number from 0"],
  ["colect,5,", 'row 2, column C (effect): "colect" is not an effect; did you mean "collect"?'],
  ["choice,,", "row 2: its options must be a list of 2 to 12"],
  ["draw,,chest", "only an option of a choice can draw"],
  ["moveUpTo,99999999,", "must be from 2 to 12"],
  ["tokenPick,,", "must name one of car, ship, cat, dog"],
])("%s is refused", (row, message) => expect(() => card(row)).toThrow(message));

test("--go-at settles a destination that is a number", () => {
  expect([0, 1].map((goAt) => card("advance,,24", { goAt }).to)).toEqual([24, 23]);
});

test("a deck that the sheet lacks is the base's, and a card may have copies", () => {
  const { decks, account } = importedCards("Mazzo;Testo;Effetto;Importo;Quantità\nImprevisti;Multa;paga;1.200 €;3");
  expect(decks).toEqual({ ...official.decks, chance: Array(3).fill({ text: "Multa", effect: "pay", amount: 1200 }) });
  expect(account).toContain("Taken from the base rules: the chest deck.");
  expect(() => importedCards("deck,text,effect,copies\nchest,Free,jailCard,999999999")).toThrow("over 200 cards");
});

test("the deck may go unsaid only where the board draws from one", () => {
  const text = "text,effect,amount\nA tip,collect,2";
  expect(importedCards(text, { base: "brazil" }).decks.chance).toHaveLength(1);
  expect(() => importedCards(text)).toThrow("does not say which deck it is in");
});

test("texts alone reword the base's cards", () => {
  const { decks } = importedCards(
    lines(
      "deck,text",
      names(16).map((text) => `chest,${text}`),
    ),
  );
  expect(decks.chest).toEqual(official.decks.chest.map((old, index) => ({ ...old, text: `Lane ${index + 1}` })));
});

test("--column tells the two sheets apart", () => {
  const [board, cards] = ["position,fee\n0,\n38,90", "deck,text,effect,sum due\nchest,Bill,pay,5"];
  expect(() => imported(board, { cards, columns: { amount: "fee" } })).toThrow("write board.amount or cards.amount");
  const { rules } = imported(board, { cards, columns: { "board.amount": "fee", "cards.amount": "sum due" } });
  expect([rules.board[38].amount, rules.decks.chest[0].amount]).toEqual([90, 5]);
});

test("cards follow their renamed places, from the base or from a sheet", () => {
  const { decks } = imported(lines(names(22)), { cards: lines(HEADER, "chest,Off to Boardwalk,advance,,Boardwalk") });
  expect(decks.chance[12]).toMatchObject({ to: "Lane 22", text: expect.stringContaining("Token To Lane 22") });
  expect(decks.chest).toEqual([{ text: "Off to Lane 22", effect: "advance", to: "Lane 22" }]);
});

test("on a board of another length they keep their rank, and those with no place are left out", () => {
  const rows = [
    "go,Gate",
    "street,Low,a,9,1 2 3 4 5 6,5",
    "chance,Luck",
    "railroad,Ferry,,9,5",
    "street,Top,a,9,1 2 3 4 5 6,5",
  ];
  const { decks, account } = imported(lines("kind,name,group,price,rents,house_cost", rows));
  expect(decks.chance.flatMap(({ to }) => to ?? [])).toEqual([0, "Top", "Low", "Ferry", "Top"]);
  expect(decks.chance).toHaveLength(14);
  expect(account).toContain("Left out 2 chance cards whose place is not on this board");
});

test("Junior's cards follow a street and a group", () => {
  const { chance } = imported("position,name,group\n10,Ramp,amber\n11,Pool,amber", { base: "junior", goAt: 0 }).decks;
  expect(chance[8]).toMatchObject({ data: "Ramp", text: expect.stringContaining("Ramp") });
  expect(chance[14]).toMatchObject({ data: ["amber", "green"], text: expect.stringContaining("amber or green") });
});
