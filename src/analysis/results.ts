import { missing } from "../engine/core/lookup.js";
import type { Seat } from "../engine/state.js";
import { differenceOf, estimateOf } from "./estimates.js";
import { botWins, builtInMeasures, seatEdge, seatWins } from "./measures.js";
import { armsOf, type Landing, landingsOf, type RulesOutline } from "./outline.js";
import type { Estimate } from "./statistics.js";
import type { ArmOutline, StudyOutline } from "./study.js";
import { armIn, type ArmTotals, type Sums, type Totals } from "./totals.js";

/**
 * What a study measures, or by how much that changes between two rule sets. Each game is won by one player, shared,
 * or capped, so `seats`, `sharedPercent` and `cappedPercent` add up to 100, and so do `bots` with those two.
 */
export interface SimulationFigures {
  /** A bot wins a game when any of its `seats` does. */
  readonly bots: readonly { readonly name: string; readonly seats: number; readonly winPercent: Estimate }[];
  /** The wins of each seat, whichever bot sat there. */
  readonly seats: readonly { readonly seat: Seat; readonly name: string; readonly winPercent: Estimate }[];
  /** Games that ended at a limit of the rules, with players of equal worth. */
  readonly sharedPercent: Estimate;
  /** Games that were stopped at `maxRounds`. */
  readonly cappedPercent: Estimate;
  /** A capped game counts as `maxRounds` long. */
  readonly roundsPerGame: Estimate;
  /** Throws to move or to leave jail, by all players. */
  readonly throwsPerGame: Estimate;
  /** The rent paid on all deeds. What a bankrupt hands over instead is left out. */
  readonly rentPerGame: Estimate;
  /** The rent paid on each. Among differences, only those that both boards have at the same place under the same name. */
  readonly deeds: readonly { readonly place: number; readonly name: string; readonly rentPerGame: Estimate }[];
}

/** How the games under one rule set came out. */
export interface SimulationResults extends SimulationFigures {
  /** All throws to move or to leave jail, in all games under this rule set. */
  readonly throws: number;
  /** `null` if half of the games or more were capped. */
  readonly medianRounds: number | null;
  /** At each index, how many games ended in that round. */
  readonly lengths: readonly number[];
  /** Where those throws ended: each place in the order of play from Go, and last the jail. */
  readonly landings: readonly Landing[];
}

/** A measure's mean, or its share of games, with its interval. */
export interface Measurement extends Estimate {
  /** How many games gave it a value. For a difference, the fewer of the two arms'. */
  readonly games: number;
  /** Its values were `true` and `false`, and this is in percent. */
  readonly isShare: boolean;
}

/** One of the rule sets that a study played on the same seeds, and how its games came out. */
export interface Arm extends Pick<ArmOutline, "name" | "settings"> {
  /** `measures` has every measure by its name, with `null` for one that no game gave a value. */
  readonly results: SimulationResults & { readonly measures: Readonly<Record<string, Measurement | null>> };
  /** Its results less the first arm's. The intervals of one figure hold for all the arms together, 95 times in 100. */
  readonly differences: (SimulationFigures & Pick<Arm["results"], "measures">) | null;
}

/** Gives a figure from the sums that `pick` finds in an arm's totals. */
type Estimator = (pick: (totals: ArmTotals) => Sums | undefined) => Measurement | null;

export function resultsOfArms(study: StudyOutline, totals: Totals, games: number): Arm[] {
  const arms = armsOf(study);
  const first = armIn(totals, 0);
  return arms.map(({ name, settings, rules }, index) => {
    const own = armIn(totals, index);
    const names = namesIn(own, study);
    const throws = own.landings.reduce((sum, count) => sum + count, 0);
    let ended = 0;
    const median = own.lengths.findIndex((count) => (ended += count) > games / 2);
    const figures = figuresOf(study, [rules], names, (pick) => estimateOf(pick(own)));
    const results = {
      throws,
      ...figures,
      measures: withEdges(figures.measures, study),
      medianRounds: median < 0 ? null : median,
      lengths: own.lengths,
      landings: landingsOf(rules, (place) => (own.landings[place] ?? 0) / (throws || 1)),
    };
    const change: Estimator = (pick) => differenceOf(pick(first), pick(own), arms.length - 1);
    const differences = index === 0 ? null : figuresOf(study, [study.rules, rules], names, change);
    return { name, settings, results, differences };
  });
}

/** A seat's share of the wins becomes its edge. A difference between two arms is the same for either. */
function withEdges(measures: Arm["results"]["measures"], { bots }: StudyOutline): Arm["results"]["measures"] {
  const less = (percent: number | null) => (percent ?? 0) - 100 / bots.length;
  const edges = bots.flatMap((_, seat) => {
    const share = measures[seatEdge(seat)];
    if (!share) return [];
    return [
      [seatEdge(seat), { ...share, value: less(share.value), low: less(share.low), high: less(share.high) }] as const,
    ];
  });
  return { ...measures, ...Object.fromEntries(edges) };
}

/** The order must not depend on which game or shard was the first to give a name. */
function namesIn({ measures }: ArmTotals, study: StudyOutline): string[] {
  const builtIn = builtInMeasures(study).flatMap(([name]) => (measures.has(name) ? name : []));
  return [...new Set([...builtIn, ...[...measures.keys()].sort()])];
}

const DEED_KINDS: readonly string[] = ["street", "railroad", "utility"];

function figuresOf(
  { bots, players }: StudyOutline,
  ruleSets: readonly [RulesOutline, ...RulesOutline[]],
  names: readonly string[],
  estimate: Estimator,
): NonNullable<Arm["differences"]> {
  const measures = Object.fromEntries(names.map((name) => [name, estimate((totals) => totals.measures.get(name))]));
  const bare = (found: Measurement | null | undefined): Estimate => {
    const { value, low, high } = found ?? missing("measure");
    return { value, low, high };
  };
  const isDeed = (index: number, name: string) =>
    ruleSets.every(({ board }) => board[index]?.name === name && DEED_KINDS.includes(board[index].kind));
  return {
    bots: [...new Set(bots)].map((name) => ({
      name,
      seats: bots.filter((other) => other === name).length,
      winPercent: bare(measures[botWins(name)]),
    })),
    seats: bots.map((_, seat) => ({
      seat,
      name: players?.[seat] ?? `Player ${seat + 1}`,
      winPercent: bare(measures[seatWins(seat)]),
    })),
    sharedPercent: bare(measures.shared),
    cappedPercent: bare(measures.capped),
    roundsPerGame: bare(measures.rounds),
    throwsPerGame: bare(measures.throws),
    rentPerGame: bare(measures.rent),
    deeds: ruleSets[0].board.flatMap(({ place, name }, index) =>
      isDeed(index, name) ? [{ place, name, rentPerGame: bare(estimate(({ rents }) => rents[index])) }] : [],
    ),
    measures,
  };
}
