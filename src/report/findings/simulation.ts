import type { SimulationFigures, SimulationResults } from "../../analysis/results.js";
import type { Simulation } from "../../analysis/simulate.js";
import type { StudyOutline } from "../../analysis/study.js";
import { armsFindings } from "./arms.js";
import { changesSection, STAR_LEGEND, comparedLandings, comparedTable } from "./comparison.js";
import { counted, figure, interval } from "./figures.js";
import { type Findings, landingsSection, type Line, placeRow, type Section, type Table } from "./findings.js";
import { measureSections } from "./measure-tables.js";

/** With this percentage of games capped, win rates say little. */
const OFTEN_CAPPED_PERCENT = 10;

export function simulationFindings(simulation: Simulation): Findings {
  const { study } = simulation;
  const findings = study.arms ? armsFindings(simulation) : findingsOfOneOrTwo(simulation);
  const stopped = study.until?.reached ? ` It stopped once ${goalOf(study.until)}.` : "";
  return { ...findings, subtitle: findings.subtitle + stopped, warning: warningOf(simulation) };
}

const goalOf = ({ measure, within }: NonNullable<StudyOutline["until"]>) => `${measure} was known to within ${within}`;

/** With so few rule sets there is room for every place and every deed. */
function findingsOfOneOrTwo(simulation: Simulation): Findings {
  const { study, games, comparison, throws } = simulation;
  const { rules, compare } = study;
  const tableOf = (subject: string, unit: string, lines: (figures: SimulationFigures) => Line[]): Table =>
    comparison
      ? comparedTable([subject, unit], lines(simulation), lines(comparison.results), lines(comparison.differences))
      : plainTable([subject, unit], lines(simulation));
  const sides: (readonly [typeof rules, SimulationResults])[] = [[rules, simulation]];
  if (compare && comparison) sides.push([compare, comparison.results]);
  const under = (name: string) => (compare ? ` under ${name}` : "");

  const byBot: Section = {
    heading: "Wins by bot",
    note: "A bot with several seats wins when any of them does. Nobody wins a shared or a capped game.",
    table: tableOf("Bot", "% of games", (figures) => [...botLines(figures), ...unwonLines(figures, study)]),
  };
  const bySeat: Section = {
    heading: study.players ? "Chances from this position" : "Wins by seat",
    note: study.players
      ? "Each game has fresh dice and decks. Nobody wins a shared or a capped game."
      : "Player 1 starts, unless the rules have a throw for it. The bots move one seat on with each game.",
    table: tableOf("Player", "% of games", (figures) => [...seatLines(figures, study), ...unwonLines(figures, study)]),
  };
  const medians = sides.map(([{ name }, { medianRounds }]) => `${medianRounds ?? "at the cap"}${under(name)}`);
  const isOftenCapped = sides.some(([, { cappedPercent }]) => cappedPercent.value >= OFTEN_CAPPED_PERCENT);
  const advice = isOftenCapped
    ? " It might have ended with a higher --max-rounds. To have such games won on worth, set roundLimit in the rules."
    : "";
  const length: Section = {
    heading: "Length of a game",
    note: `Median rounds: ${medians.join(", ")}. A capped game counts as ${counted(study.maxRounds, "round")}.${advice}`,
    picture: { kind: "histogram", games, series: sides.map(([{ name }, { lengths }]) => ({ name, lengths })) },
    table: withoutBars(tableOf("In a game", "Mean", (figures) => lengthLines(figures, study))),
  };
  const rent: Section = {
    heading: "Rent earned",
    note: `The rent paid on each deed in a game, in ${rules.currency}, whoever owned it.`,
    table: tableOf("Deed", "Mean", ({ deeds }) =>
      deeds.map((deed) => ({
        ...placeRow(rules, deed),
        label: `${deed.name} (${deed.place})`,
        estimate: deed.rentPerGame,
      })),
    ),
  };
  const landings =
    compare && comparison
      ? comparedLandings([rules, simulation.landings], [compare, comparison.results.landings])
      : [landingsSection(rules, simulation.landings, 2)];

  const { own, course, uses } = measureSections(simulation);
  const hasRivals = !study.players && simulation.bots.length > 1;
  const thrown = throws + (comparison?.results.throws ?? 0);
  const key = compare
    ? ` Before is ${rules.name}, and after is ${compare.name}, with the same seeds. ${STAR_LEGEND}`
    : "";
  return {
    title: compare ? `Comparison: ${rules.name} and ${compare.name}` : `Simulation: ${rules.name}`,
    subtitle: `${counted(games, compare ? "paired game" : "game")} between ${study.bots.join(", ")}; seed ${study.seed}; ${counted(thrown, "throw")}.${key}`,
    sections: [
      ...(study.changes ? [changesSection(study.changes)] : []),
      ...own,
      ...(hasRivals ? [byBot] : []),
      bySeat,
      length,
      ...course,
      ...uses,
      ...landings,
      rent,
    ],
  };
}

function warningOf({ partial, shard, games, study }: Simulation): string | undefined {
  const part = `${figure(games)} of the study's ${counted(study.games, "game")}`;
  if (partial) return `Partial results: interrupted after ${part}.`;
  if (study.until?.reached === false) {
    return `The study came to its most, ${counted(games, "game")}, before ${goalOf(study.until)}. Raise --games.`;
  }
  return shard && shard.count > 1 ? `Shard ${shard.index} of ${shard.count}: ${part}.` : undefined;
}

function botLines({ bots }: SimulationFigures): Line[] {
  return bots.map(({ name, seats, winPercent }) => ({
    label: seats > 1 ? `${name} (${seats} seats)` : name,
    estimate: winPercent,
  }));
}

function seatLines({ seats }: SimulationFigures, { players, bots }: StudyOutline): Line[] {
  return seats.map(({ seat, name, winPercent }) => ({
    label: players ? `${name} (${bots[seat] ?? ""})` : name,
    estimate: winPercent,
  }));
}

function unwonLines({ sharedPercent, cappedPercent }: SimulationFigures, { maxRounds }: StudyOutline): Line[] {
  return [
    { label: "Shared win", estimate: sharedPercent },
    { label: `Capped at ${counted(maxRounds, "round")}`, estimate: cappedPercent },
  ];
}

function lengthLines(figures: SimulationFigures, { rules }: StudyOutline): Line[] {
  return [
    { label: "Rounds", estimate: figures.roundsPerGame },
    { label: "Throws", estimate: figures.throwsPerGame },
    { label: `Rent, in ${rules.currency}`, estimate: figures.rentPerGame },
  ];
}

function plainTable(columns: readonly string[], lines: readonly Line[]): Table {
  return {
    columns: [...columns, "95% interval"],
    rows: lines.map(({ estimate, ...row }) => ({
      ...row,
      cells: [figure(estimate.value, 1), interval(estimate, 1)],
      bar: estimate,
    })),
  };
}

/** For rows whose units differ. */
function withoutBars({ columns, rows }: Table): Table {
  return { columns, rows: rows.map(({ label, cells }) => ({ label, cells })) };
}
