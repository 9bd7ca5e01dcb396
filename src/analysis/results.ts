import type { Seat } from "../engine/state.js";
import { type Landing, landingsOf, type RulesOutline } from "./outline.js";
import { changeInPercent, type Estimate, meanOf, percentOf } from "./statistics.js";
import type { StudyOutline } from "./study.js";
import { type Measure, type Side, totalAt, type Totals } from "./totals.js";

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

type Estimator = (measure: Measure, index?: number) => Estimate;

export function resultsOf(study: StudyOutline, side: Side, totals: Totals, games: number): SimulationResults {
  const rules = study[side] ?? study.rules;
  const percent: Estimator = (measure, index) => percentOf(Number(totalAt(totals, `${side}.${measure}`, index)), games);
  const mean: Estimator = (measure, index) =>
    meanOf(totalAt(totals, `${side}.${measure}`, index), totalAt(totals, `${side}.${measure}.squares`, index), games);
  const throws = Number(totalAt(totals, `${side}.throws`));
  const lengths = (totals[`${side}.lengths`] ?? []).map(Number);
  let ended = 0;
  const median = lengths.findIndex((count) => (ended += count) > games / 2);
  return {
    throws,
    ...figuresOf(study, [rules], percent, mean),
    medianRounds: median < 0 ? null : median,
    lengths,
    landings: landingsOf(rules, (index) => Number(totalAt(totals, `${side}.landings`, index)) / (throws || 1)),
  };
}

/** The compared rules less the study's own. The two games of a seed are a pair, and the intervals allow for that. */
export function differencesOf(study: StudyOutline, totals: Totals, games: number): SimulationFigures {
  const net = (measure: Measure, index?: number) =>
    totalAt(totals, `compare.${measure}`, index) - totalAt(totals, `rules.${measure}`, index);
  const squares = (measure: Measure, index?: number) => totalAt(totals, `change.${measure}.squares`, index);
  return figuresOf(
    study,
    [study.rules, study.compare ?? study.rules],
    (measure, index) => changeInPercent(Number(net(measure, index)), Number(squares(measure, index)), games),
    (measure, index) => meanOf(net(measure, index), squares(measure, index), games),
  );
}

const DEED_KINDS: readonly string[] = ["street", "railroad", "utility"];

function figuresOf(
  { bots, players }: StudyOutline,
  ruleSets: readonly [RulesOutline, ...RulesOutline[]],
  percent: Estimator,
  mean: Estimator,
): SimulationFigures {
  const isDeed = (index: number, name: string) =>
    ruleSets.every(({ board }) => board[index]?.name === name && DEED_KINDS.includes(board[index].kind));
  return {
    bots: [...new Set(bots)].map((name, index) => ({
      name,
      seats: bots.filter((other) => other === name).length,
      winPercent: percent("botWins", index),
    })),
    seats: bots.map((_, seat) => ({
      seat,
      name: players?.[seat] ?? `Player ${seat + 1}`,
      winPercent: percent("seatWins", seat),
    })),
    sharedPercent: percent("shared"),
    cappedPercent: percent("capped"),
    roundsPerGame: mean("rounds"),
    throwsPerGame: mean("throws"),
    rentPerGame: mean("rent"),
    deeds: ruleSets[0].board.flatMap(({ place, name }, index) =>
      isDeed(index, name) ? [{ place, name, rentPerGame: mean("deedRent", index) }] : [],
    ),
  };
}
