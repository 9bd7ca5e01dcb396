import { defineRules, type Options, type PresetName, presets, type Rules, type RulesDefinition } from "../../index.js";

export const PRESETS: readonly PresetName[] = ["official", "short", "course", "italian"];

export const SUMS = [
  "startingCash",
  "salary",
  "freeParkingJackpot",
  "jailFine",
  "roundLimit",
  "bankruptcyLimit",
] as const;
export const SWITCHES = [
  "auctions",
  "trades",
  "offTurnActions",
  "evenBuilding",
  "doubleSalaryOnGo",
  "freeParkingPot",
  "automaticBuying",
  "explicitEndTurn",
] as const;

export interface RulesFile {
  readonly name: string;
  readonly rules: Rules;
}

/** A preset or a file, with house rules on top. */
export interface RulesChoice {
  readonly base: PresetName | RulesFile;
  readonly changes: Partial<Options>;
}

export function baseRules({ base }: RulesChoice): Rules {
  return typeof base === "string" ? presets[base] : base.rules;
}

/** A preset goes by its name, which keeps the message to a server short. */
export function definitionOf({ base, changes }: RulesChoice): RulesDefinition {
  return { ...(typeof base === "string" ? { extends: base } : base.rules), ...changes };
}

/** What the library finds wrong with the choice, if anything. */
export function faultOf(choice: RulesChoice): unknown {
  try {
    defineRules(definitionOf(choice));
    return undefined;
  } catch (error) {
    return error;
  }
}
