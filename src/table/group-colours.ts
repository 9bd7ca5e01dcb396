import type { Board } from "../rules/board.js";

/** All are light enough to carry dark lettering. */
const NAMED = new Map([
  ["purple", "#bfa0d8"],
  ["brown", "#c9a383"],
  ["light blue", "#abdcf0"],
  ["pink", "#f3a9cb"],
  ["orange", "#f7b267"],
  ["red", "#ee8578"],
  ["yellow", "#f3dd6d"],
  ["green", "#86c995"],
  ["indigo", "#93a3ea"],
  ["blue", "#7fb0ee"],
  ["dark blue", "#93a3ea"],
]);

/** A CSS colour for each group of streets, by its name. */
export function groupColours(board: Board): ReadonlyMap<string, string> {
  const names = new Set(board.flatMap((place) => (place.kind === "street" ? [place.group] : [])));
  // Steps of the golden angle keep neighbours apart, however many there are.
  const spare = (index: number) => `hsl(${(200 + index * 137.5) % 360} 62% 74%)`;
  return new Map([...names].map((name, index) => [name, NAMED.get(name.toLowerCase()) ?? spare(index)]));
}
