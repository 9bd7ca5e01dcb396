import { english } from "./en.js";
import { italian } from "./it.js";
import type { Phrases } from "./phrases.js";
import { portuguese } from "./pt-BR.js";

const BY_CODE = new Map([
  ["en", english],
  ["pt", portuguese],
  ["it", italian],
]);

/** For a tag such as `pt-BR`, `it` or `en_US.UTF-8`. */
export function phrasesFor(tag: string): Phrases | undefined {
  return BY_CODE.get(tag.toLowerCase().split(/[-_.@]/)[0] ?? "");
}

/** The locale's language, or else English. Windows sets none of the variables, and is asked through `Intl`. */
export function localePhrases(environment: NodeJS.ProcessEnv): Phrases {
  const tag = [environment.LC_ALL, environment.LC_MESSAGES, environment.LANG].find(Boolean);
  return phrasesFor(tag ?? new Intl.DateTimeFormat().resolvedOptions().locale) ?? english;
}
