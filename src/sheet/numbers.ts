import { CURRENCY } from "./words.js";

/** Why a cell is not a number. It follows the cell's text in a message. */
export interface Doubt {
  readonly doubt: string;
}

const LONGEST = 40;
const GROUPED = /^[1-9]\d{0,2}([.,'’ ])\d{3}(?:\1\d{3})*((?!\1)[.,]0+)?$/;
const PLAIN = /^\d+(?:[.,]\d+)?(?:e[+-]?\d+)?$/i;

/** What stands in a cell for "no figure here". */
export function isBlank(text: string): boolean {
  return /^(?:\p{Sc}? ?\p{Pd}* ?\p{Sc}?|n\/?a|none|null)$/iu.test(text);
}

/** A whole number, as in `$1,200`, `1.200 €` or `60.00`. No sum has a fraction, so a mark before three digits groups them. */
export function wholeNumber(text: string): number | Doubt {
  if (text.length > LONGEST) return { doubt: "is not a number" };
  const bare = text
    .normalize("NFKC")
    .replace(CURRENCY, "")
    .replace(/^[M₩]|[.,]-$/g, "")
    .replace("−", "-")
    .trim()
    .replace(/^\((.+)\)$|^(.*\d)-$/, "-$1$2");
  const digits = bare.replace(/^[+-] ?/, "");
  if (/^[\d.,]+ ?(?:k|m|mil|mila|mi|mln)$/i.test(digits)) {
    return { doubt: "may stand for thousands or millions; write the full sum in digits" };
  }
  const [grouped, , zeros = ""] = GROUPED.exec(digits) ?? [];
  if (!grouped && !PLAIN.test(digits)) return { doubt: "is not a number" };
  const value = Number(
    grouped ? grouped.slice(0, grouped.length - zeros.length).replace(/\D/g, "") : digits.replace(",", "."),
  );
  if (!Number.isSafeInteger(value)) return { doubt: "must be a whole number" };
  return bare.startsWith("-") ? 0 - value : value;
}

/** Several whole numbers, as in `25 50 100 200`, `$25, $50` or `4/10`. */
export function wholeNumbers(text: string): number[] | Doubt {
  const bare = text.replace(CURRENCY, "").replace(/^\[|\]$/g, "");
  const parts = bare
    .split(/, |[ /|;]|(?<=\d)-|(?<= )-(?= )/)
    .map((part) => part.trim())
    .filter(Boolean);
  const [only = ""] = parts;
  const mayHaveCommas = parts.length === 1 && !/,0\d*$/.test(only);
  if (mayHaveCommas && only.includes(",") && GROUPED.test(only)) {
    return { doubt: "may be one sum or several; put spaces between sums, and no comma inside one" };
  }
  const values = (mayHaveCommas ? only.split(",") : parts).map(wholeNumber);
  const isRead = values.length > 0 && values.every((value) => typeof value === "number");
  return isRead ? values : { doubt: "is not a list of whole numbers, such as 25 50 100 200" };
}
