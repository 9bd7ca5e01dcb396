import type { PluginStep } from "../rules/board.js";
import { EDITION_NAMES } from "../rules/presets/index.js";
import { withItsOptions } from "../rules/cards.js";
import type { Rules } from "../rules/rules.js";
import { rulesOf } from "../variants/editions/index.js";
import { keyOf } from "./words.js";

function stepNamed(word: string, base: Rules, stepsOf: (rules: Rules) => PluginStep[]): PluginStep[] {
  const key = keyOf(word);
  for (const source of [base, ...EDITION_NAMES]) {
    const found = stepsOf(typeof source === "string" ? rulesOf(source) : source).filter(
      ({ step }) => keyOf(step) === key,
    );
    if (found.length > 0) return found;
  }
  return [];
}

/** The places of the base, or else of an edition, whose plug-in's step has this name, such as `busTicket`. */
export function placesWithStep(word: string, base: Rules): PluginStep[] {
  return stepNamed(word, base, ({ board }) => board.filter((place) => place.kind === "plugin"));
}

/** Likewise the cards, such as `freeStreet`. */
export function cardsWithStep(word: string, base: Rules): PluginStep[] {
  return stepNamed(word, base, ({ decks }) =>
    [...decks.chance, ...decks.chest].flatMap(withItsOptions).filter((card) => card.effect === "plugin"),
  );
}
