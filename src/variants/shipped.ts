// All that ships, in the one module that the library finds it by. The page loads it only when it is wanted.
import type { Plugins } from "../engine/plugins/naming.js";
import type { EditionName } from "../rules/presets/index.js";
import type { Rules } from "../rules/rules.js";
import { brazil } from "./editions/brazil.js";
import { junior } from "./editions/junior.js";
import { mega } from "./editions/mega.js";
import { uk } from "./editions/uk.js";
import { us2007, us2008 } from "./editions/us.js";
import { debtorAuctions } from "./plugins/debtor-auctions.js";
import { luckyRoller, noBuyingBeforeALap, noRentInJail } from "./plugins/house-rules.js";
import { juniorRules } from "./plugins/junior.js";
import { loans } from "./plugins/loans.js";
import { megaBuildings } from "./plugins/mega-buildings.js";
import { megaMoves } from "./plugins/mega-moves.js";
import { prosperity } from "./plugins/prosperity.js";
import { rentImmunity } from "./plugins/rent-immunity.js";
import { speedDie } from "./plugins/speed-die.js";

export const EDITIONS: Readonly<Record<EditionName, Rules>> = { us2007, us2008, uk, brazil, mega, junior };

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
