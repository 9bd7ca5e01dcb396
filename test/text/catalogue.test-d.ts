import type { Catalogue } from "../../src/text/catalogue.js";
// Brings the samples before the compiler, which asks for one of each event and refusal.
import "./samples.js";

declare const events: Omit<Catalogue["events"], "passed">;
declare const refusals: Omit<Catalogue["refusals"], "notInJail">;

export const incomplete: Partial<Catalogue>[] = [
  // @ts-expect-error An event has no sentence.
  { events },
  // @ts-expect-error A refusal has no sentence.
  { refusals },
  // @ts-expect-error Cards are missing.
  { cards: { classic: "asPrinted", italian: { chance: ["one"], chest: ["two"] } } },
];
