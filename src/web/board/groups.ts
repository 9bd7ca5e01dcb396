import type { Board } from "../../index.js";

/** How a group of streets is told from the others. */
export interface GroupLook {
  readonly letter: string;
  readonly colour: string;
}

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

const looks = new WeakMap<Board, ReadonlyMap<string, GroupLook>>();

function looksOf(board: Board): ReadonlyMap<string, GroupLook> {
  const names = new Set(board.flatMap((place) => (place.kind === "street" ? [place.group] : [])));
  const entries = [...names].map((name, index): [string, GroupLook] => {
    const letter = String.fromCharCode(65 + (index % 26)) + (index < 26 ? "" : String(Math.floor(index / 26) + 1));
    // Steps of the golden angle keep neighbours apart, however many there are.
    const colour = NAMED.get(name.toLowerCase()) ?? `hsl(${(200 + index * 137.5) % 360} 62% 74%)`;
    return [name, { letter, colour }];
  });
  return new Map(entries);
}

/** `undefined` for any place but a street. */
export function groupLook(board: Board, place: number): GroupLook | undefined {
  const spot = board[place];
  if (spot?.kind !== "street") return undefined;
  if (!looks.has(board)) looks.set(board, looksOf(board));
  return looks.get(board)?.get(spot.group);
}
