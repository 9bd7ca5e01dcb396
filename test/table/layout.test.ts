import { expect, test } from "vitest";
import { presets } from "../../src/index.js";
import { boardLayout } from "../../src/table/index.js";

const SLACK = 1e-9;
const layoutOf = (places) => boardLayout({ board: Array.from({ length: places }, () => ({ kind: "freeParking" })) });
/** How far two cells reach into each other across and down: 0 where they touch. */
const overlaps = (a, b) => [
  Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x),
  Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y),
];

test("each place has a cell of its own within the board", () => {
  for (const places of [...Array.from({ length: 70 }, (_, index) => index + 2), 399, 400]) {
    const { cells } = layoutOf(places);
    const outside = cells.filter(
      ({ x, y, width, height }) => Math.min(x, y, 100 - x - width, 100 - y - height) < -SLACK,
    );
    const clashing = cells.filter((a) => cells.some((b) => a !== b && Math.min(...overlaps(a, b)) > SLACK));
    expect({ count: cells.length, outside, clashing }).toEqual({ count: places, outside: [], clashing: [] });
  }
});

test("a ring has no gap, whatever the number of places", () => {
  for (let places = 8; places <= 52; places++) {
    const { cells } = layoutOf(places);
    const apart = cells.filter((cell, place) => Math.min(...overlaps(cell, cells[(place + 1) % places])) < -SLACK);
    expect([places, apart]).toEqual([places, []]);
  }
});

test("Go is at the bottom right, and play runs clockwise", () => {
  const { cells } = boardLayout(presets.official);
  expect(cells[0].x + cells[0].width).toBeCloseTo(100);
  expect(cells[0].y + cells[0].height).toBeCloseTo(100);
  expect([0, 5, 10, 15, 25, 35].map((place) => cells[place].side)).toEqual([
    "corner",
    "bottom",
    "corner",
    "left",
    "top",
    "right",
  ]);
});
