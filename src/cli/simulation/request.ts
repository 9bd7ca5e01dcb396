import { parse, relative } from "node:path";
import type { RuleSet } from "../../analysis/arms.js";
import type { Measure } from "../../analysis/measures.js";
import type { OwnMeasure } from "../../analysis/own-measures.js";
import { type Plan, planOf } from "../../analysis/plan.js";
import type { NamedBot, Study } from "../../analysis/study.js";
import { type Bot, type BotName, bots as ourBots } from "../../bots/index.js";
import { didYouMean } from "../../kit/suggest.js";
import { RULES_NAMES } from "../../variants/editions/index.js";
import { asUsage, readInput } from "../../variants/node/rules-file.js";
import { kindOf } from "../../script/node/files.js";
import { isModuleName, loadDefaultExport } from "../../script/node/load-module.js";
import { UsageError } from "../../script/node/usage-error.js";
import { restoreTable } from "../../table/stored.js";
import { loadRulesOption } from "../rules-option.js";

/** A study as the command line gives it. Code cannot be sent to a worker, so each loads its own from these paths. */
export interface Request extends Pick<Study, "games" | "seed" | "maxRounds" | "shard" | "sweep" | "until"> {
  readonly rules?: string;
  readonly compare?: readonly string[];
  readonly bots: readonly string[];
  readonly measure?: readonly string[];
  readonly from?: string;
  /** Whether to send a row for each game. */
  readonly csv?: string | boolean;
}

/** The files and the presets that a study is made of. */
export function inputsOf({ rules, compare = [], bots, measure = [], from }: Request): string[] {
  return [rules ?? [], compare, bots, measure, from ?? []].flat();
}

export async function loadPlan(request: Request): Promise<Plan> {
  const { rules, compare = [], bots, measure = [], from, games, seed, maxRounds, shard, sweep, until } = request;
  const loaded = new Map<string, BotName | NamedBot>();
  for (const text of bots) if (!loaded.has(text)) loaded.set(text, await loadBot(text));
  const game = rules === undefined ? undefined : await loadRulesOption(rules);
  const compared: RuleSet[] = [];
  for (const text of compare) compared.push({ name: nameOf(text), source: await loadRulesOption(text) });
  const measures: OwnMeasure[] = [];
  for (const path of measure) measures.push(await loadMeasure(path));
  const study = {
    ...{ games, seed, maxRounds, shard, sweep, until },
    bots: bots.flatMap((text) => loaded.get(text) ?? []),
    rules: game,
    from: from === undefined ? undefined : readWith(from, (text) => restoreTable(text, game).state),
  };
  // A job array may check out one file with either line ending.
  const code = inputsOf(request)
    .filter(isModuleName)
    .map((path) => readInput(path).replaceAll("\r\n", "\n"));
  return asUsage(() => planOf(study, { rules: rules && nameOf(rules), compared, measures, code }));
}

/** What results call a preset or a file: the same however its path is written, so that shards agree. */
export function nameOf(path: string): string {
  return RULES_NAMES.some((name) => name === path) ? path : relative(".", path).replaceAll("\\", "/");
}

async function loadBot(text: string): Promise<BotName | NamedBot> {
  if (Object.hasOwn(ourBots, text)) return text as BotName;
  const names = Object.keys(ourBots);
  if (!kindOf(text)) {
    throw new UsageError(
      `${text}: no such bot or module${didYouMean(text, names) || `; the bots are ${names.join(", ")}`}`,
    );
  }
  const bot = await loadDefaultExport(text);
  if (typeof bot === "function") return { name: nameOf(text), bot: bot as Bot };
  throw new UsageError(`${text}: its default export must be a function, (view, seat, chance, engine) => move`);
}

async function loadMeasure(path: string): Promise<OwnMeasure> {
  const measure = await loadDefaultExport(path);
  if (typeof measure === "function" && !("id" in measure)) {
    return { name: parse(path).name, owner: nameOf(path), measure: measure as Measure };
  }
  throw new UsageError(`${path}: its default export must be a function, (events, end) => ({ name: number })`);
}

export function readWith<Contents>(path: string, read: (text: string) => Contents): Contents {
  const text = readInput(path);
  return asUsage(() => read(text), `${path}: `);
}
