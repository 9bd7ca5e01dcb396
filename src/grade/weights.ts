import { UsageError } from "../script/node/usage-error.js";
import type { PlannedScript } from "./plan.js";

export interface WeighedScript extends PlannedScript {
  /** What it is worth, of the 100 that all the scripts are. */
  readonly share: number;
}

const refusal = (message: string) => new UsageError(`--weights: ${message}`);
const stemOf = (name: string) => name.replace(/\.(txt|easy)$/i, "").toLowerCase();

function scriptNamed(name: string, scripts: readonly PlannedScript[]): PlannedScript {
  const script =
    scripts.find((each) => each.name === name) ?? scripts.find((each) => stemOf(each.name) === stemOf(name));
  if (script) return script;
  throw refusal(`${name} is not one of the scripts, which are ${scripts.map((each) => each.name).join(", ")}`);
}

function readWeights(text: string, scripts: readonly PlannedScript[]): number[] {
  const weights = new Map<PlannedScript, number>();
  for (const item of text.split(/[,;\n]/).flatMap((part) => part.trim() || [])) {
    const [, name, weight] = /^(.+?)\s*=\s*(\d{1,9}(?:\.\d+)?)\s*%?$/.exec(item) ?? [];
    if (!name) throw refusal(`"${item}" must be a script and a number of 0 or more, as in us1=30,us2=70 or us1=2.5`);
    const script = scriptNamed(name, scripts);
    if (weights.has(script)) throw refusal(`${script.name} has two weights`);
    if (script.total === 0 && Number(weight) > 0)
      throw refusal(`${script.name} has no checks, so its weight must be 0`);
    weights.set(script, Number(weight));
  }
  const missing = scripts.filter((script) => script.total > 0 && !weights.has(script)).map(({ name }) => name);
  if (missing.length > 0)
    throw refusal(`there is no weight for ${missing.join(", ")}. Give 0 to a script that should not count`);
  return scripts.map((script) => weights.get(script) ?? 0);
}

/**
 * Gives each script its share of the mark.
 *
 * @param text As `us1=30,us2=70`. Without it, every check is worth the same.
 * @throws {@link UsageError} unless it gives one weight to each script that has checks.
 */
export function weigh(scripts: readonly PlannedScript[], text: string | undefined): WeighedScript[] {
  const weights = text === undefined ? scripts.map(({ total }) => total) : readWeights(text, scripts);
  const whole = sum(weights);
  if (whole === 0) throw refusal("the weights are all 0");
  return scripts.map((script, index) => ({ ...script, share: (100 * (weights[index] ?? 0)) / whole }));
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

export function rounded(mark: number): number {
  return Math.round(mark * 100) / 100;
}

type Worth = Pick<WeighedScript, "share" | "total">;

/** The part of a script's share that so many passed checks earn. */
export function pointsOf({ share, total }: Worth, passed: number): number {
  return total === 0 ? 0 : (share * passed) / total;
}

/** Out of 100, which rounding never reaches. @param passed How many checks of each script passed. */
export function markOf(scripts: readonly Worth[], passed: readonly number[]): number {
  const isFaultless = scripts.every(({ share, total }, index) => share === 0 || passed[index] === total);
  const mark = rounded(sum(scripts.map((script, index) => pointsOf(script, passed[index] ?? 0))));
  return isFaultless ? 100 : Math.min(mark, 99.99);
}
