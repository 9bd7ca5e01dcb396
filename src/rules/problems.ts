import { didYouMean } from "../kit/suggest.js";
import { InputError, MOST_PROBLEMS, type Problem } from "./input-error.js";
import { LIMITS } from "./limits.js";

/** The fields and indices that lead to a value. */
export type Path = readonly PropertyKey[];

/** How many known words the guesses of one refusal may try between them. */
const MOST_TRIES = 5000;

/** Gathers what is wrong with one input, at a cost that does not grow with it. */
export class Problems {
  private readonly found: Problem[] = [];
  private tries = 0;

  constructor(private readonly subject: string) {}

  /** @throws {@link InputError} once there are as many as are ever told. */
  add(path: Path, message: string): void {
    if (this.found.push({ path: pathText(path), message }) === MOST_PROBLEMS) this.throwIfAny();
  }

  addUnknownField(path: Path, field: string, known: readonly string[]): void {
    const choice = known.length === 2 ? `; it must be ${alternatives(known)}` : "";
    this.add([...path, field], `is not known${this.guess(field, known) || choice}`);
  }

  /** `didYouMean`, for as long as it stays cheap. */
  guess(word: unknown, known: readonly unknown[]): string {
    return (this.tries += known.length) > MOST_TRIES ? "" : didYouMean(word, known);
  }

  throwIfAny(): void {
    if (this.found.length > 0) throw new InputError(this.subject, this.found);
  }
}

/** As code would write it: `places["Park Place"].rents[0]`. */
function pathText(path: Path): string {
  const steps = path.map((step) => {
    const name = String(step).slice(0, LIMITS.name);
    return typeof step === "number" ? `[${step}]` : /^[\w$]+$/.test(name) ? `.${name}` : `[${JSON.stringify(name)}]`;
  });
  return steps.join("").replace(/^\./, "");
}

/** `"a", "b" or "c"` */
export function alternatives(values: readonly unknown[]): string {
  // Not Intl.ListFormat: shapes call this as the library loads, and its first use costs half a Node start.
  const words = values.map((value) => JSON.stringify(value));
  return [words.slice(0, -1).join(", "), words.at(-1)].filter(Boolean).join(" or ");
}
