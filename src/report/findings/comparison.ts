import type { Landing, RulesOutline } from "../../analysis/outline.js";
import type { Estimate } from "../../analysis/statistics.js";
import type { RuleChanges } from "../../analysis/study.js";
import { figure, interval } from "./figures.js";
import { landingsSection, type Line, placeRow, type Section, type Table } from "./findings.js";

/** With more options changed than this, the two rule sets probably start from different presets. */
const MANY_OPTIONS = 10;

export function changesSection({ options, board, decks, code }: RuleChanges): Section {
  const notes = [
    board && "The boards differ.",
    decks && "The decks differ.",
    code && "What a variant's code changes is not listed.",
    options.length === 0 && "No option differs.",
    options.length > MANY_OPTIONS && 'A rules file with no "extends" starts from course.',
  ].filter(Boolean);
  const rows = options.map(({ name, before, after }) => ({ label: name, cells: [before, after].map(String) }));
  return {
    heading: "What differs",
    note: notes.join(" "),
    table: rows.length > 0 ? { columns: ["Option", "Before", "After"], rows } : undefined,
  };
}

export const STAR_LEGEND = "A * marks a change whose interval leaves out 0.";

const excludesZero = ({ low, high }: Estimate) => (low ?? 0) > 0 || (high ?? 0) < 0;

/** A change and its interval. There is none where either side lacks the figure. */
export function changeCells(change: Estimate | null | undefined, decimals: number): string[] {
  if (!change) return ["-", "-"];
  return [
    `${excludesZero(change) ? "* " : ""}${figure(change.value, decimals, true)}`,
    interval(change, decimals, true),
  ];
}

export function comparedTable(
  [subject, unit]: readonly [string, string],
  before: Line[],
  after: Line[],
  changes: Line[],
): Table {
  const valueIn = (lines: Line[], label: string) => lines.find((line) => line.label === label)?.estimate.value ?? 0;
  return {
    columns: [`${subject} (${unit.toLowerCase()})`, "Before", "After", "Change", "95% interval"],
    rows: changes.map(({ estimate, ...row }) => ({
      ...row,
      cells: [...[before, after].map((lines) => figure(valueIn(lines, row.label), 1)), ...changeCells(estimate, 1)],
      bar: estimate,
    })),
  };
}

type Landings = readonly [RulesOutline, readonly Landing[]];

/** One table where the boards have the same places, and otherwise one for each. */
export function comparedLandings([rules, before]: Landings, [compare, after]: Landings): Section[] {
  if (before.length !== after.length || before.some(({ name }, index) => name !== after[index]?.name)) {
    return [
      { ...landingsSection(rules, before, 2), heading: `Landings under ${rules.name}` },
      { ...landingsSection(compare, after, 2), heading: `Landings under ${compare.name}` },
    ];
  }
  const rows = after.map((landing, index) => {
    const earlier = before[index]?.percent ?? 0;
    const value = landing.percent - earlier;
    return {
      ...placeRow(compare, landing),
      cells: [figure(earlier, 2), figure(landing.percent, 2), figure(value, 2, true)],
      bar: { value, low: null, high: null },
    };
  });
  return [
    {
      heading: "Landings",
      note: "Where throws end, once any cards are played out. A small change may be chance: odds gives exact figures.",
      table: { columns: ["Place (% of throws)", "Before", "After", "Change"], rows },
      picture: { kind: "heatMap", rules: compare, landings: after, title: `Most landed on under ${compare.name}` },
    },
  ];
}
