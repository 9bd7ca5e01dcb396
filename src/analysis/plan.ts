import * as z from "zod/mini";
import { version } from "../../package.json";
import { type Bot, type BotName, bots as ourBots } from "../bots/index.js";
import { awaitsChance, viewOf } from "../engine/seats.js";
import { PLAYER_COUNT } from "../engine/setup.js";
import type { Situation } from "../engine/state.js";
import type { GameSource } from "../engine/variant.js";
import { firstDifference, isRecord } from "../kit/json.js";
import { didYouMean } from "../kit/suggest.js";
import { compile } from "../rules/compile.js";
import { InputError } from "../rules/input-error.js";
import { optionColumn, type Options } from "../rules/options.js";
import type { Rules } from "../rules/rules.js";
import { anyWhole, fields, list, parse, whole } from "../save/schema.js";
import { describeError } from "../text/describe.js";
import { gameFor } from "../variants/game-for.js";
import { outlineOf } from "./outline.js";
import { sampleState } from "./sample-state.js";
import type { NamedBot, RuleChanges, Shard, Study, StudyOutline } from "./study.js";
import type { Side } from "./totals.js";

/** The games under one rule set. */
export interface Arena {
  readonly game: GameSource;
  readonly rules: Rules;
  readonly from: Situation | undefined;
}

/** A study that has been checked, and is ready to play. */
export interface Plan {
  readonly outline: StudyOutline;
  readonly bots: readonly NamedBot[];
  readonly rules: Arena;
  readonly compare: Arena | undefined;
  readonly shard: Shard | undefined;
  /** The games to play, counted from 0: from `first` up to, but not, `end`. */
  readonly first: number;
  readonly end: number;
}

/** Where a study's parts came from: what to call its rule sets, and the text of any code. */
type Origins = Partial<Readonly<Record<Side, string>>> & { readonly code?: readonly string[] };

export const MOST_GAMES = 1_000_000_000;
export const MOST_ROUNDS = 100_000;

export const shardSchema = fields({ index: whole(1, 1_000_000), count: whole(1, 1_000_000) });

const studySchema = fields({
  rules: z.optional(z.unknown()),
  bots: z.optional(list(z.unknown(), 1, PLAYER_COUNT.most)),
  games: z.optional(whole(1, MOST_GAMES)),
  seed: z.optional(anyWhole),
  maxRounds: z.optional(whole(1, MOST_ROUNDS)),
  from: z.optional(z.looseObject({ rules: z.looseObject({}), phase: z.looseObject({}) })),
  compare: z.optional(z.unknown()),
  shard: z.optional(shardSchema),
});

const refuse = (path: string, message: string) => new InputError("study", [{ path, message }]);

export function planOf(study: Study, origins: Origins = {}): Plan {
  const { games = 1000, seed = 0, maxRounds = 500, shard } = parse(studySchema, study, "study");
  const { index, count } = shard ?? { index: 1, count: 1 };
  if (index > count) throw refuse("shard", `there is no shard ${index} of ${count}`);
  if (count > games) throw refuse("shard", `${games} games are too few for ${count} shards`);
  const from = study.from && viewOf(study.from);
  if (from?.phase.type === "over") throw refuse("from", "that game is over");
  if (from && awaitsChance(from)) {
    throw refuse(
      "from",
      `that game waits for its referee's ${from.phase.type === "plugin" ? "outcome" : from.phase.type}; start from a player's move`,
    );
  }

  const bots = seatBots(study.bots ?? ["normal"], from?.players.length);
  const rules = arenaOf("rules", study.rules ?? from?.rules ?? "course", from);
  const compare = study.compare === undefined ? undefined : arenaOf("compare", study.compare, from);
  for (const {
    rules: { maxPlayers = PLAYER_COUNT.most },
  } of compare ? [rules, compare] : [rules]) {
    if (bots.length > maxPlayers)
      throw refuse("bots", `these rules take at most ${maxPlayers} players, not ${bots.length}`);
  }
  const outlined = (side: Side, arena: Arena, otherwise: string) => {
    const source = study[side];
    return outlineOf(arena.rules, origins[side] ?? (typeof source === "string" ? source : otherwise));
  };
  const outline = {
    release: version,
    games,
    seed,
    maxRounds,
    bots: bots.map(({ name }) => name),
    players: from?.players.map(({ name }) => name) ?? null,
    rules: outlined("rules", rules, study.rules ? "given rules" : from ? "saved rules" : "course"),
    compare: compare ? outlined("compare", compare, "compared rules") : null,
    changes: compare ? changesOf(rules, compare) : null,
    fingerprint: hashOf(JSON.stringify([rules.rules, compare?.rules, from, origins.code ?? []])),
  };
  const boundary = (shards: number) => Math.floor((games * shards) / count);
  return { outline, bots, rules, compare, shard, first: boundary(index - 1), end: boundary(index) };
}

function seatBots(given: NonNullable<Study["bots"]>, seats: number | undefined): NamedBot[] {
  const bots = given.map((entry: unknown, index): NamedBot => {
    if (typeof entry === "string" && Object.hasOwn(ourBots, entry)) {
      return { name: entry, bot: ourBots[entry as BotName] };
    }
    if (isRecord(entry) && typeof entry.name === "string" && typeof entry.bot === "function") {
      return { name: entry.name, bot: entry.bot as Bot };
    }
    const names = Object.keys(ourBots);
    throw refuse(`bots[${index}]`, `must be ${names.join(", ")} or { name, bot }${didYouMean(entry, names)}`);
  });
  const clash = bots.find((one) => bots.some(({ name, bot }) => name === one.name && bot !== one.bot));
  if (clash) throw refuse("bots", `two different bots are called ${JSON.stringify(clash.name)}`);
  if (bots.length === 1) return Array.from({ length: seats ?? 4 }, () => bots).flat();
  if (bots.length === (seats ?? bots.length)) return bots;
  throw refuse("bots", `must be one bot, or one for each of the ${seats ?? 0} players, not ${bots.length}`);
}

function arenaOf(side: Side, source: GameSource, from: Situation | undefined): Arena {
  const variant = gameFor(source);
  const { rules } = variant;
  // Plain rules are handed on as rules, which our bots play much faster.
  const game = variant === source ? variant : rules;
  if (!from || !firstDifference(from.rules, rules)) return { game, rules, from };

  const { board, decks, plugins } = rules;
  const options = optionColumn((_, name) => rules[name]) as Options;
  if (firstDifference(plugins, from.rules.plugins))
    throw refuse(side, "must have the plug-ins of the game to start from, with their settings");
  if (firstDifference([board, decks], [from.rules.board, from.rules.decks])) {
    throw refuse(side, "must have the board and the decks of the game to start from");
  }
  const changed = variant.reduce(sampleState(from, 0), { type: "changeRules", options });
  if (!changed.ok) throw refuse(side, `cannot take over that position: ${describeError(changed.error, from)}`);
  return { game, rules, from: changed.state };
}

function changesOf(before: Arena, after: Arena): RuleChanges {
  const [old, changed] = [optionsOf(before.rules), optionsOf(after.rules)];
  const names = [...new Set([...old.keys(), ...changed.keys()])].filter((name) => old.get(name) !== changed.get(name));
  return {
    options: names.map((name) => ({ name, before: old.get(name) ?? false, after: changed.get(name) ?? false })),
    board: firstDifference(before.rules.board, after.rules.board) !== undefined,
    decks: firstDifference(before.rules.decks, after.rules.decks) !== undefined,
    code: [before, after].some(({ game, rules }) => game !== rules),
  };
}

/** A plug-in counts as a switch, `plugins.loans`, and each setting as an option, `plugins.loans.interest`. */
function optionsOf(given: Rules): Map<string, string | number | boolean> {
  const { rules } = compile(given);
  const ofPlugins = (rules.plugins ?? []).flatMap(({ id, settings }) => [
    [`plugins.${id}`, true] as const,
    ...Object.entries(settings).map(([name, value]) => [`plugins.${id}.${name}`, value] as const),
  ]);
  return new Map([...Object.entries(optionColumn((_, name) => rules[name])), ...ofPlugins]);
}

/** FNV-1a in 64 bits. It guards against mix-ups, not forgery. */
function hashOf(text: string): string {
  let hash = 0xcbf29ce484222325n;
  for (const byte of new TextEncoder().encode(text)) hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  return hash.toString(16).padStart(16, "0");
}
