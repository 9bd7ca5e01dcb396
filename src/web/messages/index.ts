import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Language } from "../../index.js";
import { english, type Messages } from "./en.js";
import { italian } from "./it.js";
import { portuguese } from "./pt-BR.js";

export type { Messages };

export const LANGUAGES: Readonly<Record<Language, { readonly name: string; readonly messages: Messages }>> = {
  en: { name: "English", messages: english },
  "pt-BR": { name: "Português", messages: portuguese },
  it: { name: "Italiano", messages: italian },
};

/** The first of these language tags that the page speaks, in any dialect. */
export function languageFor(tags: readonly string[]): Language {
  const baseOf = (tag: string) => tag.toLowerCase().split("-")[0];
  const known = Object.keys(LANGUAGES) as Language[];
  return tags.flatMap((tag) => known.filter((language) => baseOf(language) === baseOf(tag)))[0] ?? "en";
}

export const LanguageContext = createContext<{ language: Language; choose?: (language: Language) => void }>({
  language: "en",
});

export function useMessages(): Messages {
  return LANGUAGES[useContext(LanguageContext).language].messages;
}
