import { relative } from "node:path";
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
export interface Request extends Pick<Study, "games" | "seed" | "maxRounds" | "shard"> {
  readonly rules?: string;
  readonly compare?: string;
  readonly bots: readonly string[];
  readonly from?: string;
}

export async function loadPlan({ rules, compare, bots, from, games, seed, maxRounds, shard }: Request): Promise<Plan> {
  const loaded = new Map<string, BotName | NamedBot>();
  for (const text of bots) if (!loaded.has(text)) loaded.set(text, await loadBot(text));
  const game = rules === undefined ? undefined : await loadRulesOption(rules);
  const study = {
    games,
    seed,
    maxRounds,
    shard,
    bots: bots.flatMap((text) => loaded.get(text) ?? []),
    rules: game,
    compare: compare === undefined ? undefined : await loadRulesOption(compare),
    from: from === undefined ? undefined : readWith(from, (text) => restoreTable(text, game).state),
  };
  const modules = [rules, compare, ...bots].flatMap((text) => (text && isModuleName(text) ? text : []));
  // A job array may check out one file with either line ending.
  const code = modules.map((path) => readInput(path).replaceAll("\r\n", "\n"));
  return asUsage(() => planOf(study, { rules: rules && nameOf(rules), compare: compare && nameOf(compare), code }));
}

/** What results call a preset or a file: the same however its path is written, so that shards agree. */
function nameOf(path: string): string {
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

export function readWith<Contents>(path: string, read: (text: string) => Contents): Contents {
  const text = readInput(path);
  return asUsage(() => read(text), `${path}: `);
}
