/** A territory's name: its column's letter and its row's number, from `a1` at the top left. */
export type Cell = string;

export interface Grid {
  readonly width: number;
  readonly height: number;
}

/** How far a vehicle, or a creature that leaves its colony, can go. */
export type Reach = "anywhere" | { readonly steps: number; readonly diagonals: boolean };

export const COLUMNS = "abcdefghijklmnopqrstuvwxyz";

/** Columns and rows count from 0 here. */
const cellAt = (column: number, row: number): Cell => `${COLUMNS.charAt(column)}${row + 1}`;

export const centreOf = ({ width, height }: Grid): Cell => cellAt(Math.floor(width / 2), Math.floor(height / 2));

export function rowsOf({ width, height }: Grid): Cell[][] {
  return Array.from({ length: height }, (_, row) => Array.from({ length: width }, (_, column) => cellAt(column, row)));
}

/** Every territory, in reading order. */
export const cellsOf = (grid: Grid): Cell[] => rowsOf(grid).flat();

/** The territories within reach of `from`, itself included, in reading order. */
export function within(grid: Grid, from: Cell, reach: Reach): Cell[] {
  if (reach === "anywhere") return cellsOf(grid);
  return cellsOf(grid).filter((to) => {
    const across = Math.abs(to.charCodeAt(0) - from.charCodeAt(0));
    const down = Math.abs(Number(to.slice(1)) - Number(from.slice(1)));
    return (reach.diagonals ? Math.max(across, down) : across + down) <= reach.steps;
  });
}
