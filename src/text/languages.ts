import type { ShippedCatalogue, ShippedPrompts } from "./catalogue.js";
import { english, englishPrompts } from "./en.js";
import { italian, italianPrompts } from "./it.js";
import { portuguese, portuguesePrompts } from "./pt-BR.js";

export const LANGUAGES = ["en", "pt-BR", "it"] as const;

/** A language that ships. Players and deeds keep their own names in each. */
export type Language = (typeof LANGUAGES)[number];

export const CATALOGUES: Readonly<Record<Language, ShippedCatalogue>> = {
  en: english,
  "pt-BR": portuguese,
  it: italian,
};

/** Apart from the catalogues, so that a front end that shows no prompt bundles none. */
export const PROMPTS: Readonly<Record<Language, ShippedPrompts>> = {
  en: englishPrompts,
  "pt-BR": portuguesePrompts,
  it: italianPrompts,
};
