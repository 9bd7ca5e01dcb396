/** Where a place is drawn, in percent of the board's width and height, from its top left. */
export interface BoardCell {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  /** The edge of a ring that it lies on, or `row` on a board of rows. */
  readonly side: "top" | "right" | "bottom" | "left" | "corner" | "row";
}

/** A board's geometry, as plain JSON. */
export interface BoardLayout {
  readonly shape: "ring" | "rows";
  /** One for each place, from Go. */
  readonly cells: readonly BoardCell[];
  /** The board's width over its height. */
  readonly ratio: number;
  /** How far a ring reaches in from the edge, in percent. The middle is free. It is 0 for rows. */
  readonly depth: number;
}

/** With fewer places a side of the ring would be bare, and with more their names could not be read. */
const RING = { least: 8, most: 52 };
const MOST_COLUMNS = 8;

/**
 * A ring, clockwise from Go at the bottom right; or, for a board of fewer than 8 places or more than 52, rows to be read
 * like a page. The sizes may change.
 */
export function boardLayout({ board }: { readonly board: readonly unknown[] }): BoardLayout {
  const places = board.length;
  return places >= RING.least && places <= RING.most ? ring(places) : rows(places);
}

function ring(places: number): BoardLayout {
  const depth = places > 40 ? 12 : places > 28 ? 13 : places > 16 ? 15.5 : 18;
  const far = 100 - depth;
  const span = far - depth;
  const between = (side: number) => Math.floor((places + 3 - side) / 4) - 1;
  const corner = (x: number, y: number): BoardCell => ({ x, y, width: depth, height: depth, side: "corner" });
  const run = (side: number, cell: (offset: number, size: number) => BoardCell) =>
    Array.from({ length: between(side) }, (_, index) => cell((index * span) / between(side), span / between(side)));
  const cells = [
    corner(far, far),
    ...run(0, (at, size) => ({ x: far - at - size, y: far, width: size, height: depth, side: "bottom" })),
    corner(0, far),
    ...run(1, (at, size) => ({ x: 0, y: far - at - size, width: depth, height: size, side: "left" })),
    corner(0, 0),
    ...run(2, (at, size) => ({ x: depth + at, y: 0, width: size, height: depth, side: "top" })),
    corner(far, 0),
    ...run(3, (at, size) => ({ x: far, y: depth + at, width: depth, height: size, side: "right" })),
  ];
  return { shape: "ring", cells, ratio: 1, depth };
}

function rows(places: number): BoardLayout {
  const columns = Math.min(places, places < RING.least ? 4 : MOST_COLUMNS);
  const count = Math.ceil(places / columns);
  const [width, height] = [100 / columns, 100 / count];
  const cells = Array.from({ length: places }, (_, place): BoardCell => {
    return { x: (place % columns) * width, y: Math.floor(place / columns) * height, width, height, side: "row" };
  });
  return { shape: "rows", cells, ratio: columns / count, depth: 0 };
}
