import * as z from "zod/mini";
import type { AsyncBot, BotName } from "../bots/index.js";
import type { Action } from "../engine/actions.js";
import type { Throw } from "../engine/state.js";
import type { GameSource } from "../engine/variant.js";
import { callback, fields, parse } from "../save/schema.js";

/** How a table is run. */
export interface TableOptions {
  /** A variant, or rules for a set-up that names none. */
  readonly game?: GameSource;
  /** Who plays each seat: a bot's name, a `Bot`, an `AsyncBot`, or `null` for a person. Any that is left out is a person's. */
  readonly bots?: readonly (BotName | AsyncBot | null | undefined)[];
  /** Bots move `"atOnce"` (the default), within the change that gives them the move; or `"stepped"`, one move a `step`. */
  readonly pace?: "atOnce" | "stepped";
  /** Milliseconds that a bot's promise may take, before the `normal` bot moves for it: 10,000 if left out. */
  readonly botTimeLimit?: number;
  /** How many decisions can be undone: 100 if left out. */
  readonly undoLimit?: number;
  /** Answers each throw of a game with manual dice. */
  readonly throwDice?: () => Throw;
  /** Likewise answers each chance that a plug-in takes, with one of its outcomes. Each is to be as likely as the others. */
  readonly takeChance?: (outcomes: readonly string[]) => string;
  /** Told each accepted action, the table's own included, before any subscriber hears of it. An undo is not told. */
  readonly onAction?: (action: Action) => void;
}

/** A misspelt option would otherwise be passed over in silence. The game and each bot are checked where they are used. */
export function checkOptions(options: TableOptions): void {
  const schema = fields({
    game: z.optional(z.unknown()),
    bots: z.optional(z.array(z.unknown())),
    pace: z.optional(z.literal(["atOnce", "stepped"])),
    botTimeLimit: z.optional(
      z.custom((limit) => typeof limit === "number" && limit > 0, "must be a number of milliseconds, above 0"),
    ),
    undoLimit: z.optional(z.custom((limit) => typeof limit === "number" && limit >= 0, "must be a number, 0 or more")),
    throwDice: z.optional(callback()),
    takeChance: z.optional(callback()),
    onAction: z.optional(callback()),
  });
  parse(schema, options, "table options");
}
