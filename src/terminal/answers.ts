/** An answer without what people type differently: letter case, accents, width and spacing. */
export function fold(text: string): string {
  return text
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]/g, "")
    .toLowerCase()
    .replace(/\s+/g, " ")
    .trim();
}

/** Whether an answer is this word, perhaps with the brackets of the list or a closing stop. */
export function means(answer: string, word: string): boolean {
  return fold(answer).replace(/^["[]|["\].!]+$/g, "") === fold(word);
}

/** As `means`, where the first letter will do. */
export function meansOrInitial(answer: string, word: string): boolean {
  return means(answer, word) || means(answer, word.charAt(0));
}

/** A whole number, with or without marks between its thousands. */
export function numberIn(answer: string): number | undefined {
  const text = fold(answer);
  return /^(\d{1,12}|[1-9]\d{0,2}([., ]\d{3})+)\.?$/.test(text) ? Number(text.replace(/\D/g, "")) : undefined;
}

/** The text with each currency sign as `$`, which every keyboard has. */
export function inDollars(answer: string, currency: string): string {
  return fold(answer).replaceAll(fold(currency) || "$", "$");
}

/** "[one][two]" */
export function bracketed(words: readonly string[]): string {
  return words.map((word) => `[${word}]`).join("");
}

/** "1 – one", "2 – two" */
export function numbered(items: readonly string[]): string[] {
  return items.map((item, index) => `${index + 1} – ${item}`);
}
