import type { Landing, RulesOutline } from "../../analysis/outline.js";
import type { Estimate } from "../../analysis/statistics.js";
import { shadesOf } from "../../table/group-colours.js";
import { figure } from "./figures.js";

/** What a command found, worded once for the terminal and the page. All its text is plain, and may be a user's. */
export interface Findings {
  readonly title: string;
  readonly subtitle: string;
  /** Why these are not the whole results. */
  readonly warning?: string;
  readonly sections: readonly Section[];
}

export interface Section {
  readonly heading: string;
  readonly note?: string;
  /** Only the page draws it. */
  readonly picture?: HeatMap | Histogram | Curves;
  readonly table?: Table;
}

export interface Table {
  /** The first is over the labels. */
  readonly columns: readonly string[];
  readonly rows: readonly Row[];
}

export interface Row {
  readonly label: string;
  readonly cells: readonly string[];
  /** The street group whose colour goes beside the label. */
  readonly group?: string | undefined;
  /** That colour, if the rules or the group's name tell it. */
  readonly colour?: string | undefined;
  /** Drawn on one scale with the others of its table. */
  readonly bar?: Estimate;
  /** How strongly the page tints each cell, from 0 to 1. */
  readonly heat?: readonly (number | undefined)[];
}

/** A row yet to be worded. */
export type Line = Omit<Row, "cells"> & { readonly estimate: Estimate };

export interface HeatMap {
  readonly kind: "heatMap";
  readonly title: string;
  readonly rules: RulesOutline;
  readonly landings: readonly Landing[];
}

export interface Histogram {
  readonly kind: "histogram";
  /** For each rule set, the games that ended in each round, out of `games`. */
  readonly series: readonly { readonly name: string; readonly lengths: readonly number[] }[];
  readonly games: number;
}

/** One measure in each arm. */
export interface Curves {
  readonly kind: "curves";
  readonly measure: string;
  /** What follows a figure, as "%". */
  readonly unit: string;
  /** What is swept along the bottom. Without a sweep, the arms' names are there. */
  readonly across: string | undefined;
  readonly lines: readonly {
    readonly name: string;
    readonly points: readonly { readonly at: string | number | boolean; readonly estimate: Estimate }[];
  }[];
}

/** The label of a row about a place. */
export function placeRow(
  { board, colours }: RulesOutline,
  { place, name }: Omit<Landing, "percent">,
): Omit<Row, "cells"> {
  const spot = board.find((other) => other.place === place);
  if (spot?.kind !== "street") return { label: name };
  return { label: name, group: spot.group, colour: shadesOf(spot.group, colours)?.full };
}

export function landingsSection(rules: RulesOutline, landings: readonly Landing[], decimals: number): Section {
  const rows = landings.map((landing) => ({
    ...placeRow(rules, landing),
    cells: [String(landing.place), figure(landing.percent, decimals)],
    bar: { value: landing.percent, low: null, high: null },
  }));
  return {
    heading: "Landings",
    note: "Where throws end, once any cards are played out.",
    picture: { kind: "heatMap", title: "Most landed on", rules, landings },
    table: { columns: ["Place", "No.", "% of throws"], rows },
  };
}
