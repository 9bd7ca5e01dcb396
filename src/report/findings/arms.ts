// A sweep, or several comparisons: a section for each measure, with a row for each arm.
import { armsOf } from "../../analysis/outline.js";
import type { Arm } from "../../analysis/results.js";
import type { Simulation } from "../../analysis/simulate.js";
import type { StudyOutline } from "../../analysis/study.js";
import { settingsText } from "../../analysis/sweep.js";
import { changeCells, changesSection, STAR_LEGEND } from "./comparison.js";
import { counted, figure, interval } from "./figures.js";
import type { Curves, Findings, Section } from "./findings.js";
import { decimalsFor, measureGroups, type NamedMeasure, USES_NOTE } from "./measures.js";

export function armsFindings(simulation: Simulation): Omit<Findings, "warning"> {
  const { study, games, arms } = simulation;
  const outlines = armsOf(study);
  const swept = Object.keys(arms[0]?.settings ?? {});
  const ruleSets = [...new Set(outlines.map(({ rules }) => rules.name))].join(", ");
  const { own, length, course, wins, edges, uses } = measureGroups(simulation);
  const happens = ({ name }: NamedMeasure) => arms.some(({ results }) => results.measures[name]?.value !== 0);
  const wholePlugins = uses.filter(({ name }) => name.split(".").length === 2);
  const measures = [
    ...own,
    ...wins,
    ...length.filter(happens),
    ...course,
    ...edges,
    ...wholePlugins.map((measure) => ({ ...measure, note: USES_NOTE })),
    ...uses.filter((measure) => !wholePlugins.includes(measure) && happens(measure)),
  ];
  // What a sweep changes is in each arm's name.
  const differing = outlines.flatMap(({ name, settings, changes }) =>
    changes && settingsText(settings) === settingsText(arms[0]?.settings ?? {})
      ? { ...changesSection(changes), heading: `What differs in ${name}` }
      : [],
  );
  const thrown = arms.reduce((sum, { results }) => sum + results.throws, 0);
  const together = arms.length > 2 ? `, and its interval allows for ${counted(arms.length - 1, "comparison")}` : "";
  const key = arms.length > 1 ? ` A change is from ${arms[0]?.name ?? ""}${together}. ${STAR_LEGEND}` : "";
  return {
    title: swept.length > 0 ? `Sweep of ${swept.join(" and ")}: ${ruleSets}` : `Comparison: ${ruleSets}`,
    subtitle: `${counted(games, "game")} in each of ${counted(arms.length, "arm")}, with the same seeds, between ${study.bots.join(", ")}; seed ${study.seed}; ${counted(thrown, "throw")}.${key}`,
    sections: [...differing, ...measures.map((measure) => sectionOf(measure, simulation))],
  };
}

function sectionOf(measure: NamedMeasure, { arms, games, study }: Simulation): Section {
  const { name, label, unit, note } = measure;
  const heading = label.toLowerCase() === name.toLowerCase() ? label : `${label} (${name})`;
  const found = arms.map(({ results }) => results.measures[name]);
  if (!found.some(Boolean)) return { heading, note: "No game gave this a value." };
  const decimals = decimalsFor(found);
  const isShare = found.some((each) => each?.isShare);
  const leavesOut = found.some((each) => each && each.games < games);
  const picture = curvesOf(arms, study, name, isShare && !unit ? "%" : "");
  const rows = arms.map(({ name: arm, differences }, index) => {
    const [own, change] = [found[index], differences?.measures[name]];
    return {
      label: arm,
      cells: [
        ...(leavesOut ? [figure(own?.games ?? 0)] : []),
        ...(own ? [figure(own.value, decimals), interval(own, decimals)] : ["-", "-"]),
        ...(differences ? changeCells(change, decimals) : ["", ""]),
      ],
    };
  });
  const figures = [unit ?? (isShare ? "% of games" : "Mean"), "95% interval", "Change", "Its interval"];
  return { heading, note, picture, table: { columns: ["Arm", ...(leavesOut ? ["Games"] : []), ...figures], rows } };
}

/** The swept thing with the most values goes along the bottom, and there is a line for each combination of the rest. */
function curvesOf(arms: readonly Arm[], study: StudyOutline, measure: string, unit: string): Curves {
  const outlines = armsOf(study);
  const valuesOf = (name: string) => new Set(arms.map(({ settings }) => settings[name])).size;
  const [across] = Object.keys(arms[0]?.settings ?? {}).sort((one, other) => valuesOf(other) - valuesOf(one));
  const hasRivals = outlines.some(({ rules }) => rules.name !== study.rules.name);
  const lines = new Map<string, Curves["lines"][number]["points"][number][]>();
  arms.forEach(({ name, settings, results }, index) => {
    const others = Object.fromEntries(Object.entries(settings).filter(([swept]) => swept !== across));
    const ruleSet = hasRivals && across !== undefined ? outlines[index]?.rules.name : "";
    const line = `${ruleSet ?? ""} ${settingsText(others)}`.trim();
    const at = across === undefined ? name : (settings[across] ?? name);
    const estimate = results.measures[measure];
    lines.set(line, [...(lines.get(line) ?? []), ...(estimate ? [{ at, estimate }] : [])]);
  });
  return { kind: "curves", measure, unit, across, lines: [...lines].map(([name, points]) => ({ name, points })) };
}
