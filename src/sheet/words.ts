const CODES = "usd|eur|gbp|brl|chf|cad|aud|jpy|inr|kr";
const NAMES = "dollars?|dolares|dólares|dollari|euros?|pounds?|libras?|sterline|reais|real|lire";

/** A currency's sign, code or name. */
export const CURRENCY = new RegExp(
  String.raw`(?:\b(?:r|us|c|a))?\p{Sc}|(?<!\p{L})(?:${CODES}|${NAMES})(?!\p{L})`,
  "giu",
);

/** A word without what people vary: its case, its accents, its spaces and its punctuation. */
export function keyOf(text: string): string {
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\p{M}\s_.,:;*'‘’/()[\]\p{Pd}]/gu, "");
}

/** Some meanings, and the words that people use for each. */
export interface Words<Meaning extends string> {
  readonly meanings: readonly Meaning[];
  meaningOf(text: string): Meaning | undefined;
}

/** @param lists For each meaning, which stands for itself too, its other words with commas between them. */
export function words<Meaning extends string>(lists: Readonly<Record<Meaning, string>>): Words<Meaning> {
  const meanings = Object.keys(lists) as Meaning[];
  const byKey = new Map(
    meanings.flatMap((meaning) => [meaning, ...lists[meaning].split(",")].map((word) => [keyOf(word), meaning])),
  );
  byKey.delete("");
  return { meanings, meaningOf: (text) => byKey.get(keyOf(text)) };
}

export const YES_NO = words({
  yes: "y, true, 1, sim, verdadeiro, sì, vero",
  no: "n, false, 0, não, falso",
});

/** `a, b and c`, cut short if there are many. */
export function listed(items: readonly (string | number)[], most = 6): string {
  const shown = items.length > most ? [...items.slice(0, most - 1), `${items.length - most + 1} more`] : items;
  return [shown.slice(0, -1).join(", "), shown.at(-1)].filter((part) => part !== "").join(" and ");
}

export function counted(count: number, noun: string): string {
  return `${count} ${count === 1 ? noun : `${noun.replace(/y$/, "ie")}s`}`;
}

/** A user's text within a message. */
export function quoted(text: string): string {
  return `"${text.length > 60 ? `${text.slice(0, 60)}…` : text}"`;
}
