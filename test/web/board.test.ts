import { describe, expect, test } from "vitest";
import { createGame, presets, reduce, sceneOf } from "../../src/index.js";
import { groupColours } from "../../src/table/group-colours.js";
import { framesOf } from "../../src/web/board/frames.js";
import { groupLetter } from "../../src/web/board/groups.js";
import { hyphenated, longestPiece } from "../../src/web/board/hyphens.js";
import { shortNamesOf } from "../../src/web/board/short-names.js";

describe("the frames of a move", () => {
  function walk(from, setup) {
    const start = createGame({ players: [{ name: "Ana" }, { name: "Bia" }], rules: "official", ...setup });
    const { state } = reduce(start, { type: "placeToken", seat: 0, place: from });
    const result = reduce(state, { type: "roll", player: 0 });
    const frames = framesOf(state, result.events);
    const path = frames.map(({ scene }) => scene.players[0].position).filter((place, at, all) => place !== all[at - 1]);
    return { path, frames, after: result.state };
  }
  const chanceCard = (matches) => ({ chance: [presets.official.decks.chance.findIndex(matches) + 1] });

  test("walk past Go, and end as the game stands", () => {
    const { path, frames, after } = walk(38, { dice: [[1, 2]] });
    expect(path).toEqual([38, 39, 0, 1]);
    expect(frames.at(-1).scene).toEqual(sceneOf(after));
  });

  test("walk backwards for a card, and jump to jail", () => {
    expect(walk(4, { dice: [[1, 2]], decks: chanceCard(({ steps }) => steps === -3) }).path).toEqual([
      4, 5, 6, 7, 6, 5, 4,
    ]);
    expect(walk(27, { dice: [[1, 2]] }).path).toEqual([27, 28, 29, 30, 10]);
  });
});

test("each group has a letter and a colour of its own, whatever it is called", () => {
  const groups = ["constructor", "url(x)", "red", ...Array.from({ length: 40 }, (_, index) => `group ${index}`)];
  const board = groups.map((group) => ({ kind: "street", group }));
  expect(new Set(board.map((_, place) => groupLetter(board, place))).size).toBe(groups.length);
  const colours = groupColours({ board }).map(({ light }) => light);
  expect(new Set(colours.filter((colour) => /^(#|hsl\()/.test(colour))).size).toBe(groups.length);
});

test("a short name comes from the word that tells a place apart", () => {
  const names = ["Via Roma", "Via Verdi", "St. Charles Place", "Park Place", "Go"];
  expect(shortNamesOf(names)).toEqual(["Roma", "Verd", "Char", "Park", "Go"]);
});

test.each([
  ["Massachusetts Avenue", "Massa-chusetts Avenue", 8],
  ["Mediterranean Avenue", "Mediter-ranean Avenue", 8],
  ["Kentucky Avenue", "Kentucky Avenue", 8],
  ["銀座通り銀座通り銀座", "銀座通り銀座通り銀座", 10],
])("on a narrow place, %s may break as %s", (name, broken, letters) => {
  expect(hyphenated(name, 8).replaceAll("\u00ad", "-")).toBe(broken);
  expect(longestPiece(hyphenated(name, 8))).toBe(letters);
});
