import { type Command, InvalidArgumentError, Option } from "commander";
import { readNumber } from "../script/param.js";
import { warn } from "./output.js";

/** Makes the parser of an option that takes an integer from `least` to `most`. */
export function rangeOption(least: number, most: number): (text: string) => number {
  return (text) => {
    const value = /^[+-]?\d+$/.test(text) ? Number(text) : NaN;
    // Never -0.
    if (value >= least && value <= most) return value || 0;
    const wanted = Number.isNaN(value) ? "a whole number" : value > most ? `at most ${most}` : `${least} or more`;
    throw new InvalidArgumentError(`It must be ${wanted}.`);
  };
}

/** Parses an option such as `--seed`. */
export const integerOption = rangeOption(Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);

/** Parses an option such as `--runs`. */
export const countOption = rangeOption(1, Number.MAX_SAFE_INTEGER);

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
