// All that ships, in the one module that the library finds it by. The page loads it only when it is wanted.
import type { Plugins } from "../engine/plugins/naming.js";
import { debtorAuctions } from "./plugins/debtor-auctions.js";
import { luckyRoller, noBuyingBeforeALap, noRentInJail } from "./plugins/house-rules.js";
import { juniorRules } from "./plugins/junior.js";
import { loans } from "./plugins/loans.js";
import { megaBuildings } from "./plugins/mega-buildings.js";
import { megaMoves } from "./plugins/mega-moves.js";
import { prosperity } from "./plugins/prosperity.js";
import { rentImmunity } from "./plugins/rent-immunity.js";
import { speedDie } from "./plugins/speed-die.js";

export { EDITIONS } from "./editions/shipped.js";

export const SHIPPED = [
  speedDie,
  loans,
  rentImmunity,
  luckyRoller,
  noRentInJail,
  noBuyingBeforeALap,
  prosperity,
  debtorAuctions,
  megaMoves,
  megaBuildings,
  juniorRules,
] as unknown as Plugins;
