import { expect, test } from "vitest";
import { imported, official } from "./support.js";

const over = (text, base = "official") => imported(text, { goAt: 0, base });

test.each([
  "position,Rent,1 House,2 Houses,3 Houses,4 Houses,Hotel,House Cost\n1,1,2,3,4,5,6,7",
  "position,Base rent,Rent (1 house),Rent with two houses,Rent_3,With 4 houses,Hotel rent,Price per house\n1,1,2,3,4,5,6,7",
  "Posição;Aluguel;1 casa;2 casas;Aluguel com 3 casas;4 casas;Hotel;Custo da casa\n1;1;2;3;4;5;6;7",
  "Posizione;Rendita;Con 1 casa;Con 2 case;3 case;4 case;Albergo;Costo casa\n1;1;2;3;4;5;6;7",
  "position,rents,house_cost\n1,1 2 3 4 5 6,7",
])("a street's rents are read from %j", (text) => {
  expect(over(text).board[1]).toMatchObject({ rent: 1, houseRents: [2, 3, 4, 5], hotelRent: 6, houseCost: 7 });
});

test.each([
  ["position,rents_by_count\n5,30 60", 5, { rents: [30, 60] }],
  ["position,rent\n5,30/60", 5, { rents: [30, 60] }],
  ["position,rent,1 house,2 houses,3 houses,4 houses\n5,30,60,90,120,0", 5, { rents: [30, 60, 90, 120] }],
  ["position,rent,1 house\n5,$25,0", 5, { rents: [25, 50, 100, 200] }],
  ["position,times_throw\n12,50", 12, { rents: [50], timesThrow: true }],
  ["position,rent\n12,5x / 12x dice", 12, { rents: [5, 12], timesThrow: true }],
  ["position,rent\n12,4", 12, { rents: [4, 10], timesThrow: true }],
  ["position,rents,times_throw\n12,5 9,TRUE", 12, { rents: [5, 9], timesThrow: true }],
  ["position,rents_by_count\n12,20 40", 12, { rents: [20, 40] }],
])("a company's rents are read from %j", (text, index, rents) => {
  const { kind, name, price } = official.board[index];
  expect(over(text).board[index]).toEqual({ kind, name, price, ...rents });
});

test.each([
  ["position,rent\n5,30", "row 2, column B (rent): may be a flat rent, or the first of several"],
  ["position,rent\n12,30", "row 2, column B (rent): may be a sum, or a multiple of the throw"],
  ["position,group\n1,docks\n3,", 'row 3, column B (group): is empty, so the group may be "purple"'],
  ["position,colour\n1,#112233\n3,#445566", 'row 3, column B (colour): row 2 gives the group "purple" another'],
])("%j is asked about", (text, message) => expect(() => over(text)).toThrow(message));

test("a colour column names the group, in any letter case, unless it holds a code", () => {
  const { board, rules } = over("position,Color\n1,Sea Green\n3,sea green\n6,LIGHT BLUE\n39,#0af\n5,black");
  expect([1, 3, 6, 39].map((index) => board[index].group)).toEqual(["Sea Green", "Sea Green", "light blue", "indigo"]);
  expect(rules.colours).toEqual({ indigo: "#00aaff" });
});

test("a mistake in many rows is told once", () => {
  expect(() => over("position,price\n1,x\n3,x\n6,x")).toThrow(/^[^\n]*row 2, .* \(and 2 more rows\)$/);
});

test("a tax may stand under price, and a number makes it flat", () => {
  const { board, account } = over("position,price\n4,-150\n38,");
  expect([board[4].amount, board[38].amount]).toEqual([150, "luxuryTax"]);
  expect(account).toContain("The tax in row 2 is flat. Write incomeTax");
});

test("a row may change a place's kind, to a plug-in's step too", () => {
  const { board, rules } = over("position,kind,name,amount\n2,bonus,Raffle,30\n20,Birthday Gift,Party,60");
  expect(board[2]).toEqual({ kind: "bonus", name: "Raffle", amount: 30 });
  expect(board[20]).toEqual({ kind: "plugin", name: "Party", plugin: "megaMoves", step: "birthdayGift", data: 60 });
  expect(rules.plugins).toHaveLength(1);
});

test("rules without building ask for no houses, and write none", () => {
  const { text } = imported("kind,name,group,price,rent\ngo,Go\nstreet,Pier,sea,2,1", { base: "junior", places: 2 });
  expect(text).toContain('{ "kind": "street", "name": "Pier", "group": "sea", "price": 2, "rent": 1 }');
});

test.each([
  ["position,mortgage\n1,30\n3,45", 'half its price: 30 in row 3 (not "45").'],
  ["position,price\n1,70 €", 'The prices are in €, but games will show $. To change that, add "currency": "€"'],
  ["position,group\n1,purpel\n3,purple", 'Only one street is in the group "purpel" and "purple"'],
  ["position,amount\n0,400", "Ignored column B (amount) in row 2"],
])("%j earns a word", (text, note) => expect(over(text).account).toContain(note));
