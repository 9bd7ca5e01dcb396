import * as z from "zod/mini";
import type { GameState } from "../engine/state.js";
import type { GameSource } from "../engine/variant.js";
import { firstDifference, isRecord } from "../kit/json.js";
import { defineRules } from "../rules/define.js";
import { InputError } from "../rules/input-error.js";
import { parseJson } from "../rules/json-text.js";
import { formatOf, seal, unseal } from "../save/envelope.js";
import { type GameRecord, readRecord, replay } from "../save/record.js";
import { readSave } from "../save/save.js";
import { fields, parse, whole } from "../save/schema.js";
import { gameForState } from "../variants/game-for.js";
import { isBotName } from "./computer.js";
import type { Occupant } from "./snapshot.js";
import type { Progress } from "./timeline.js";

interface StoredTable extends Progress {
  readonly bots: readonly Occupant[];
}

export function storeTable({ bots, newDice, state, setup, actions }: StoredTable): string {
  return seal("table", { bots, newDice, state, ...(setup && { setup, actions }) });
}

/** Reads a table's save, a plain save or a record. */
export function restoreTable(text: string, source: GameSource | undefined): StoredTable {
  const data = parseJson(text, "save");
  const format = isRecord(data) ? data.format : undefined;
  if (format === formatOf("table")) return readTable(unseal("table", data), source);
  const bare = { bots: [], newDice: undefined, setup: undefined, actions: [] };
  if (format !== formatOf("record"))
    return { ...bare, state: readSave(unseal("save", data), (rules) => gameForState(rules, source)) };
  const record = readRecord(unseal("record", data));
  return { ...bare, ...record, state: replayed(record, source) };
}

function replayed(record: GameRecord, source: GameSource | undefined): GameState {
  return replay(record, gameForState(defineRules(record.setup.rules), source));
}

const occupant = z.custom<Occupant>(
  (name) => name === null || name === "custom" || isBotName(name),
  "must be the name of a bot, or null",
);

function readTable(data: unknown, source: GameSource | undefined): StoredTable {
  const part = z.optional(z.unknown());
  const newDice = z.optional(fields({ seed: whole(0, 2 ** 32), drawn: whole(0, 2 ** 32) }));
  const outline = { state: part, setup: part, actions: part };
  const table = parse(fields({ ...outline, bots: z.array(occupant), newDice }), data, "save");
  const state = readSave({ state: table.state }, (rules) => gameForState(rules, source));
  if (table.bots.length !== state.players.length) {
    throw new InputError("save", [{ path: "bots", message: "must have one entry for each player" }]);
  }
  const record = recordLeadingTo(state, { setup: table.setup, actions: table.actions }, source);
  return { bots: table.bots, newDice: table.newDice, state, setup: record?.setup, actions: record?.actions ?? [] };
}

/** The state is what counts. One that was edited, or is opened under another variant, plays on without its record. */
function recordLeadingTo(state: GameState, stored: object, source: GameSource | undefined): GameRecord | undefined {
  try {
    const record = readRecord(stored);
    return firstDifference(replayed(record, source), state) ? undefined : record;
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}
