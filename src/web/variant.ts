import { createContext } from "preact";
import type { GameSource, MonopolyGame } from "../index.js";
import { gameToOffer } from "../variants/index.js";

/** What the server was given as `--rules`. */
export interface Variant {
  readonly name: string;
  readonly game: MonopolyGame;
}

export const VariantContext = createContext<Variant | undefined>(undefined);

export async function loadVariant(): Promise<Variant | undefined> {
  const address = new URL("variant.js", import.meta.url).href;
  const { name, default: source } = (await import(address)) as { name: string; default: GameSource | null };
  return source ? { name, game: gameToOffer(source) } : undefined;
}
