import * as z from "zod/mini";
import type { Action } from "../../engine/actions.js";
import type { Setup } from "../../engine/setup.js";
import { isRecord } from "../../kit/json.js";
import { upgraded, versionOf } from "../../save/formats.js";
import { fields, parse } from "../../save/schema.js";
import { restoreRules } from "../../save/stored-rules.js";
import { botOrNull, counter, plainSettings, seatNumber, type Settings } from "../messages.js";

const FORMAT = "monopoly-accept/room";

/** The request that an entry answers. It is in the same line, so a request is never applied without being remembered. */
const by = z.optional(fields({ seat: seatNumber, id: counter }));
/** Whether these make sense is found by replaying them. */
const actions = z.custom<readonly Action[]>(Array.isArray);
const setup = z.custom<Setup>(isRecord);

const entrySchema = z.discriminatedUnion("type", [
  fields({
    type: z.literal("join"),
    seat: seatNumber,
    name: z.string(),
    token: z.optional(z.string()),
    keyHash: z.string().check(z.regex(/^[0-9a-f]{64}$/)),
  }),
  fields({ type: z.literal("handOver"), by, seat: seatNumber, bot: botOrNull }),
  fields({ type: z.literal("start"), by, setup, actions }),
  fields({ type: z.literal("move"), by, actions }),
]);

/** One change to a room, whole: a move comes with its dice and all else that followed at once. */
export type Entry = z.output<typeof entrySchema>;
export type Receipt = z.output<typeof by>;

/** A room as it lies in its journal. */
export interface StoredRoom {
  readonly settings: Settings;
  readonly entries: readonly Entry[];
}

export function headingOf(settings: Settings): object {
  return { format: FORMAT, version: versionOf("room"), ...settings };
}

export function readRoom([first, ...lines]: readonly unknown[]): StoredRoom {
  const heading = parse(z.looseObject({ format: z.literal(FORMAT) }), first, "journal");
  const room = upgraded("room", heading.version, { ...heading, entries: lines });
  const settings = parse(z.object({ rules: z.unknown(), ...plainSettings }), room, "journal");
  const entries = room.entries as readonly unknown[];
  return {
    settings: { ...settings, rules: restoreRules(settings.rules) },
    entries: entries.map((entry, index) => readEntry(entry, index + 2)),
  };
}

export function readEntry(value: unknown, lineNumber: number): Entry {
  return parse(entrySchema, value, `line ${lineNumber}`);
}
