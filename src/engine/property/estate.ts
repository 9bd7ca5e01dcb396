import type { Stock } from "../../rules/options.js";
import type { Rules } from "../../rules/rules.js";
import { deedAt, groupOf, placeAt } from "../core/lookup.js";
import type { Check } from "../refusals.js";
import type { Bank, Deed } from "../state.js";
import { isBuilt, levelOf } from "./values.js";

/** Deeds as they stand, or as a referee would have them, under some rules. */
export interface Estate {
  readonly rules: Rules;
  readonly deeds: readonly Deed[];
}

export function countBuildings(deeds: readonly Deed[]): { readonly houses: number; readonly hotels: number } {
  const count = { houses: 0, hotels: 0 };
  for (const { houses, hotel } of deeds) {
    count.houses += houses;
    if (hotel) count.hotels++;
  }
  return count;
}

/** The bank that holds all the buildings that are not on the board. */
export function bankFor({ rules, deeds }: Estate, pot: number): Bank {
  const built = countBuildings(deeds);
  const left = (stock: Stock, used: number) => (stock === "unlimited" ? null : stock - used);
  return { houses: left(rules.houses, built.houses), hotels: left(rules.hotels, built.hotels), pot };
}

/** Whether play under these rules could have left the deeds like this. */
export function checkEstate(estate: Estate): Check {
  return checkSites(estate) ?? checkEvenness(estate) ?? checkWithinStock(estate);
}

export function checkSites(estate: Estate): Check {
  const { rules } = estate;
  for (const [place, deed] of estate.deeds.entries()) {
    if (deed.owner === null && (deed.mortgaged || isBuilt(deed))) return { code: "unowned", place };
    if (!isBuilt(deed)) continue;
    if (placeAt(estate, place).kind !== "street") return { code: "notAStreet", place };
    if (deed.mortgaged) return { code: "isMortgaged", place };
    const mostHouses = deed.hotel && !rules.hotelBesideHouses ? 0 : rules.housesPerHotel;
    if (deed.houses > mostHouses) return { code: "fullyBuilt", place };
    for (const member of groupOf(estate, place)) {
      const { owner, mortgaged } = deedAt(estate, member);
      if (owner !== deed.owner) return { code: "groupIncomplete", place: member };
      if (mortgaged && rules.mortgageNeedsBareGroup) return { code: "groupMortgaged", place: member };
    }
  }
  return undefined;
}

export function checkEvenness(estate: Estate): Check {
  const { rules } = estate;
  if (!rules.evenBuilding) return undefined;
  for (const [place, deed] of estate.deeds.entries()) {
    const level = levelOf(rules, deed);
    if (level < 2) continue;
    const behind = groupOf(estate, place).find((member) => levelOf(rules, deedAt(estate, member)) < level - 1);
    if (behind !== undefined) return { code: "unevenBuilding", place: behind };
  }
  return undefined;
}

export function checkWithinStock({ rules, deeds }: Estate): Check {
  const built = countBuildings(deeds);
  for (const building of ["house", "hotel"] as const) {
    const stock = rules[`${building}s`];
    const needed = built[`${building}s`];
    if (stock !== "unlimited" && needed > stock) return { code: "outOfStock", building, needed, stock };
  }
  return undefined;
}
