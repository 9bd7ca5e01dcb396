import type { Language } from "../../text/languages.js";
import { english, type Phrases } from "./en.js";
import { italian } from "./it.js";
import { portuguese } from "./pt-BR.js";

const PHRASES: Readonly<Record<Language, Phrases>> = { en: english, "pt-BR": portuguese, it: italian };

/** For a tag such as `pt-BR`, `it` or `en_US.UTF-8`. */
export function phrasesFor(tag: string): Phrases | undefined {
  const baseOf = (name: string) => name.toLowerCase().split(/[-_.@]/)[0];
  return Object.values(PHRASES).find(({ language }) => baseOf(language) === baseOf(tag));
}

/** The locale's language, or else English. Windows sets none of the variables, and is asked through `Intl`. */
export function localePhrases(environment: NodeJS.ProcessEnv): Phrases {
  const tag = [environment.LC_ALL, environment.LC_MESSAGES, environment.LANG].find(Boolean);
  return phrasesFor(tag ?? new Intl.DateTimeFormat().resolvedOptions().locale) ?? english;
}
