import { createContext } from "preact";
import { type EditionName, type GameSource, type MonopolyGame, type PresetName, presets } from "../index.js";
import { gameToOffer } from "../variants/index.js";
import { loadVariants } from "./on-demand/shipped.js";

/** What the server was given as `--rules`. */
export interface Variant {
  readonly name: string;
  readonly game: MonopolyGame;
  /** The preset or the edition that it is, if it was given by name. */
  readonly named?: PresetName | EditionName;
  /** It came as a module, and not as data. */
  readonly hasCode: boolean;
}

export const VariantContext = createContext<Variant | undefined>(undefined);

export async function loadVariant(): Promise<Variant | undefined> {
  const address = new URL("variant.js", import.meta.url).href;
  const { name, default: source } = (await import(address)) as { name: string; default: GameSource | null };
  if (!source) return undefined;
  // The presets come with the page.
  if (typeof source !== "string" || !Object.hasOwn(presets, source)) await loadVariants();
  const game = gameToOffer(source);
  return typeof source === "string"
    ? { name, game, named: source, hasCode: false }
    : { name, game, hasCode: "reduce" in source };
}
