import type { BotName } from "../../bots/index.js";
import type { RulesSource, Throw } from "../../index.js";
import { createTable, loadTable, type Table } from "../../table/index.js";
import { keep, onKeptElsewhere, recall } from "../storage.js";

export interface Entrant {
  readonly name: string;
  readonly bot: BotName | null;
}

const random = () => crypto.getRandomValues(new Uint32Array(1))[0] ?? 0;
/** For a save from a table whose dice were thrown by hand. */
const throwDice = (): Throw => [1 + (random() % 6), 1 + (random() % 6)];

export function newTable(entrants: readonly Entrant[], rules: RulesSource): Table {
  const players = entrants.map(({ name }) => ({ name: name.trim() }));
  return createTable({ players, rules, seed: random() }, { pace: "stepped", bots: entrants.map(({ bot }) => bot) });
}

export function savedTable(text: string): Table {
  return loadTable(text, { pace: "stepped", throwDice });
}

export function keepTable(table: Table): boolean {
  return keep("table", table.save());
}

/** The text of the game that this browser keeps. */
export function keptGame(): string | undefined {
  return recall("table");
}

export function onPlayedElsewhere(listener: () => void): () => void {
  return onKeptElsewhere("table", listener);
}
