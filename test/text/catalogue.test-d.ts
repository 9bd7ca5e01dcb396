import type { Catalogue, ShippedCatalogue } from "../../src/text/catalogue.js";
// Brings the samples before the compiler, which asks for one of each event and refusal.
import "./samples.js";

declare const events: Omit<ShippedCatalogue["events"], "passed">;
declare const refusals: Omit<ShippedCatalogue["refusals"], "notInJail">;

export const incomplete: Partial<ShippedCatalogue>[] = [
  // @ts-expect-error An event has no sentence.
  { events },
  // @ts-expect-error A refusal has no sentence.
  { refusals },
  // @ts-expect-error Cards are missing.
  { cards: { classic: "asPrinted", italian: { chance: ["one"], chest: ["two"] } } },
];

// A user's catalogue may leave out any key at any depth, so no later key can break it.
export const partial: Catalogue[] = [
  {},
  { actions: {}, events: {}, refusals: {}, prompts: { tax: {} } },
  { events: { passed: ({ player }, names) => names.player(player) } },
  { prompts: { tax: { title: ({ flat }, names) => names.sum(flat) } } },
  // @ts-expect-error No event has this type.
  { events: { pased: () => "" } },
];
