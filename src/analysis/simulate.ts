import { missing } from "../engine/core/lookup.js";
import { isEqual } from "../kit/json.js";
import { armsOf } from "./outline.js";
import { type Plan, planOf } from "./plan.js";
import { gamesOf } from "./play-study.js";
import { type Arm, resultsOfArms, type SimulationFigures, type SimulationResults } from "./results.js";
import { storeTotals } from "./stored-totals.js";
import type { Shard, Study, StudyOutline } from "./study.js";
import { addTotals, type Totals } from "./totals.js";
import { isNarrow, nextLook } from "./until.js";

export const FORMAT = "monopoly-accept/simulation";
export const VERSION = 1;

/** A study's results, as plain JSON. It is what `simulate --json` prints. Its own figures are the first arm's. */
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
  /** Every measure by its name, with `null` for one that no game gave a value. */
  readonly measures: Arm["results"]["measures"];
  /** Each rule set that was played: `rules` and then any that are compared, under each combination of swept values. */
  readonly arms: readonly Arm[];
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
 * @throws An error named `MeasureError`, with the game's `seed`, if a measure throws or gives what is not a value.
 */
export function simulate(study: Study = {}): Simulation {
  const plan = planOf(study);
  const play = gamesOf(plan);
  const totals: Totals = [];
  let played = plan.first;
  do {
    const first = played;
    played = nextLook(plan, first);
    addTotals(totals, play(first, played));
  } while (played < plan.end && !isNarrow(plan, totals, played));
  return simulationOf(finished(plan, totals, played), totals, played - plan.first);
}

type Played = Pick<Plan, "outline" | "shard" | "first" | "end">;

/** A study that `until` has stopped is the study of that many games, and is whole. */
export function finished(plan: Plan, totals: Totals, played: number): Played {
  const { outline } = plan;
  if (!outline.until || !isNarrow(plan, totals, played)) return plan;
  return { ...plan, end: played, outline: { ...outline, games: played, until: { ...outline.until, reached: true } } };
}

export function simulationOf({ outline: study, shard, first, end }: Played, totals: Totals, games: number): Simulation {
  const arms = resultsOfArms(study, totals, games);
  const comparedAt = armsOf(study).findLastIndex(({ settings }) => isEqual(settings, arms[0]?.settings));
  const { results, differences } = arms[comparedAt] ?? missing("arm");
  return {
    format: FORMAT,
    version: VERSION,
    partial: first + games < end,
    shard: shard ?? null,
    games,
    firstGame: first,
    ...(arms[0] ?? missing("arm")).results,
    comparison: differences && { results, differences },
    arms,
    study,
    totals: storeTotals(totals, study),
  };
}
