import type { PluginNames } from "../engine/plugins/definition.js";
import type { Bundle, ExtraBuilding, PluginItem, Seat, Throw } from "../engine/state.js";
import type { DeckName } from "../rules/cards.js";
import { linesOf, type Problem } from "../rules/input-error.js";
import type { PluginTextKind } from "./plugin-wording.js";

/** How one game's players, places, cards and sums are written. */
export interface Names extends PluginNames {
  readonly card: (deck: DeckName, card: number) => string;
  /** One of the options of the card that gives a choice. */
  readonly cardOption: (deck: DeckName, card: number, option: number) => string;
  /** A plug-in's own text for something of its own. */
  readonly plugin: (text: PluginTextKind, item: PluginItem, about?: Seat | readonly Seat[]) => string;
}

/** One side of a trade as a list, which is empty if that side is. */
export function listBundle(bundle: Bundle, names: Names, jailCard: (deck: DeckName) => string): string {
  const { cash, deeds, jailCards, goods = [] } = bundle;
  const extras = goods.map((good) => names.plugin("good", good));
  return names.list([
    ...deeds.map(names.place),
    ...jailCards.map(jailCard),
    ...(cash > 0 ? [names.sum(cash)] : []),
    ...extras,
  ]);
}

/** A plug-in's building, as "a skyscraper". */
export function extraName({ plugin, name }: ExtraBuilding, names: Names): string {
  return names.plugin("building", { plugin, name, data: null });
}

/** The dice that were thrown: a game of one die tells the second as 0. */
export function listDice([first, second]: Throw, and: string): string {
  return second === 0 ? String(first) : `${first} ${and} ${second}`;
}

/** Options go by the names and values that a rules file gives them, in every language. */
export function listOptions(options: object): string {
  return Object.entries(options)
    .map(([option, value]) => `${option} = ${String(value)}`)
    .join(", ");
}

/** Problems are for whoever wrote the rules, and stay in English. */
export function listProblems(problems: readonly Problem[]): string {
  return linesOf(problems).join("; ");
}
