import { InvalidArgumentError } from "commander";
import { readInteger, readNumber } from "../script/param.js";

/** Parses an option such as `--seed`. */
export function integerOption(text: string): number {
  const value = readInteger(text);
  if (value === undefined) throw new InvalidArgumentError("It must be an integer.");
  return value;
}

/** Timers overflow after 24 days. */
const MOST_SECONDS = 86_400;

/** Parses an option such as `--timeout`. */
export function secondsOption(text: string): number {
  const value = readNumber(text) ?? 0;
  if (value > 0 && value <= MOST_SECONDS) return value;
  throw new InvalidArgumentError(`It must be a number of seconds, above 0 and at most ${MOST_SECONDS}.`);
}

/** Parses an option such as `--runs`. */
export function countOption(text: string): number {
  const value = readInteger(text) ?? 0;
  if (value < 1) throw new InvalidArgumentError("It must be a whole number, 1 or more.");
  return value;
}
