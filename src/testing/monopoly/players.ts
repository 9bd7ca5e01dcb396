import type { Setup } from "../../engine/setup.js";

/** What players are called in checks and generated scripts. In the order of the alphabet, they tell their seats. */
export const NAMES = ["Ana", "Bia", "Caio", "Davi", "Eva", "Fabio", "Gil", "Hugo", "Iris", "Joel", "Lia", "Nuno"];

export function seats(count: number): Setup["players"] {
  return NAMES.slice(0, count).map((name) => ({ name }));
}
