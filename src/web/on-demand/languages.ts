// In the page's build this stands in for text/languages.ts, so that the page loads only the language that is read.
import { english, englishPrompts } from "../../text/en.js";
import type * as Languages from "../../text/languages.js";

export const LANGUAGES: typeof Languages.LANGUAGES = ["en", "pt-BR", "it"];
export const CATALOGUES = { en: english, "pt-BR": english, it: english };
export const PROMPTS = { en: englishPrompts, "pt-BR": englishPrompts, it: englishPrompts };

export async function loadWording(language: Languages.Language): Promise<void> {
  if (language === "pt-BR") {
    const { portuguese, portuguesePrompts } = await import("../../text/pt-BR.js");
    [CATALOGUES[language], PROMPTS[language]] = [portuguese, portuguesePrompts];
  } else if (language === "it") {
    const { italian, italianPrompts } = await import("../../text/it.js");
    [CATALOGUES[language], PROMPTS[language]] = [italian, italianPrompts];
  }
}
