// An arm is one rule set of a study. Every arm plays the same seeds, and each is compared with the first.
import type { Situation } from "../engine/state.js";
import type { GameSource, MonopolyGame } from "../engine/variant.js";
import { firstDifference } from "../kit/json.js";
import { compile } from "../rules/compile.js";
import { optionColumn, type Options } from "../rules/options.js";
import type { Rules } from "../rules/rules.js";
import { describeError } from "../text/describe.js";
import { gameFor } from "../variants/game-for.js";
import { outlineOf } from "./outline.js";
import { refuse } from "./refuse.js";
import { sampleState } from "./sample-state.js";
import type { ArmOutline, RuleChanges, Study } from "./study.js";
import { combinationsOf, type Settings, settingsText, withSettings } from "./sweep.js";

export const MOST_ARMS = 100;

/** Rules as a study was given them, before any sweep. */
export interface RuleSet {
  readonly name: string;
  readonly source: GameSource;
}

/** An arm that is ready to play. */
export interface ArmPlan {
  readonly name: string;
  /** Which of the study's rule sets it was made from. */
  readonly ruleSet: RuleSet;
  readonly settings: Settings;
  readonly game: GameSource;
  readonly rules: Rules;
  readonly from: Situation | undefined;
}

/** Each rule set, under each combination of the swept values. */
export function planArms(ruleSets: readonly RuleSet[], sweep: Study["sweep"] = {}, from?: Situation): ArmPlan[] {
  const sizes = [ruleSets.length, ...Object.values(sweep).map(({ length }) => length)].filter((size) => size > 1);
  const count = sizes.reduce((product, size) => product * size, 1);
  if (count > MOST_ARMS) {
    const grid = sizes.length > 1 ? `${sizes.join(" × ")} = ` : "";
    const path = count === ruleSets.length ? "compare" : "sweep";
    throw refuse(path, `that makes ${grid}${count} arms, and a study may have at most ${MOST_ARMS}`);
  }
  return ruleSets.flatMap((ruleSet, index) =>
    combinationsOf(sweep).map((settings) => {
      const swept = settingsText(settings);
      const name = swept && ruleSets.length === 1 ? swept : `${ruleSet.name} ${swept}`.trimEnd();
      const source = withSettings(ruleSet.source, settings);
      const variant = gameFor(source);
      const { rules } = variant;
      const start = from && takenOver(from, variant, swept ? `sweep ${swept}` : index > 0 ? "compare" : "rules");
      // Plain rules are handed on as rules, which our bots play much faster.
      return { name, ruleSet, settings, game: variant === source ? variant : rules, rules, from: start };
    }),
  );
}

/** A position, under another game's options. */
function takenOver(from: Situation, game: MonopolyGame, path: string): Situation {
  const { rules } = game;
  if (!firstDifference(from.rules, rules)) return from;
  const { board, decks, plugins } = rules;
  const options = optionColumn((_, name) => rules[name]) as Options;
  if (firstDifference(plugins, from.rules.plugins))
    throw refuse(path, "must have the plug-ins of the game to start from, with their settings");
  if (firstDifference([board, decks], [from.rules.board, from.rules.decks])) {
    throw refuse(path, "must have the board and the decks of the game to start from");
  }
  const changed = game.reduce(sampleState(from, 0), { type: "changeRules", options });
  if (!changed.ok) throw refuse(path, `cannot take over that position: ${describeError(changed.error, from)}`);
  return changed.state;
}

export function outlineArm(arm: ArmPlan, first: ArmPlan): ArmOutline {
  const { name, settings, rules, ruleSet } = arm;
  const changes = arm === first ? null : changesOf(first, arm);
  return { name, settings, rules: outlineOf(rules, ruleSet.name), changes };
}

function changesOf(before: ArmPlan, after: ArmPlan): RuleChanges {
  const [old, changed] = [optionsOf(before.rules), optionsOf(after.rules)];
  const options = [...new Set([...old.keys(), ...changed.keys()])].map((name) => ({
    name,
    before: old.get(name) ?? false,
    after: changed.get(name) ?? false,
  }));
  return {
    options: options.filter((option) => option.before !== option.after),
    board: firstDifference(before.rules.board, after.rules.board) !== undefined,
    decks: firstDifference(before.rules.decks, after.rules.decks) !== undefined,
    code: [before, after].some(({ game, rules }) => game !== rules),
  };
}

/** A plug-in counts as a switch, `plugins.loans`, and each setting as an option, `plugins.loans.interest`. */
function optionsOf(given: Rules): Map<string, string | number | boolean> {
  const { rules } = compile(given);
  const ofPlugins = (rules.plugins ?? []).flatMap(({ id, settings }) => [
    [`plugins.${id}`, true] as const,
    ...Object.entries(settings).map(([name, value]) => [`plugins.${id}.${name}`, value] as const),
  ]);
  return new Map([...Object.entries(optionColumn((_, name) => rules[name])), ...ofPlugins]);
}
