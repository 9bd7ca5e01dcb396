import { type BotName, bots } from "../../bots/index.js";
import type { GameState, MonopolyGame, RulesSource, Throw } from "../../index.js";
import { createTable, loadTable, type Table } from "../../table/index.js";
import { withVariantsIfNeeded } from "../on-demand/shipped.js";
import { FIRST_TOKENS } from "../parts/colours.js";
import { keep, recall } from "../storage.js";
import type { Variant } from "../variant.js";

export interface Entrant {
  readonly name: string;
  readonly bot: BotName | null;
}

export const TABLE_KEY = "table";
export const BOT_NAMES = Object.keys(bots) as BotName[];

const random = () => crypto.getRandomValues(new Uint32Array(1))[0] ?? 0;
/** For a save from a table whose dice were thrown by hand. */
const throwDice = (): Throw => [1 + (random() % 6), 1 + (random() % 6)];
const takeChance = (outcomes: readonly string[]) => outcomes[random() % outcomes.length] ?? "";

/** @param game The server's variant, if that is what was chosen. */
export function newTable(entrants: readonly Entrant[], rules: RulesSource, game: MonopolyGame | undefined): Table {
  const players = entrants.map(({ name }, seat) => ({ name, token: FIRST_TOKENS[seat] }));
  const bots = entrants.map(({ bot }) => bot);
  return createTable({ players, rules, seed: random() }, { game, pace: "stepped", bots });
}

/** A new game of the same players under the same rules. */
export function rematchOf({ game, getSnapshot, getRecord }: Table): Table {
  const { view, bots } = getSnapshot();
  const players = view.players.map(({ name, token }) => ({ name, token }));
  const rules = getRecord()?.setup.rules ?? view.rules;
  const seatings = bots.map((bot) => (bot === "custom" ? "normal" : bot));
  return createTable({ players, rules, seed: random() }, { game, pace: "stepped", bots: seatings });
}

/** The server's variant is tried second, since it would add itself to the record of a game that never had it. */
async function tableIn(text: string, variant: Variant | undefined): Promise<Table> {
  const options = { pace: "stepped", throwDice, takeChance } as const;
  try {
    return await withVariantsIfNeeded(() => loadTable(text, options));
  } catch (error) {
    if (!variant) throw error;
    return loadTable(text, { ...options, game: variant.game });
  }
}

export async function savedTable(text: string, variant: Variant | undefined): Promise<Table> {
  const table = await tableIn(text, variant);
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

/** Whether a new game would replace one that is not over. A kept game that cannot be read may still be mended. */
export function hasGameUnderWay(table: Table | undefined): boolean {
  if (table) return table.getSnapshot().view.phase.type !== "over";
  const text = keptGame();
  try {
    return text !== undefined && (JSON.parse(text) as { state: GameState }).state.phase.type !== "over";
  } catch {
    return true;
  }
}
