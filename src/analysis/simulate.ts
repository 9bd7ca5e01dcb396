import { type Plan, planOf } from "./plan.js";
import { playGames } from "./play-study.js";
import { differencesOf, type SimulationFigures, type SimulationResults, resultsOf } from "./results.js";
import type { Shard, Study, StudyOutline } from "./study.js";
import { storeTotals, type Totals } from "./totals.js";

export const FORMAT = "monopoly-accept/simulation";
export const VERSION = 1;

/** A study's results, as plain JSON. It is what `simulate --json` prints. */
export interface Simulation extends SimulationResults {
  readonly format: "monopoly-accept/simulation";
  /** The version of this format. */
  readonly version: number;
  /** The run was interrupted, and played only the first of its games. */
  readonly partial: boolean;
  /** The part of the study that was played, or `null` if it was not shared out. */
  readonly shard: Shard | null;
  /** How many games these results are from. */
  readonly games: number;
  /** The first of them among the study's games, counted from 0. */
  readonly firstGame: number;
  /** The results under `compare`, and by how much they exceed those under `rules`. */
  readonly comparison: { readonly results: SimulationResults; readonly differences: SimulationFigures } | null;
  /** What was asked for. */
  readonly study: StudyOutline;
  /** Exact sums, which only `mergeSimulations` reads. Their names and form may change with `version`. */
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
