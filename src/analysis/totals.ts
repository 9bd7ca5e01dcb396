import { addProduct, addSum, type ExactSum, exactSum } from "./exact-sum.js";
import type { Score, Value } from "./measures.js";

/** The sums of one measure, over the games of one arm that gave it a value. */
export interface Sums {
  games: number;
  /** How many of those values were `true` or `false`. */
  flags: number;
  readonly values: ExactSum;
  readonly squares: ExactSum;
  /** Over the seeds for which the first arm gave a value too. The first arm itself has none. */
  readonly pairs: { games: number; readonly first: ExactSum; readonly own: ExactSum; readonly products: ExactSum };
}

/** All that is kept of one arm's games. It does not grow with their number. */
export interface ArmTotals {
  readonly measures: Map<string, Sums>;
  /** For each place. */
  readonly rents: Sums[];
  /** For each place, and last the jail. */
  readonly landings: number[];
  /** At each index, the games that ended in that round. */
  readonly lengths: number[];
}

/** For each arm. It is plain data, which a worker can send. */
export type Totals = ArmTotals[];

function noSums(): Sums {
  const pairs = { games: 0, first: exactSum(), own: exactSum(), products: exactSum() };
  return { games: 0, flags: 0, values: exactSum(), squares: exactSum(), pairs };
}

export function armIn(totals: Totals, arm: number): ArmTotals {
  return (totals[arm] ??= { measures: new Map(), rents: [], landings: [], lengths: [] });
}

export function sumsNamed({ measures }: ArmTotals, name: string): Sums {
  let sums = measures.get(name);
  if (!sums) measures.set(name, (sums = noSums()));
  return sums;
}

export function rentSums({ rents }: ArmTotals, place: number): Sums {
  return (rents[place] ??= noSums());
}

/** @param first The game with the same seed in the first arm, unless this is that arm. */
export function addGame(totals: ArmTotals, score: Score, first?: Score): void {
  for (const [name, value] of score.values) addValue(sumsNamed(totals, name), value, first?.values.get(name));
  score.rents.forEach((rent, place) => addValue(rentSums(totals, place), rent, first?.rents[place]));
  addCounts(totals.landings, score.landings);
  if (score.length !== undefined) addCount(totals.lengths, score.length, 1);
}

function addValue(sums: Sums, value: Value, first: Value): void {
  if (value === undefined) return;
  const number = Number(value);
  sums.games++;
  if (typeof value === "boolean") sums.flags++;
  addProduct(sums.values, number, 1);
  addProduct(sums.squares, number, number);
  if (first === undefined) return;
  const { pairs } = sums;
  pairs.games++;
  addProduct(pairs.first, Number(first), 1);
  addProduct(pairs.own, number, 1);
  addProduct(pairs.products, Number(first), number);
}

export function addTotals(totals: Totals, more: Totals): void {
  more.forEach(({ measures, rents, landings, lengths }, index) => {
    const arm = armIn(totals, index);
    for (const [name, sums] of measures) addSums(sumsNamed(arm, name), sums);
    rents.forEach((sums, place) => addSums(rentSums(arm, place), sums));
    addCounts(arm.landings, landings);
    addCounts(arm.lengths, lengths);
  });
}

function addSums(sums: Sums, more: Sums): void {
  sums.games += more.games;
  sums.flags += more.flags;
  addSum(sums.values, more.values);
  addSum(sums.squares, more.squares);
  sums.pairs.games += more.pairs.games;
  for (const part of ["first", "own", "products"] as const) addSum(sums.pairs[part], more.pairs[part]);
}

function addCounts(counts: number[], more: readonly number[]): void {
  more.forEach((count, index) => addCount(counts, index, count));
}

function addCount(counts: number[], index: number, count: number): void {
  while (counts.length <= index) counts.push(0);
  counts[index] = (counts[index] ?? 0) + count;
}
