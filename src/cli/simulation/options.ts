// Reading the values of the options of `simulate`.
import { InvalidArgumentError } from "commander";
import { MOST_ARMS } from "../../analysis/arms.js";
import type { Study } from "../../analysis/study.js";
import { isWithin } from "../../analysis/until.js";

type Sweep = NonNullable<Study["sweep"]>;

export function botsOption(text: string): string[] {
  const bots = text.split(",").map((bot) => bot.trim());
  if (bots.includes("")) throw new InvalidArgumentError("It must be bots with commas between, such as hard,easy.");
  return bots;
}

export function shardOption(text: string): Study["shard"] {
  const [index = 0, count = 0] = /^\d+\/\d+$/.test(text) ? text.split("/").map(Number) : [];
  if (index >= 1 && index <= count) return { index, count };
  throw new InvalidArgumentError("It must be i/n with i from 1 to n, such as 2/8.");
}

export function pathsOption(text: string, earlier: readonly string[] = []): string[] {
  return [...earlier, text];
}

export function sweepOption(text: string, earlier: Sweep = {}): Sweep {
  const [, name, list = ""] = /^\s*([^=\s]+)\s*=(.*)$/.exec(text) ?? [];
  const items = list.split(",").map((item) => item.trim());
  if (name === undefined || items.includes("")) {
    throw new InvalidArgumentError("It must be an option and its values, as salary=100,200,300 or salary=100..400:50.");
  }
  if (Object.hasOwn(earlier, name)) throw new InvalidArgumentError(`${name} is swept already; give its values once.`);
  return { ...earlier, [name]: items.flatMap((item) => (item.includes("..") ? rangeOf(item) : valueOf(item))) };
}

/** Quotation marks make text of what would be a number or a switch. */
function valueOf(item: string): Sweep[string][number] {
  if (/^(true|false)$/i.test(item)) return item.toLowerCase() === "true";
  return /^-?(0|[1-9]\d*)(\.\d+)?$/.test(item) ? Number(item) : item.replace(/^"(.*)"$/, "$1");
}

function rangeOf(item: string): number[] {
  const [, from, to, by = "1"] = /^(-?\d+)\.\.(-?\d+)(?::(\d+))?$/.exec(item) ?? [];
  const [first, last, step] = [Number(from), Number(to), Number(by)];
  if (from === undefined || step === 0) {
    throw new InvalidArgumentError(
      "A range is FIRST..LAST:STEP in whole numbers, with a step above 0, as 100..400:50.",
    );
  }
  const length = Math.floor(Math.abs(last - first) / step) + 1;
  if (!(length <= MOST_ARMS)) {
    throw new InvalidArgumentError(
      `${item} is ${length} values, and a study may have at most ${MOST_ARMS} arms; give a longer step, as in 100..400:50.`,
    );
  }
  return Array.from({ length }, (_, index) => first + index * step * Math.sign(last - first));
}

export function untilOption(text: string): Study["until"] {
  const [, measure, size = "", percent] = /^\s*(.+?)\s*=\s*([\d.]+)\s*(%)?\s*$/.exec(text) ?? [];
  const within = percent ? `${size}%` : Number(size);
  if (measure !== undefined && isWithin(within)) return { measure, within };
  throw new InvalidArgumentError("It must be a measure and a margin above 0, as rounds=1% or rounds=0.5.");
}
