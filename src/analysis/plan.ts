import * as z from "zod/mini";
import { version } from "../../package.json";
import { type Bot, type BotName, bots as ourBots } from "../bots/index.js";
import { missing } from "../engine/core/lookup.js";
import { awaitsChance, viewOf } from "../engine/seats.js";
import { PLAYER_COUNT } from "../engine/setup.js";
import type { Situation } from "../engine/state.js";
import { isRecord } from "../kit/json.js";
import { didYouMean } from "../kit/suggest.js";
import { anyWhole, callback, fields, list, parse, whole } from "../save/schema.js";
import { type ArmPlan, outlineArm, planArms, type RuleSet } from "./arms.js";
import type { Measure } from "./measures.js";
import type { OwnMeasure } from "./own-measures.js";
import { refuse } from "./refuse.js";
import type { NamedBot, Shard, Study, StudyOutline } from "./study.js";
import { sweepSchema } from "./sweep.js";
import { checkUntil, untilFields } from "./until.js";

/** A study that has been checked, and is ready to play. */
export interface Plan {
  readonly outline: StudyOutline;
  readonly bots: readonly NamedBot[];
  readonly arms: readonly ArmPlan[];
  /** The study's own. Each arm adds those of its plug-ins. */
  readonly measures: readonly OwnMeasure[];
  readonly shard: Shard | undefined;
  /** The games to play, counted from 0: from `first` up to, but not, `end`. */
  readonly first: number;
  readonly end: number;
}

/** What only the command line has: the names of files, any number of rules to compare, and the text of any code. */
interface Files {
  readonly rules?: string | undefined;
  readonly compared?: readonly RuleSet[];
  readonly measures?: readonly OwnMeasure[];
  readonly code?: readonly string[];
}

export const MOST_GAMES = 1_000_000_000;
export const MOST_ROUNDS = 100_000;
export const USUAL_GAMES = 1000;
export const USUAL_GAMES_UNTIL = 100_000;

export const shardSchema = fields({ index: whole(1, 1_000_000), count: whole(1, 1_000_000) });

const studySchema = fields({
  rules: z.optional(z.unknown()),
  bots: z.optional(list(z.unknown(), 1, PLAYER_COUNT.most)),
  games: z.optional(whole(1, MOST_GAMES)),
  seed: z.optional(anyWhole),
  maxRounds: z.optional(whole(1, MOST_ROUNDS)),
  from: z.optional(z.looseObject({ rules: z.looseObject({}), phase: z.looseObject({}) })),
  compare: z.optional(z.unknown()),
  sweep: z.optional(sweepSchema),
  measures: z.optional(z.record(z.string(), callback<Measure>())),
  until: z.optional(fields(untilFields)),
  shard: z.optional(shardSchema),
});

export function planOf(study: Study, files: Files = {}): Plan {
  const { until, shard, ...given } = parse(studySchema, study, "study");
  const { games = until ? USUAL_GAMES_UNTIL : USUAL_GAMES, seed = 0, maxRounds = 500 } = given;
  const { index, count } = shard ?? { index: 1, count: 1 };
  if (index > count) throw refuse("shard", `there is no shard ${index} of ${count}`);
  if (count > games) throw refuse("shard", `${games} games are too few for ${count} shards`);
  const from = study.from && startOf(study.from);
  const bots = seatBots(study.bots ?? ["normal"], from?.players.length);

  const ruleSets = ruleSetsOf(study, files);
  const arms = planArms(ruleSets, study.sweep, from);
  for (const { maxPlayers = PLAYER_COUNT.most } of arms.map(({ rules }) => rules)) {
    if (bots.length > maxPlayers)
      throw refuse("bots", `these rules take at most ${maxPlayers} players, not ${bots.length}`);
  }
  const first = arms[0] ?? missing("arm");
  const compared = ruleSets.length > 1 ? arms.find(({ ruleSet }) => ruleSet === ruleSets.at(-1)) : undefined;
  const comparedOutline = compared && outlineArm(compared, first);
  const measures =
    files.measures ?? Object.entries(given.measures ?? {}).map(([name, measure]) => ({ name, owner: name, measure }));
  const code = [...(files.code ?? []), ...measures.map(({ name }) => name)];
  const listsArms = arms.length > 2 || Object.keys(first.settings).length > 0;
  const outline = {
    release: version,
    games,
    seed,
    maxRounds,
    bots: bots.map(({ name }) => name),
    players: from?.players.map(({ name }) => name) ?? null,
    rules: outlineArm(first, first).rules,
    compare: comparedOutline?.rules ?? null,
    changes: comparedOutline?.changes ?? null,
    ...(listsArms && { arms: arms.map((arm) => outlineArm(arm, first)) }),
    ...(until && { until: { ...until, reached: false } }),
    fingerprint: hashOf(JSON.stringify([arms.map(({ rules }) => rules), from, code])),
  };
  const boundary = (shards: number) => Math.floor((games * shards) / count);
  const plan = { outline, bots, arms, measures, shard, first: boundary(index - 1), end: boundary(index) };
  checkUntil(plan);
  return plan;
}

function startOf(position: Situation): Situation {
  const from = viewOf(position);
  const { type } = from.phase;
  if (type === "over") throw refuse("from", "that game is over");
  if (!awaitsChance(from)) return from;
  const awaited = type === "plugin" ? "outcome" : type;
  throw refuse("from", `that game waits for its referee's ${awaited}; start from a player's move`);
}

function ruleSetsOf({ rules, compare, from }: Study, files: Files): RuleSet[] {
  const named = (source: RuleSet["source"], otherwise: string) => ({
    name: typeof source === "string" ? source : otherwise,
    source,
  });
  const first = named(rules ?? from?.rules ?? "course", rules ? "given rules" : "saved rules");
  const compared = files.compared ?? (compare === undefined ? [] : [named(compare, "compared rules")]);
  return [{ ...first, name: files.rules ?? first.name }, ...compared];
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

/** FNV-1a in 64 bits, kept as two halves since a `bigint` is slow. It guards against mix-ups, not forgery. */
function hashOf(text: string): string {
  let [high, low] = [0xcbf29ce4, 0x84222325];
  for (const byte of new TextEncoder().encode(text)) {
    const mixed = (low ^ byte) >>> 0;
    // The prime is 2^40 + 435.
    high = (Math.imul(high, 435) + (mixed << 8) + Math.floor((mixed * 435) / 2 ** 32)) >>> 0;
    low = Math.imul(mixed, 435) >>> 0;
  }
  return [high, low].map((half) => half.toString(16).padStart(8, "0")).join("");
}
