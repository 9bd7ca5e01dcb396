import harbour from "../../examples/boards/harbour.json" with { type: "json" };
import { type Card, defineRules, type Rules } from "../../src/index.js";

// An imported file has `string` for each word, and lists for tuples.
defineRules(harbour);
defineRules({ ...harbour, salary: 1, doubleRent: "never" });
const amendment = { places: { Boardwalk: { houseRents: [1, 2, 3, 4] } }, houses: "unlimited" };
defineRules(amendment);

// @ts-expect-error What is written in code is held to its exact words,
defineRules({ extends: "oficial" });
// @ts-expect-error beside a file too,
defineRules({ ...harbour, doubleRent: "sometimes" });
// @ts-expect-error and at any depth.
defineRules({ board: [{ kind: "og", name: "Go" }] });
// @ts-expect-error There is no such option.
defineRules({ sallary: 400 });
// @ts-expect-error A sum is a number.
defineRules({ salary: true });
// @ts-expect-error There is no such preset.
defineRules("oficial");

// A whole rule set as a program for 1.0.0 wrote it, without the options that came later.
declare const first: Omit<Rules, "doubleRentWithMortgage">;
first satisfies Rules;

// A card that advances is a type of its own, as in 1.0.0.
export const toGo: Extract<Card, { effect: "advance" }> = { text: "To Go", effect: "advance", to: 0 };
