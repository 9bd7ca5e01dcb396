/** What is measured in each game. Each is a list: one figure, or one for each seat, bot or place. */
export const MEASURES = ["seatWins", "botWins", "shared", "capped", "rounds", "throws", "rent", "deedRent"] as const;

export type Measure = (typeof MEASURES)[number];

/** How one game came out, in whole numbers. */
export interface Score extends Readonly<Record<Measure, readonly number[]>> {
  readonly landings: readonly number[];
}

/** The rule set of a study, or the one that it is compared with. */
export type Side = "rules" | "compare";

type Series =
  | `${Side}.${Measure | `${Measure}.squares` | "landings" | "lengths"}`
  /** The squares of the differences between the two games of each pair. */
  | `change.${Measure}.squares`;

/**
 * Sums over games. They are exact however large they grow, so the order in which games, batches and shards are added
 * cannot show in a result. A series or an entry that is absent is 0.
 */
export type Totals = Partial<Record<Series, bigint[]>>;

export function totalAt(totals: Totals, series: Series, index = 0): bigint {
  return totals[series]?.[index] ?? 0n;
}

export function sumOf(totals: Totals, series: Series): bigint {
  return (totals[series] ?? []).reduce((sum, total) => sum + total, 0n);
}

/** Adds a game, or under `compare` a pair of games with one seed. */
export function addGame(totals: Totals, score: Score, compared?: Score): void {
  addScore(totals, "rules", score);
  if (!compared) return;
  addScore(totals, "compare", compared);
  for (const measure of MEASURES) {
    const squares = (totals[`change.${measure}.squares`] ??= []);
    score[measure].forEach((value, index) =>
      add(squares, index, BigInt((compared[measure][index] ?? 0) - value) ** 2n),
    );
  }
}

function addScore(totals: Totals, side: Side, score: Score): void {
  for (const measure of MEASURES) {
    const sums = (totals[`${side}.${measure}`] ??= []);
    const squares = (totals[`${side}.${measure}.squares`] ??= []);
    score[measure].forEach((value, index) => {
      const exact = BigInt(value);
      add(sums, index, exact);
      add(squares, index, exact * exact);
    });
  }
  const landings = (totals[`${side}.landings`] ??= []);
  score.landings.forEach((count, place) => add(landings, place, BigInt(count)));
  const lengths = (totals[`${side}.lengths`] ??= []);
  if (score.capped[0] === 0) add(lengths, score.rounds[0] ?? 0, 1n);
}

export function addTotals(totals: Totals, more: Totals): void {
  for (const [series, values] of Object.entries(more)) {
    const sums = (totals[series as Series] ??= []);
    values.forEach((value, index) => add(sums, index, value));
  }
}

function add(sums: bigint[], index: number, amount: bigint): void {
  while (sums.length <= index) sums.push(0n);
  if (amount !== 0n) sums[index] = (sums[index] ?? 0n) + amount;
}

/** Each series as text, since a JSON number is not exact beyond 2^53. */
export function storeTotals(totals: Totals): Record<string, string> {
  const stored = Object.entries(totals).map(([series, values]) => [series, values.join(" ")] as const);
  return Object.fromEntries(stored.sort(([one], [other]) => (one < other ? -1 : 1)));
}

export function restoreTotals(stored: Readonly<Record<string, string>>): Totals {
  return Object.fromEntries(
    Object.entries(stored).map(([series, text]) => [series, (text.match(/\d+/g) ?? []).map(BigInt)]),
  );
}
