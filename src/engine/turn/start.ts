import type { Chance } from "../../kit/chance.js";
import type { Rules } from "../../rules/rules.js";
import type { Seat, StartingThrows } from "../state.js";
import { diceUsed, nthThrow } from "./dice.js";

/** Everybody throws, and those who tie for the highest throw again until one is left. */
export function throwForStart(rules: Rules, seats: readonly Seat[], chance: Chance): StartingThrows {
  const throws = seats.map((player) => ({ player, dice: diceUsed(rules, nthThrow(chance.below(36))) }));
  const sums = throws.map(({ dice }) => dice[0] + dice[1]);
  const highest = seats.filter((_, index) => sums[index] === Math.max(...sums));
  const rest = highest.length > 1 ? throwForStart(rules, highest, chance) : { player: highest[0] ?? 0, throws: [] };
  return { player: rest.player, throws: [...throws, ...rest.throws] };
}
