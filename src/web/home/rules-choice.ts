import {
  defineRules,
  type MonopolyGame,
  type Options,
  type PresetName,
  presets,
  type Rules,
  type RulesDefinition,
} from "../../index.js";
import { gameFor } from "../../variants/index.js";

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

/** Plug-ins that ship, as rules name them. */
export const PLUGINS = [
  "speedDie",
  "loans",
  "rentImmunity",
  "luckyRoller",
  "noRentInJail",
  "noBuyingBeforeALap",
  "prosperity",
] as const;

export interface RulesFile {
  readonly name: string;
  readonly rules: Rules;
  /** Of the server's variant. */
  readonly game?: MonopolyGame;
}

/** A preset or a file, with house rules on top. */
export interface RulesChoice {
  readonly base: PresetName | RulesFile;
  readonly changes: Partial<Options>;
  readonly plugins?: readonly (typeof PLUGINS)[number][];
}

export function baseRules({ base }: RulesChoice): Rules {
  return typeof base === "string" ? presets[base] : base.rules;
}

export function gameChosen({ base }: RulesChoice): MonopolyGame | undefined {
  return typeof base === "string" ? undefined : base.game;
}

/** A preset goes by its name, which keeps the message to a server short. */
export function definitionOf({ base, changes, plugins = [] }: RulesChoice): RulesDefinition {
  return {
    ...(typeof base === "string" ? { extends: base } : base.rules),
    ...changes,
    ...(plugins.length > 0 && { plugins: Object.fromEntries(plugins.map((id) => [id, {}])) }),
  };
}

/** What the library finds wrong with the choice, if anything. */
export function faultOf(choice: RulesChoice): unknown {
  try {
    (gameChosen(choice) ? defineRules : gameFor)(definitionOf(choice));
    return undefined;
  } catch (error) {
    return error;
  }
}
