import type { Stock } from "../../rules/options.js";
import type { Rules } from "../../rules/rules.js";
import { deedAt, groupOf, ownedWith, placeAt } from "../core/lookup.js";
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

/** A street that a place's owner lacks, if that keeps them from building on its group. */
export function lackingStreet(estate: Estate, place: number): number | undefined {
  const { owner } = deedAt(estate, place);
  const group = groupOf(estate, place);
  let spare = estate.rules.majorityBuilding && group.length > 2 ? 1 : 0;
  for (const member of group) if (deedAt(estate, member).owner !== owner && spare-- === 0) return member;
  return undefined;
}

/**
 * A street of the same owner and group as a built one that fails a test. Under `majorityBuilding`, the last street of a
 * group may have come after the buildings, bare or mortgaged, so one is let off.
 */
function outOfStep(estate: Estate, place: number, fails: (deed: Deed) => boolean): number | undefined {
  const owned = ownedWith(estate, place);
  const mayBeLate = estate.rules.majorityBuilding && owned.length > 2 && owned.length === groupOf(estate, place).length;
  return owned.filter((member) => fails(deedAt(estate, member)))[mayBeLate ? 1 : 0];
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
    const isDeveloped = deed.houses > 0 || deed.hotel;
    if (isDeveloped && placeAt(estate, place).kind !== "street") return { code: "notAStreet", place };
    if (deed.mortgaged) return { code: "isMortgaged", place };
    // Where a plug-in's building may stand is for the plug-in to say.
    if (!isDeveloped) continue;
    const mostHouses = deed.hotel && !rules.hotelBesideHouses ? 0 : rules.housesPerHotel;
    if (deed.houses > mostHouses) return { code: "fullyBuilt", place };
    const lacking = lackingStreet(estate, place);
    if (lacking !== undefined) return { code: "groupIncomplete", place: lacking };
    const pledged = rules.mortgageNeedsBareGroup ? outOfStep(estate, place, ({ mortgaged }) => mortgaged) : undefined;
    if (pledged !== undefined) return { code: "groupMortgaged", place: pledged };
  }
  return undefined;
}

export function checkEvenness(estate: Estate): Check {
  const { rules } = estate;
  if (!rules.evenBuilding) return undefined;
  for (const [place, deed] of estate.deeds.entries()) {
    const level = levelOf(rules, deed);
    if (level < 2) continue;
    const behind = outOfStep(estate, place, (other) => levelOf(rules, other) < level - 1);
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
