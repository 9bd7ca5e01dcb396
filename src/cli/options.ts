import { type Command, InvalidArgumentError, Option } from "commander";
import { readNumber } from "../script/param.js";
import { warn } from "./output.js";

/** Makes the parser of an option that takes an integer from `least` to `most`. */
export function rangeOption(least: number, most: number, wanted?: (value: number) => string): (text: string) => number {
  return (text) => {
    // A number too large to be exact still counts, so that it is told its limit.
    const value = /^[+-]?\d+$/.test(text) ? Number(text) || 0 : NaN;
    if (value >= least && value <= most) return value;
    const range = Number.isNaN(value) ? "an integer" : `from ${least} to ${most}`;
    throw new InvalidArgumentError(`It must be ${wanted?.(value) ?? range}.`);
  };
}

/** Parses an option such as `--seed`. */
export const integerOption = rangeOption(Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);

/** Makes the parser of an option such as `--runs`. */
export function countOption(most = Number.MAX_SAFE_INTEGER): (text: string) => number {
  return rangeOption(1, most, (value) => (value > most ? `at most ${most}` : "a whole number, 1 or more"));
}

/** Timers overflow after 24 days. */
const MOST_SECONDS = 86_400;

/** Parses an option such as `--timeout`. */
export function secondsOption(text: string): number {
  const value = readNumber(text) ?? 0;
  if (value > 0 && value <= MOST_SECONDS) return value;
  throw new InvalidArgumentError(`It must be a number of seconds, above 0 and at most ${MOST_SECONDS}.`);
}

/** An option whose parser adds each value to the earlier ones. */
export class RepeatableOption extends Option {}

/** Of any other option that is given different values, only the last counts. */
export function warnOfRepeats(command: Command): void {
  for (const option of command.options) {
    if (option.variadic || option instanceof RepeatableOption) continue;
    const values: string[] = [];
    command.on(`option:${option.name()}`, (value: string) => values.push(value));
    command.hook("preAction", () => {
      if (new Set(values).size < 2) return;
      warn(`--${option.name()} was given more than once; using the last, ${values.at(-1) ?? ""}`);
    });
  }
}

/** Warns of each of these options that the command line gives. @param when As in "with --load". */
export function warnOfIgnored(command: Command, names: readonly string[], when: string): void {
  for (const name of names) if (command.getOptionValueSource(name) === "cli") warn(`--${name} is ignored ${when}`);
}
