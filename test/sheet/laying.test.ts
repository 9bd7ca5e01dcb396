// Which place of the base each row stands for.
import { expect, test } from "vitest";
import { deeds, imported, lines, names, official, streets } from "./support.js";

const namesOf = (places) => places.map(({ name }) => name);
const numbered = (rows, from) => rows.map((row, index) => `${index + from},${row}`);

test.each([
  ["no header", lines(names(22))],
  ["a header", lines("Streets", names(22))],
  ["a title and no header", lines("Our town", "", names(22))],
  ["a title and a header", lines("Our town", "Nome", names(22))],
  ["empty rows between groups", lines(names(22).map((name, index) => (index % 3 === 1 ? `${name}\n` : name)))],
  ["an empty column before them", lines(names(22).map((name) => `,${name},`))],
  ["row numbers", lines("#,Street", numbered(names(22), 1).reverse())],
])("22 names with %s are the streets", (_, text) => {
  const { board } = imported(text);
  expect(namesOf(streets(board))).toEqual(names(22));
  expect(board[39]).toEqual({ ...official.board[39], name: "Lane 22" });
});

test("a list's names may hold commas, or be words that we know", () => {
  const list = names(22).with(0, "Start").with(2, "The Mill, Upper End").with(3, "Hotel").with(15, "Street");
  expect(namesOf(streets(imported(lines(list)).board))).toEqual(list);
});

test("28 names are the deeds, and 40 the places", () => {
  expect(namesOf(deeds(imported(lines(names(28))).board))).toEqual(names(28));
  expect(namesOf(imported(lines(names(40))).board)).toEqual(names(40));
});

test("the account says what came from the base, and the file is a line for each street", () => {
  const { account, text } = imported(lines(names(22)));
  expect(account).toContain(
    'Read 22 rows, from "Lane 1" to "Lane 22", in place of the base board\'s streets, in order.',
  );
  expect(account).toContain(
    "Taken from the base rules: group, price, rent, house_1, house_2, house_3, house_4, hotel and house",
  );
  expect(account).toContain('Taken from the base rules: 18 whole places, "Go", ');
  expect(account).toContain('"Boardwalk" is now "Lane 22"');
  expect(text).toContain('\n    "Boardwalk": { "name": "Lane 22" }\n');
  expect(text.split("\n")).toHaveLength(28);
});

test("a list of another length says what would fit", () => {
  expect(() => imported(lines(names(21)))).toThrow(
    "21 places, but the base board has 22 streets, 28 deeds and 40 places",
  );
});

test.each(["kind", "colour"])("deeds that are listed by kind, in a %s column, go to places of their kind", (column) => {
  const street = (index) => (column === "kind" ? "property" : streets(official.board)[index].group);
  const rows = names(28).map((name, at) => `${name},${at < 22 ? street(at) : at < 26 ? "Station" : "Utility"}`);
  const { board } = imported(lines(`name,${column}`, rows));
  expect([39, 5, 35, 12].map((index) => board[index].name)).toEqual(["Lane 22", "Lane 23", "Lane 26", "Lane 27"]);
});

test("stations at the end of a list of names are asked about", () => {
  const list = [...names(22), "North Station", "East Station", "South Station", "West Station", "Gas", "Water"];
  expect(() => imported(lines(list))).toThrow(/row 23, column A: "North Station" sounds like a railroad.*kind column/);
});

test("a card's place where the base has a street is asked about", () => {
  expect(() => imported(lines(names(40).with(6, "Chance")))).toThrow('row 7, column A: "Chance" sounds like chance');
});

test("a few of the base's own names take new figures, but a sorted list is asked about", () => {
  expect(imported("name,price\nboardwalk,500\nPark Place,450").board[39].price).toBe(500);
  const sorted = namesOf(streets(official.board)).sort();
  expect(() =>
    imported(
      lines(
        "name,price",
        sorted.map((name) => `${name},5`),
      ),
    ),
  ).toThrow("the rows may not be in the board's order");
});

test("prices that fall earn a word, and a question if the rows look sorted", () => {
  const priced = (list, price) =>
    lines(
      "name,price",
      list.map((name, at) => `${name},${price(at)}`),
    );
  const falling = (at) => (at === 21 ? 1 : 100);
  expect(imported(priced(names(22), falling)).account).toContain("In row 23, this street costs less");
  expect(() => imported(priced(names(22).sort(), falling))).toThrow(/row 23, column B .* sorted by name/);
  expect(() => imported(priced(names(28), (at) => (at < 22 ? 100 + at : 50)))).toThrow("a position or a kind column");
});

test("a column headed Square holds positions, kinds or names, as its cells show", () => {
  const rows = deeds(official.board).map((place, at) => `${official.board.indexOf(place)},Lane ${at + 1}`);
  expect(namesOf(deeds(imported(lines("Square,Name", rows.reverse())).board))).toEqual(names(28));
  expect(imported("Square,Name\nstation,A\nstation,B\nstation,C\nstation,D").board[35].name).toBe("D");
  expect(imported(lines("Square", names(22))).board[39].name).toBe("Lane 22");
});

const WHOLE = official.board.map(({ kind }, index) => `${kind},Place ${index}`);

test.each([
  ["from 0", lines("position,kind,name", numbered(WHOLE, 0))],
  ["from 1", lines("position,kind,name", numbered(WHOLE, 1))],
  ["with Go as 40", lines("position,kind,name", numbered([...WHOLE.slice(1), WHOLE[0]], 1))],
  ["in any order", lines("position,kind,name", numbered(WHOLE, 1).sort())],
  ["not at all", lines("kind,name", WHOLE)],
  ["not at all, with Go last", lines("kind,name", WHOLE.slice(1), WHOLE[0])],
])("a whole board may be numbered %s", (_, text) => {
  expect(imported(text).board).toEqual(official.board.map((place, index) => ({ ...place, name: `Place ${index}` })));
});

test("a board that stops early is asked about, and --places settles it", () => {
  const text = lines("position,kind,name", numbered(WHOLE.slice(0, 11), 0));
  expect(() => imported(text)).toThrow("row 12: the rows so far match the start of the base board; give --places 11");
  expect(namesOf(imported(text, { places: 40 }).board).slice(10, 12)).toEqual(["Place 10", "St. Charles Place"]);
  expect(() => imported(text, { places: 11 })).toThrow("row 3: has no group");
  expect(() => imported(text, { places: 12 })).toThrow("a board of 11 places, and --places says 12");
});

test.each([0, 1])("the positions of all the deeds show that Go is %i", (goAt) => {
  const rows = deeds(official.board).map((place, at) => `${official.board.indexOf(place) + goAt},Lane ${at + 1}`);
  const { board, account } = imported(lines("position,name", rows));
  expect(namesOf(deeds(board))).toEqual(names(28));
  expect(account).toContain(`with Go at ${goAt}`);
});

test("positions that may count either way are asked about, and --go-at settles them", () => {
  const text = "position,name,price\n9,Mill Lane,130";
  expect(() => imported(text)).toThrow(
    'row 2, column A (position): position 9 is "Connecticut Avenue" with --go-at 0, and "Vermont Avenue" with --go-at 1',
  );
  expect([0, 1].map((goAt) => namesOf(imported(text, { goAt }).board).indexOf("Mill Lane"))).toEqual([9, 8]);

  const all = lines("position,name", numbered(names(40), 1));
  expect(() => imported(all)).toThrow("--go-at 40");
  expect(imported(all, { goAt: 40 }).board[0].name).toBe("Lane 40");
});

test.each([
  ["position,name\n0,Go\n3,A\n3,B", "row 4, column A (position): row 3 has position 3 too"],
  ["position,name\n0,Go\n,A", "row 3, column A (position): has no position"],
  ["position,name\n0,Go\n41,A", "41 is not on a board of 40 places"],
  ["position,kind\n0,street\n5,go", "row 3, column A (position): Go must be at 0, at 1, or last"],
  ["kind,name\ngo,Go\njail,A\njail,B", "row 4: a board has at most one jail"],
  [
    "kind,name,group,price,rent\ngo,Go\njail,J\nstreet,A,red,1,1",
    "row 4: has no house_1, and the base board has no such place",
  ],
])("%j is refused", (text, message) => expect(() => imported(text)).toThrow(message));
