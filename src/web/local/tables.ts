import { type BotName, bots } from "../../bots/index.js";
import type { RulesSource, Throw } from "../../index.js";
import { createTable, loadTable, type Table } from "../../table/index.js";
import { FIRST_TOKENS } from "../parts/colours.js";
import { keep, recall } from "../storage.js";

export interface Entrant {
  readonly name: string;
  readonly bot: BotName | null;
}

export const TABLE_KEY = "table";
export const BOT_NAMES = Object.keys(bots) as BotName[];

const random = () => crypto.getRandomValues(new Uint32Array(1))[0] ?? 0;
/** For a save from a table whose dice were thrown by hand. */
const throwDice = (): Throw => [1 + (random() % 6), 1 + (random() % 6)];

export function newTable(entrants: readonly Entrant[], rules: RulesSource): Table {
  const players = entrants.map(({ name }, seat) => ({ name, token: FIRST_TOKENS[seat] }));
  return createTable({ players, rules, seed: random() }, { pace: "stepped", bots: entrants.map(({ bot }) => bot) });
}

export function savedTable(text: string): Table {
  const table = loadTable(text, { pace: "stepped", throwDice });
  if (table.getState().secrets.manualCards) throw new Error("This game needs a referee to say which cards are drawn.");
  return table;
}

export function keepTable(table: Table): boolean {
  return keep(TABLE_KEY, table.save());
}

/** The text of the game that this browser keeps. */
export function keptGame(): string | undefined {
  return recall(TABLE_KEY);
}
