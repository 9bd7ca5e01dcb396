import { placeAt } from "../../engine/core/lookup.js";
import type { GameState } from "../../engine/state.js";
import { isLanding, type Landing, type Plan } from "./plan.js";
import { LONGEST, SHORTEST } from "./waiting.js";

const [INCOME_TAX, PARK_PLACE, LUXURY_TAX, BOARDWALK] = [4, 37, 38, 39];

/** Landings at the end of the first lap, each with the cash that just covers it, or just fails to. */
const BRINKS: readonly { readonly to: number; readonly cash: number; readonly isRented?: true }[] = [
  { to: INCOME_TAX, cash: 0 },
  { to: LUXURY_TAX, cash: 70 },
  { to: PARK_PLACE, cash: 350 },
  { to: PARK_PLACE, cash: 340 },
  { to: BOARDWALK, cash: 50, isRented: true },
  { to: BOARDWALK, cash: 40, isRented: true },
];

/** The fewest places to buy, one with each throw from Go and short of `end`, that leave exactly this much. */
function spree(board: GameState, end: number, left: number): readonly number[] {
  const queue = [{ places: [] as number[], at: 0, cash: board.rules.startingCash }];
  const seen = new Set<string>();
  for (const { places, at, cash } of queue) {
    if (cash === left) return places;
    for (let to = at + SHORTEST; to <= Math.min(at + LONGEST, end - SHORTEST); to++) {
      const place = placeAt(board, to);
      if (place.kind !== "street" && place.kind !== "railroad") continue;
      const rest = cash - place.price;
      if (rest < left || seen.has(`${to} ${rest}`)) continue;
      seen.add(`${to} ${rest}`);
      queue.push({ places: [...places, to], at: to, cash: rest });
    }
  }
  return [];
}

/**
 * Plans in which the last thrower spends nearly all in one lap. A fault that needs an empty purse survives no cut, since
 * every payment of the game led up to it, and a fair script cannot simply take cash away.
 */
export function withQuickSpending(plan: Plan, board: GameState): Plan[] {
  const at = plan.goals.findLastIndex(isLanding);
  const last = plan.goals[at];
  const other = plan.players.find(({ name }) => name !== last?.player);
  if (!last || !isLanding(last) || !other) return [];
  const purchase = (player: string, to: number): Landing => ({ player, to, cards: [], buys: true });
  return BRINKS.map(({ to, cash, isRented }) => {
    const places = spree(board, to === INCOME_TAX ? board.deeds.length : to, cash);
    const purchases = places.map((place) => purchase(last.player, place));
    const goals = isRented ? purchases.toSpliced(-1, 0, purchase(other.name, to)) : purchases;
    return {
      ...plan,
      goals: [...goals, { ...purchase(last.player, to), buys: last.buys }, ...plan.goals.slice(at + 1)],
    };
  });
}
