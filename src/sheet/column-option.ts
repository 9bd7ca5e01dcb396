// Shares what `--column` says between the sheets.
import { didYouMean } from "../kit/suggest.js";
import { InputError } from "../rules/input-error.js";
import { BOARD_HEADINGS } from "./board-words.js";
import { CARD_HEADINGS } from "./card-words.js";
import type { NamedColumns } from "./header.js";
import { quoted } from "./words.js";

const HEADINGS = { board: BOARD_HEADINGS, cards: CARD_HEADINGS };
type Part = keyof typeof HEADINGS;

/**
 * The named columns of each sheet that is given. A field that both have is written as `cards.amount` or `board.amount`.
 *
 * @throws {@link InputError} for a field that neither has, or that both have.
 */
export function columnsFor(given: NamedColumns, sheets: Partial<Record<Part, unknown>>): Record<Part, NamedColumns> {
  const named = { board: new Map<string, string>(), cards: new Map<string, string>() };
  const refusal = (message: string) => new InputError("--column", [{ path: "", message }]);
  for (const [key, heading] of given) {
    const [, prefix, word = ""] = /^(?:(board|cards)\.)?(.*)$/s.exec(key) ?? [];
    const parts = (["board", "cards"] as const).filter((part) => sheets[part] && (prefix ?? part) === part);
    const fieldIn = (part: Part) => HEADINGS[part].fields.find((field) => field === HEADINGS[part].fieldOf(word));
    const exact = parts.filter((part) => fieldIn(part) === word);
    const [part, other] = exact.length > 0 ? exact : parts.filter(fieldIn);
    if (other) throw refusal(`both sheets may have ${quoted(word)}; write board.${word} or cards.${word}`);
    if (!part) {
      const fields = [...new Set(parts.flatMap((each): readonly string[] => HEADINGS[each].fields))];
      throw refusal(`${quoted(key)} is not a field${didYouMean(word, fields) || `; they are ${fields.join(", ")}`}`);
    }
    named[part].set(fieldIn(part) ?? word, heading);
  }
  return named;
}
