import { describe, expect, test } from "vitest";
import { createGame, defineRules, defineVariant, loadRules, presets } from "../../src/index.js";
import { LIMITS } from "../../src/rules/limits.js";
import { checkPlayable } from "../../src/rules/playable.js";
import { problemsOf } from "../support/problems.js";

const boardOf = (...kinds) => kinds.map((kind, index) => ({ kind, name: `${kind} ${index}` }));
const blanks = (count) => boardOf("go", ...Array(count - 1).fill("blank"));
const card = (effect, details = {}) => ({ text: "Card", effect, ...details });
const harmless = card("collect", { amount: 1 });
const withCards = (...chance) => ({ board: boardOf("go", "chance", "blank", "chance"), decks: { chance } });
const refusal = (definition) => problemsOf(() => defineRules(definition));

test("a definition changes only what it names, of course or of the preset that it extends", () => {
  expect(defineRules()).toBe(presets.course);
  expect(defineRules("short")).toBe(presets.short);
  expect(defineRules({ salary: 400, jailFine: undefined })).toEqual({ ...presets.course, salary: 400 });
  expect(defineRules({ extends: "official", decks: { chest: [harmless] } })).toEqual({
    ...presets.official,
    decks: { chance: presets.official.decks.chance, chest: [harmless] },
  });
});

test("the rules are a frozen copy, and the definition stays the caller's", () => {
  const board = blanks(3);
  const rules = defineRules({ board });
  board[1].name = "Changed";
  expect(rules.board[1]).toEqual({ kind: "blank", name: "blank 1" });
  expect(Object.isFrozen(rules.board[1])).toBe(true);
});

test.each(Object.entries(presets))("%s passes the checks that any other rule set must", (_, preset) => {
  expect(loadRules(JSON.stringify(preset))).toEqual(preset);
  expect(() => checkPlayable(preset)).not.toThrow();
});

test("one error names every bad field", () => {
  expect(() => defineRules({ sallary: 400, housesPerHotel: 6 })).toThrow(
    'Invalid rules:\n  housesPerHotel: must be a whole number from 3 to 5\n  sallary: is not known; did you mean "salary"?',
  );
});

// prettier-ignore
test.each([
  ["an option like no other", { teleport: true }, "teleport: is not known"],
  ["an option in the wrong case", { StartingCash: 1 }, 'StartingCash: is not known; did you mean "startingCash"?'],
  ["a prototype's name", JSON.parse('{ "__proto__": { "salary": 1 } }'), "__proto__: is not known"],
  ["a misspelt preset", "oficial", 'extends: must be "course", "official", "short", "italian", "us2007", "us2008", "uk", "brazil", "mega" or "junior"; did you mean "official"?'],
  ["a sum as text", { salary: "400" }, "salary: must be a whole number from 0 to 100000000"],
  ["a fraction", { houses: 1.5 }, 'houses: must be a whole number from 0 to 10000, or "unlimited"'],
  ["a switch as text", { auctions: "yes" }, "auctions: must be true or false"],
  ["a misspelt kind", { board: boardOf("go", "stret") }, /^board\[1\]\.kind: must be .*did you mean "street"\?$/],
  ["a missing field", { board: boardOf("go", "tax") }, /^board\[1\]\.amount: is missing/],
  ["a misspelt effect", withCards(card("colect")), /^decks\.chance\[0\]\.effect: .*did you mean "collect"\?$/],
  ["a board that does not begin at Go", { board: boardOf("blank", "blank") }, 'board[0]: the first place must be of kind "go"'],
  ["a second Go", { board: boardOf("go", "go") }, 'board[1]: only the first place can be of kind "go"'],
  ["a second jail", { board: boardOf("go", "jail", "jail") }, "board[2]: a board has at most one jail"],
  ["Go To Jail with no jail", { board: boardOf("go", "goToJail") }, "board[1]: sends to jail, but the board has none"],
  ["an empty deck", { board: boardOf("go", "chest"), decks: { chest: [] } }, "board[1]: draws a card, but decks.chest is empty"],
  ["a card to jail with no jail", withCards(card("goToJail")), 'decks.chance[0]: "Card" sends to jail, but the board has none'],
  ["a card to an unknown name", withCards(card("advance", { to: "blnk 2" })), 'decks.chance[0]: "Card" leads to no place: the board has no "blnk 2"; did you mean "blank 2"?'],
  ["a card past the last index", withCards(card("advance", { to: 4 })), 'decks.chance[0]: "Card" leads to no place: the board has no place 4; Go is 0, and the last is 3'],
  ["a card to a kind that is not there", withCards(card("nearest", { kind: "utility" })), 'decks.chance[0]: "Card" leads to no place: the board has no utility'],
  ["a card to a shared name", { board: [...boardOf("go", "chance"), { kind: "blank", name: "go 0" }], decks: { chance: [card("advance", { to: "go 0" })] } }, /2 places have that name/],
])("%s is refused with its path and cause", (_, definition, problem) => {
  expect(refusal(definition)).toEqual([problem instanceof RegExp ? expect.stringMatching(problem) : problem]);
});

describe("cards that send a token round in a circle", () => {
  const hop = card("move", { steps: 2 });

  // prettier-ignore
  test.each([
    ["between two places", withCards(hop)],
    ["on the spot", withCards(card("move", { steps: 0 }))],
    ["by a whole lap", withCards(card("advance", { to: 1 }))],
    ["once a player holds the jail card", withCards(hop, card("jailCard"))],
    ["through both decks", { board: boardOf("go", "chance", "chest"), decks: { chance: [card("advance", { to: 2 })], chest: [card("move", { steps: -1 })] } }],
  ])("are refused: %s", (_, definition) => {
    expect(refusal(definition)).toEqual([expect.stringMatching(/^decks\.chance: .*circle for ever, from board\[1\]/)]);
  });

  test("are fine if another card of the deck must come up and stop it", () => {
    expect(defineRules(withCards(hop, harmless)).decks.chance).toHaveLength(2);
  });

  test("are fine if the chain has an end", () => {
    const rules = { board: boardOf("go", "chance", "chance"), decks: { chance: [card("move", { steps: 1 })] } };
    expect(defineRules(rules).board).toHaveLength(3);
  });
});

test.each([
  ["board", LIMITS.places, (size) => ({ board: blanks(size) })],
  ["decks.chance", LIMITS.cards, (size) => ({ decks: { chance: Array(size).fill(harmless) } })],
  ["salary", LIMITS.money, (salary) => ({ salary })],
  ["hotels", LIMITS.stock, (hotels) => ({ hotels })],
  ["board[0].name", LIMITS.name, (size) => ({ board: blanks(2).with(0, { kind: "go", name: "x".repeat(size) }) })],
  ["decks.chance[0].text", LIMITS.cardText, (size) => withCards({ ...harmless, text: "x".repeat(size) })],
])("%s may reach its limit of %i, and not pass it", (path, limit, definition) => {
  expect(defineRules(definition(limit))).toMatchObject(definition(limit));
  const [problem, ...others] = refusal(definition(limit + 1));
  expect([problem.split(": ")[0], others]).toEqual([path, []]);
  expect(problem).toContain(`to ${limit}`);
});

describe("createGame", () => {
  const rulesOf = (rules) => createGame({ players: [{ name: "Ana" }, { name: "Bia" }], rules }).rules;
  const own = defineRules({ board: blanks(3) });

  test.each(Object.entries(presets))("takes %s after a trip through JSON", (_, preset) => {
    expect(rulesOf(JSON.parse(JSON.stringify(preset)))).toEqual(preset);
  });

  test("takes other options on a board that has been checked", () => {
    expect(rulesOf({ ...own, salary: 1 })).toEqual({ ...own, salary: 1 });
    expect(rulesOf({ extends: "italian", salary: 1 })).toEqual({ ...presets.italian, salary: 1 });
    expect(problemsOf(() => rulesOf({ ...own, salary: -1 }))).toEqual([expect.stringMatching(/^salary: must be/)]);
  });

  test.each([
    { board: blanks(3) },
    { ...presets.short, decks: { chance: [harmless] } },
    { places: { Boardwalk: { price: 1 } } },
    { extraCards: { chance: [harmless] } },
  ])("takes places and cards of one's own, defined or not, and in any copy (%#)", (definition) => {
    const rules = defineRules(definition);
    for (const given of [definition, structuredClone(rules)]) expect(rulesOf(given)).toBe(rules);
  });

  test("checks a copy as it would a definition", () => {
    expect(problemsOf(() => rulesOf({ ...own, decks: null }))).toEqual(["decks: must be an object"]);
    expect(problemsOf(() => rulesOf({ ...own, board: own.board.slice(1) }))).toEqual([
      'board[0]: the first place must be of kind "go"',
    ]);
  });

  test("takes the same in a variant", () => {
    const setup = { players: [{ name: "Ana" }, { name: "Bia" }], rules: { board: blanks(3) } };
    expect(defineVariant().createGame(setup).rules).toEqual(own);
  });
});

describe("a definition that amends a board or a deck", () => {
  test("changes the named fields of the named places", () => {
    const { board } = defineRules({
      places: { Boardwalk: { price: 500, rent: undefined }, "Luxury Tax": { amount: 1 } },
    });
    const [tax, boardwalk] = presets.course.board.slice(38);
    expect(board).toEqual([...presets.course.board.slice(0, 38), { ...tax, amount: 1 }, { ...boardwalk, price: 500 }]);
  });

  test("replaces a place that is given another kind", () => {
    const { board } = defineRules({ places: { "Luxury Tax": { kind: "blank" } } });
    expect(board[38]).toEqual({ kind: "blank", name: "Luxury Tax" });
  });

  test("adds cards after the deck's own, and keeps no description", () => {
    expect(defineRules({ description: "One more card", extraCards: { chest: [harmless] } })).toEqual({
      ...presets.course,
      decks: { ...presets.course.decks, chest: [...presets.course.decks.chest, harmless] },
    });
  });

  // prettier-ignore
  test.each([
    [{ places: { Bordwalk: {} } }, 'places.Bordwalk: is not on the board; did you mean "Boardwalk"?'],
    [{ places: { "Park Place": { price: -1 } } }, 'places["Park Place"].price: must be a whole number from 0 to 100000000'],
    [{ places: { Boardwalk: { prize: 1 } } }, 'places.Boardwalk.prize: is not known; did you mean "price"?'],
    [{ places: { Boardwalk: { price: (price) => 2 * price } } }, "places.Boardwalk.price: must be a whole number from 0 to 100000000"],
    [{ places: { Boardwalk: 500 } }, "places.Boardwalk: must be an object"],
    [{ places: [] }, "places: must be an object"],
    [{ extraCards: { chance: Array(200).fill(harmless) } }, "extraCards.chance: makes a deck of over 200 cards"],
    [{ extraCards: { chance: [card("advance", { to: 40 })] } }, /: the board has no place 40; Go is 0, and the last is 39$/],
    [{ extraCards: { communityChest: [] } }, 'extraCards.communityChest: is not known; it must be "chance" or "chest"'],
  ])("refuses %j", (definition, problem) => {
    expect(refusal(definition)).toEqual([typeof problem === "string" ? problem : expect.stringMatching(problem)]);
  });
});
