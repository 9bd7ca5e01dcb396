import { playGames } from "./play-study.js";
import { differencesOf, type Figures, type Results, resultsOf } from "./results.js";
import { type Plan, planOf, type Study, type StudyOutline } from "./study.js";
import { storeTotals, type Totals } from "./totals.js";

export const FORMAT = "monopoly-accept/simulation";
export const VERSION = 1;

/** A study's results, as plain JSON. It is what `simulate --json` prints. */
export interface Simulation extends Results {
  readonly format: typeof FORMAT;
  readonly version: number;
  /** The run was interrupted, and played only the first of its games. */
  readonly partial: boolean;
  readonly shard: NonNullable<Study["shard"]> | null;
  /** How many games these results are from, and the first of them, counted from 0. */
  readonly games: number;
  readonly firstGame: number;
  /** The results under `compare`, and by how much they exceed those under `rules`. */
  readonly comparison: { readonly results: Results; readonly differences: Figures } | null;
  readonly study: StudyOutline;
  /** Exact sums, which only `mergeSimulations` reads. */
  readonly totals: Readonly<Record<string, string>>;
}

/**
 * Plays a study on this thread. To use more, give each a `shard`, and merge what they return.
 *
 * @throws {@link InputError} if the study is bad.
 * @throws {@link BotError} if a bot throws, moves illegally or never ends its turn.
 */
export function simulate(study: Study = {}): Simulation {
  const plan = planOf(study);
  return simulationOf(plan, playGames(plan, plan.first, plan.end), plan.end - plan.first);
}

export function simulationOf(
  { outline: study, shard, first, end }: Pick<Plan, "outline" | "shard" | "first" | "end">,
  totals: Totals,
  games: number,
): Simulation {
  return {
    format: FORMAT,
    version: VERSION,
    partial: first + games < end,
    shard: shard ?? null,
    games,
    firstGame: first,
    ...resultsOf(study, "rules", totals, games),
    comparison: study.compare && {
      results: resultsOf(study, "compare", totals, games),
      differences: differencesOf(study, totals, games),
    },
    study,
    totals: storeTotals(totals),
  };
}
