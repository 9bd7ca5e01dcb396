import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Language } from "../../index.js";
import { loadWording } from "../on-demand/languages.js";
import type { Messages } from "./en.js";

export type { Messages };

export const LANGUAGES: Readonly<Record<Language, { readonly name: string; readonly load: () => Promise<Messages> }>> =
  {
    en: { name: "English", load: async () => (await import("./en.js")).english },
    "pt-BR": { name: "Português", load: async () => (await import("./pt-BR.js")).portuguese },
    it: { name: "Italiano", load: async () => (await import("./it.js")).italian },
  };

/** The first of these language tags that the page speaks, in any dialect. */
export function languageFor(tags: readonly string[]): Language {
  const baseOf = (tag: string) => tag.toLowerCase().split("-")[0];
  const known = Object.keys(LANGUAGES) as Language[];
  return tags.flatMap((tag) => known.filter((language) => baseOf(language) === baseOf(tag)))[0] ?? "en";
}

/** A language whose words, the page's and the library's, have arrived. */
export interface LoadedLanguage {
  readonly language: Language;
  readonly t: Messages;
}

export async function loadLanguage(language: Language): Promise<LoadedLanguage> {
  const [t] = await Promise.all([LANGUAGES[language].load(), loadWording(language)]);
  return { language, t };
}

/** The app provides it before anything is drawn. */
export const LanguageContext = createContext({} as LoadedLanguage & { readonly choose: (language: Language) => void });

export function useMessages(): Messages {
  return useContext(LanguageContext).t;
}
