// The same two streets, as different people would keep them.
import { expect, test } from "vitest";
import { imported, lines, names } from "./support.js";

const EXPECTED = { "Park Place": { name: "Praça Nova", price: 900 }, Boardwalk: { name: "High Row", price: 1200 } };

test.each([
  ["commas", "position,name,price\n37,Praça Nova,900\n39,High Row,1200"],
  ["semicolons and a BOM", "\ufeffposition;name;price\r\n37;Praça Nova;900,00\r\n39;High Row;1.200 €\r\n"],
  ["tabs", "position\tname\tprice\n37\tPraça Nova\t$900\n39\tHigh Row\t$1,200"],
  ["a stated separator", "sep=;\nposition;name;price\n37;Praça Nova;900\n39;High Row;1200"],
  ["a title", 'Our town, by "us"; 2nd try\n\nposition,name,price\n37,Praça Nova,900\n39,High Row,1200'],
  ["another order and case", 'COST ($), Street Name ,Pos.\n"$1,200", High Row,39\n900, "Praça Nova",37'],
  ["empty rows", "position,name,price,\n,,,\n37,Praça Nova,900,\n  \n39,High Row,1200,\n,,,\n"],
  ["Portuguese", "Posição;Tipo;Nome;Preço\n37;Rua;Praça Nova;R$ 900\n39;Terreno;High Row;R$ 1.200"],
  ["Italian", "Posizione;Tipo;Nome;Prezzo in euro\n37;Strada;Praça Nova;900\n39;Proprietà;High Row;1200"],
  ["separate accents", "position,name,price\n37,Prac\u0327a Nova,900\n39,High Row,1200"],
  ["a line break in a name", 'position,name,price\n37,"Praça\nNova",900\n39,High Row,1200'],
  ["no-break spaces", "position,name,price\n37,Praça\u00a0Nova,900\n39,High Row,1\u00a0200"],
  ["a row of units", "position,name,price\n-,,(€)\n37,Praça Nova,900\n39,High Row,1200"],
  ["a total", "position,name,price\n37,Praça Nova,900\n39,High Row,1200\n,Total,2100"],
  ["a repeated header", "position,name,price\n37,Praça Nova,900\nposition,name,price\n39,High Row,1200"],
  ["an id beside the position", "id,position,name,price\n1,37,Praça Nova,900\n2,39,High Row,1200"],
])("a sheet with %s", (_, text) => expect(imported(text).definition).toEqual({ places: EXPECTED }));

test("a column that is not known is named in the account, and --column puts it to use", () => {
  const text = "position,kind,name,deed_cost\n37,street,Praça Nova,900\n39,street,High Row,1200";
  expect(imported(text).account).toContain("Ignored column D (deed_cost)");
  for (const price of ["deed_cost", "Deed Cost", "d"]) {
    expect(imported(text, { columns: { price } }).definition).toEqual({ places: EXPECTED });
  }
  expect(() => imported(text, { columns: { price: "dead_cost" } })).toThrow('did you mean "deed_cost"?');
  expect(() => imported(text, { columns: { prise: "deed_cost" } })).toThrow('did you mean "price"?');
});

test("two columns for one field are asked about", () => {
  const text = "position,name,price,cost\n37,Praça Nova,900,1\n39,High Row,1200,2";
  expect(() => imported(text)).toThrow(
    "row 1: column C (price) and column D (cost) could each be the price; say which, as in --column price=C",
  );
  expect(imported(text, { columns: { price: "C" } }).definition).toEqual({ places: EXPECTED });
  expect(imported(text, { columns: { price: "" }, goAt: 0 }).board[39].price).toBe(400);
});

test("columns without a header can be named by their letters", () => {
  const text = "37,Praça Nova,900\n39,High Row,1200";
  expect(() => imported(text)).toThrow("row 1: does not say what the columns hold");
  expect(imported(text, { columns: { position: "A", name: "B", price: "C" } }).definition.places).toEqual(EXPECTED);
});

test.each([
  ["a sum split by its comma", "position,name,price,note\n37,A,900,\n39,B,$1,200,", "row 3: has 5 cells"],
  ["other units", "position,price\n,(thousands)\n39,4", 'row 2: "(thousands)" seems to be a unit'],
  ["a fraction", "position,name,price\n\n39,B,12.5", 'row 3, column C (price): "12.5" must be a whole number'],
  ["a negative price", "position,name,price\n39,B,-5", "row 2, column C (price): must be a whole number from 0"],
  ["a bad rent", "position,name,price,2 houses\n39,B,5,-1", "row 2, column D (2 houses): must be a whole number"],
  ["a long name", `position,price,name\n39,5,${"n".repeat(81)}`, "row 2, column C (name): must be text of 1 to 80"],
  ["a misspelt kind", "position,kind\n39,stret", 'row 2, column B (kind): "stret" is not a kind of place; did you'],
  ["an open quotation", 'position,name\n37,A\n39,"B', "row 3: a cell that starts with a quotation mark"],
  ["no rows", "position,name\n", "it has no rows under its header"],
  ["nothing", "\n", "it is empty"],
  ["cards", "deck,effect,amount,text\nchance,pay,5,Pay", "holds cards; add --cards"],
  ["too many places", lines(names(401)), "a board has at most 400 places"],
  ["too many rows", "a\n".repeat(400_000), "it has over 5000 rows"],
  ["too many columns", "a,".repeat(400_000), "row 1: has over 200 columns"],
  ["too many bytes", "a".repeat(1_000_001), "at most 1,000,000 bytes"],
])("a sheet with %s is refused", (_, text, message) => expect(() => imported(text, { goAt: 0 })).toThrow(message));
