// Apart from the plug-ins, so that whoever bundles only the engine gets none of those.
import type { EditionName } from "../../rules/presets/index.js";
import type { Rules } from "../../rules/rules.js";
import { brazil } from "./brazil.js";
import { junior } from "./junior.js";
import { mega } from "./mega.js";
import { uk } from "./uk.js";
import { us2007, us2008 } from "./us.js";

export const EDITIONS: Readonly<Record<EditionName, Rules>> = { us2007, us2008, uk, brazil, mega, junior };
