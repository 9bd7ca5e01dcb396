import { isInPlay } from "../engine/property/purchase.js";
import { housesUnderHotel, isBuilt } from "../engine/property/values.js";
import type { GameView } from "../engine/state.js";
import type { Stock } from "../rules/options.js";
import type { Rules } from "../rules/rules.js";
import type { Business } from "./sites.js";

export const BUSINESSES: readonly Business[] = ["build", "sell", "mortgage", "unmortgage"];

/** The most that the rules and the bank's whole stock let a player put on one street. */
export function mostBuildings(rules: Rules): { readonly houses: number; readonly hotel: boolean } {
  const count = (stock: Stock) => (!rules.building ? 0 : stock === "unlimited" ? Infinity : stock);
  const houses = Math.min(rules.housesPerHotel, count(rules.houses));
  return { houses, hotel: count(rules.hotels) > 0 && houses >= housesUnderHotel(rules) };
}

/** Selling needs buildings and lifting needs mortgages, which a plug-in, a referee or earlier rules may have left on the board. */
export function businessesOf({ rules, deeds }: GameView): Business[] {
  const { houses, hotel } = mostBuildings(rules);
  const build = (houses > 0 || hotel) && rules.board.some(({ kind }) => kind === "street");
  const mortgage = rules.mortgaging && deeds.some((_, place) => isInPlay(rules, place));
  const possible = {
    build,
    sell: rules.selling && (build || deeds.some(isBuilt)),
    mortgage,
    unmortgage: rules.unmortgaging && (mortgage || deeds.some(({ mortgaged }) => mortgaged)),
  };
  return BUSINESSES.filter((business) => possible[business]);
}
