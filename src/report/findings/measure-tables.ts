// The measures of one rule set, or of two, with a row for each.
import type { Simulation } from "../../analysis/simulate.js";
import { changeCells } from "./comparison.js";
import { figure, interval } from "./figures.js";
import type { Section, Table } from "./findings.js";
import { decimalsFor, measureGroups, type NamedMeasure, USES_NOTE } from "./measures.js";

export function measureSections(simulation: Simulation): Record<"own" | "course" | "uses", Section[]> {
  const { own, course, edges, uses } = measureGroups(simulation);
  const section = (heading: string, measures: readonly NamedMeasure[], note?: string) =>
    measures.length > 0 ? [{ heading, note, table: tableOf(simulation, measures) }] : [];
  const notes = [...course, ...edges].flatMap(({ note }) => note ?? []);
  return {
    own: section("Your measures", own),
    course: section("How the game goes", [...course, ...edges], notes.join(" ")),
    uses: section("Plug-ins", uses, USES_NOTE),
  };
}

function tableOf({ arms: [first, second] }: Simulation, measures: readonly NamedMeasure[]): Table {
  const rows = measures.map(({ name, label }) => {
    const [before, after] = [first?.results.measures[name], second?.results.measures[name]];
    const decimals = decimalsFor([before, after]);
    const shown = (found: typeof before) => (found ? figure(found.value, decimals) : "-");
    const named = label === name ? name : `${label} (${name})`;
    return {
      label: (before ?? after)?.isShare ? `${named}, %` : named,
      cells: second
        ? [shown(before), shown(after), ...changeCells(second.differences?.measures[name], decimals)]
        : [figure(before?.games ?? 0), shown(before), before ? interval(before, decimals) : "-"],
    };
  });
  return {
    columns: ["Measure", ...(second ? ["Before", "After", "Change"] : ["Games", "Value"]), "95% interval"],
    rows,
  };
}
