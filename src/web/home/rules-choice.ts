import {
  defineRules,
  type EditionName,
  InputError,
  type MonopolyGame,
  type Options,
  type PresetName,
  presets,
  type Rules,
  type RulesDefinition,
} from "../../index.js";
import { gameFor } from "../../variants/index.js";
import { EDITIONS } from "../on-demand/shipped.js";
import type { Variant } from "../variant.js";

const PRESETS: readonly PresetName[] = ["official", "short", "course", "italian"];

export const RULES_NAMES = [...PRESETS, "us2007", "us2008", "uk", "brazil", "mega", "junior"] as const;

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

export type PluginId = (typeof PLUGINS)[number];

export interface RulesFile {
  readonly name: string;
  readonly rules: Rules;
  /** Of the server's variant. */
  readonly game?: MonopolyGame;
}

/** A preset, an edition or a file, with house rules on top. */
export interface RulesChoice {
  readonly base: PresetName | EditionName | RulesFile;
  readonly changes: Partial<Options>;
  readonly plugins?: readonly PluginId[];
}

/** What the page opens with, when the server was given rules. */
export function baseOf({ name, game, named, hasCode }: Variant): RulesChoice["base"] {
  return named ?? { name, rules: game.rules, ...(hasCode && { game }) };
}

export function baseRules({ base }: RulesChoice): Rules {
  if (typeof base !== "string") return base.rules;
  return isPreset(base) ? presets[base] : EDITIONS[base];
}

function isPreset(base: RulesChoice["base"]): base is PresetName {
  return PRESETS.some((name) => name === base);
}

/** Whether the editions and plug-ins must be loaded before anything else is asked about a choice. */
export function needsVariants({ base, plugins = [] }: RulesChoice): boolean {
  return !isPreset(base) || plugins.length > 0;
}

export function gameChosen({ base }: RulesChoice): MonopolyGame | undefined {
  return typeof base === "string" ? undefined : base.game;
}

/** A preset goes by its name, which keeps the message to a server short. */
export function definitionOf(choice: RulesChoice): RulesDefinition {
  const { base, changes, plugins = [] } = choice;
  const rules = baseRules(choice);
  return {
    ...(isPreset(base) ? { extends: base } : rules),
    ...changes,
    ...(plugins.length > 0 && { plugins: [...(rules.plugins ?? []), ...plugins.map((id) => ({ id, settings: {} }))] }),
  };
}

/** The plug-ins that can be switched on: those that the rules lack, less one that would take over a throw that is not the usual. */
export function pluginsFor(base: RulesChoice["base"]): PluginId[] {
  const plain = { base, changes: {} };
  if (gameChosen(plain)) return [];
  return PLUGINS.filter((id) => {
    const choice = { ...plain, plugins: [id] };
    if (baseRules(plain).plugins?.some((own) => own.id === id) || faultOf(choice)) return false;
    const { plugins = [], rules } = gameFor(definitionOf(choice));
    const throwers = plugins.filter((plugin) => "throw" in plugin);
    return !throwers.some((plugin) => plugin.id === id) || (throwers.length === 1 && rules.diceCount !== 1);
  });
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

/** The largest sum that a house rule takes, if the fault is that it is out of bounds. A plug-in may add to the sum. */
export function mostFor(name: (typeof SUMS)[number], fault: unknown): number | undefined {
  const problems = fault instanceof InputError ? fault.problems : [];
  const own = problems.find(({ path, message }) => path === name || message.startsWith(`changes ${name},`));
  const most = own && /from 0 to (\d+)$/.exec(own.message)?.[1];
  return most === undefined ? undefined : Number(most);
}
