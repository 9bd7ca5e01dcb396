/** Where a place is drawn, in percent of the board's width and height. */
export interface Cell {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  readonly side: "top" | "right" | "bottom" | "left" | "corner" | "row";
}

export interface Layout {
  readonly shape: "ring" | "rows";
  readonly cells: readonly Cell[];
  /** Width over height. */
  readonly ratio: number;
  /** How far the ring reaches in from the edge. */
  readonly depth: number;
  /** The width of the narrowest place, which sets the size of the lettering. */
  readonly unit: number;
}

/** With fewer places a side of the ring would be bare, and with more their names could not be read. */
const RING = { least: 8, most: 52 };
const MOST_COLUMNS = 8;

/** A ring, clockwise from the top left; or rows to be read like a page, for a board too short or too long for that. */
export function layoutOf(places: number): Layout {
  return places >= RING.least && places <= RING.most ? ring(places) : rows(places);
}

function ring(places: number): Layout {
  const depth = places > 28 ? 13 : places > 16 ? 15.5 : 18;
  const far = 100 - depth;
  const span = far - depth;
  const between = (side: number) => Math.floor((places + 3 - side) / 4) - 1;
  const corner = (x: number, y: number): Cell => ({ x, y, width: depth, height: depth, side: "corner" });
  const run = (side: number, cell: (offset: number, size: number) => Cell) =>
    Array.from({ length: between(side) }, (_, index) => cell((index * span) / between(side), span / between(side)));
  const cells = [
    corner(0, 0),
    ...run(0, (at, size) => ({ x: depth + at, y: 0, width: size, height: depth, side: "top" })),
    corner(far, 0),
    ...run(1, (at, size) => ({ x: far, y: depth + at, width: depth, height: size, side: "right" })),
    corner(far, far),
    ...run(2, (at, size) => ({ x: far - at - size, y: far, width: size, height: depth, side: "bottom" })),
    corner(0, far),
    ...run(3, (at, size) => ({ x: 0, y: far - at - size, width: depth, height: size, side: "left" })),
  ];
  return { shape: "ring", cells, ratio: 1, depth, unit: Math.min(span / between(0), depth * 0.7) };
}

function rows(places: number): Layout {
  const columns = Math.min(places, places < RING.least ? 4 : MOST_COLUMNS);
  const count = Math.ceil(places / columns);
  const [width, height] = [100 / columns, 100 / count];
  const cells = Array.from({ length: places }, (_, place): Cell => {
    return { x: (place % columns) * width, y: Math.floor(place / columns) * height, width, height, side: "row" };
  });
  return { shape: "rows", cells, ratio: columns / count, depth: 0, unit: Math.min(width * 0.75, 14) };
}
