import { withoutUndefined } from "../kit/json.js";
import { amendedBoard, amendedColours, amendedDecks, withAllFigures } from "./amend.js";
import type { Board, Place } from "./board.js";
import type { Decks } from "./cards.js";
import { compile, isChecked } from "./compile.js";
import { optionColumn, type Options } from "./options.js";
import { checkPlayable } from "./playable.js";
import { amendedPlugins, type SettingsByPlugin } from "./plugins.js";
import { type EditionName, type PresetName, presetNamed, presets } from "./presets/index.js";
import { Problems } from "./problems.js";
import type { Rules } from "./rules.js";
import { definitionShape, optionsShape } from "./schema.js";
import { checkShape } from "./shape.js";

/** A rule set, told as what differs from a preset. A rules file holds the same as JSON. */
export interface RulesDefinition extends Partial<Options> {
  /** The preset that gives whatever is left out; `course` unless another is named. A rules file may name an edition, and for `--rules` the path of another rules file. */
  readonly extends?: PresetName;
  /** A note for people who read the definition. The rules do not keep it. */
  readonly description?: string;
  /** The places in the order of play, with Go first. It replaces the whole of the preset's board. */
  readonly board?: Board;
  /** The cards. A deck that is given replaces the whole of the preset's. */
  readonly decks?: Partial<Decks>;
  /** Colours for groups of streets, by the group's name: `{ "docks": "#8b4513" }`. Any other group is coloured by its name. */
  readonly colours?: Rules["colours"];
  /** Changes to single places, by their names. A place that is given another `kind` keeps only its name. */
  readonly places?: Readonly<Record<string, Partial<Place>>>;
  /** Cards to add to the end of each deck. */
  readonly extraCards?: Partial<Decks>;
  /** The plug-ins to play with, in order, each with its settings: `{ "speedDie": { "fromStart": true }, "loans": {} }`. */
  readonly plugins?: SettingsByPlugin | Rules["plugins"];
}

/** Wherever rules are asked for: a whole rule set, what differs from a preset, or a preset's name. */
export type RulesSource = Rules | RulesDefinition | PresetName;

/** An edition's name, or what differs from an edition. Whatever takes a game takes these, and so does `loadRules`. */
export type EditionSource = EditionName | (Omit<RulesDefinition, "extends"> & { readonly extends: EditionName });

/** Data as TypeScript types an imported JSON file: its text is `string`, and never one exact word. */
export type ImportedJson<Data> = Data extends string
  ? string extends Data
    ? Data
    : never
  : { [Field in keyof Data]: ImportedJson<Data[Field]> };

/**
 * Checks a rules file that has been imported as JSON. What is written beside it in code keeps its exact types.
 *
 * @throws {@link InputError} naming each bad field.
 */
export function defineRules<const Data extends object>(
  imported: Data &
    NoInfer<{
      [Field in keyof Data]: Field extends keyof RulesDefinition
        ? RulesDefinition[Field] | (Data[Field] extends string | object ? ImportedJson<Data[Field]> : never)
        : Field extends "$schema"
          ? string
          : never;
    }>,
): Rules;
/**
 * Checks a definition, and makes a whole, frozen rule set of it.
 *
 * @throws {@link InputError} naming each bad field.
 */
export function defineRules(definition?: RulesSource): Rules;
export function defineRules(source: RulesSource = "course"): Rules {
  if (typeof source === "string") return presetNamed(source) ?? defineRules({ extends: source });
  if (isChecked(source)) return source;
  return extendRules(presetNamed((source as RulesDefinition | null)?.extends) ?? presets.course, source);
}

/**
 * Some rules with what a definition changes of them.
 *
 * @throws {@link InputError} naming each bad field.
 */
export function extendRules(base: Rules, definition: RulesDefinition): Rules {
  const { building = base.building, utilities = base.utilities } = { ...definition };
  const uses = { building, utilities };
  checkShape(definitionShape(uses), definition, "rules");

  const { board = base.board, places = {}, extraCards = {} } = definition;
  const problems = new Problems("rules");
  const amended = amendedBoard(board, places, uses, problems);
  problems.throwIfAny();
  const decks = amendedDecks(
    { ...base.decks, ...withoutUndefined(definition.decks ?? {}) },
    extraCards,
    board,
    amended,
    problems,
  );
  problems.throwIfAny();
  const options = optionColumn((_, name) => definition[name] ?? base[name]) as Options;
  return playable({
    ...options,
    board: amended.map(withAllFigures),
    decks,
    ...amendedColours(base, definition.colours, amended, problems),
    ...amendedPlugins(base.plugins, definition.plugins),
  });
}

/**
 * The same board and decks under other options.
 *
 * @throws {@link InputError} naming each bad option, or what the board and the decks lack for it.
 */
export function withOptions(rules: Rules, options: Partial<Options>): Rules {
  checkShape(optionsShape, options, "rules");
  return playable({ ...rules, ...withoutUndefined(options) });
}

function playable(rules: Rules): Rules {
  const compiled = compile(rules);
  if (!compiled.isChecked) checkPlayable(compiled.rules);
  compiled.isChecked = true;
  return compiled.rules;
}
