import { deepFreeze, firstDifference, isRecord, withoutUndefined } from "../kit/json.js";
import { amendedBoard, amendedDecks } from "./amend.js";
import type { Board, Place } from "./board.js";
import type { Decks } from "./cards.js";
import { InputError } from "./input-error.js";
import type { Options } from "./options.js";
import { type PresetName, presets } from "./presets/index.js";
import type { Rules } from "./rules.js";
import { isOption, optionsSchema, outlineSchema, rulesSchema } from "./schema.js";
import { problemsOfSense } from "./sense.js";
import { parse } from "./shape.js";

/** A rule set, told as what differs from a preset. A rules file holds the same as JSON. */
export interface RulesDefinition extends Partial<Options> {
  /** The preset that gives whatever is left out; `course` unless another is named. */
  readonly extends?: PresetName;
  /** A note for people who read the definition. The rules do not keep it. */
  readonly description?: string;
  /** The places in the order of play, with Go first. It replaces the whole of the preset's board. */
  readonly board?: Board;
  /** The cards. A deck that is given replaces the whole of the preset's. */
  readonly decks?: Partial<Decks>;
  /** Changes to single places, by their names. A place that is given another `kind` keeps only its name. */
  readonly places?: Readonly<Record<string, Partial<Place>>>;
  /** Cards to add to the end of each deck. */
  readonly extraCards?: Partial<Decks>;
}

/** Wherever rules are asked for: a whole rule set, what differs from a preset, or a preset's name. */
export type RulesSource = Rules | RulesDefinition | PresetName;

const PRESETS = Object.values(presets);
/** The rule sets that need no check. */
const checked = new WeakSet<object>(PRESETS);
/** On decks that have been checked: the board that they fit. Another copy of the library, as in the executable, sees it too. */
const FITS = Symbol.for("monopoly-accept.fits");
let definitionSchema: ReturnType<typeof rulesSchema> | undefined;
let setupSchema: ReturnType<typeof outlineSchema> | undefined;

/**
 * Checks a definition, and makes a whole, frozen rule set of it.
 *
 * @throws {@link InputError} naming each bad field.
 */
export function defineRules(definition: RulesSource = "course"): Rules {
  const ready = readyRules(definition);
  if (ready) return ready;
  const { base, options, layout } = read((definitionSchema ??= rulesSchema()), definition);
  if (Object.values(layout).every((part) => part === undefined)) return changed(base, options);
  const board = amendedBoard(layout.board ?? base.board, layout.places);
  const decks = amendedDecks({ ...base.decks, ...withoutUndefined(layout.decks ?? {}) }, layout.extraCards);
  // Through JSON, the rules get a copy of their own, without the fields that are set to `undefined`.
  const own = JSON.parse(JSON.stringify({ board, decks })) as Pick<Rules, "board" | "decks">;
  // A preset's board is that very object, and shares its cached tables.
  const sameBoard = PRESETS.find((preset) => !firstDifference(preset.board, own.board))?.board;
  const rules: Rules = { ...changed(base, options), board: sameBoard ?? own.board, decks: own.decks };
  const problems = problemsOfSense(rules);
  if (problems.length > 0) throw new InputError("rules", problems);
  Object.defineProperty(rules.decks, FITS, { value: rules.board });
  checked.add(deepFreeze(rules));
  return rules;
}

/**
 * `defineRules` without the checks of a new board or new decks, which are a tenth of the engine's size. It takes only
 * those of a preset, and those that have been through `defineRules`.
 */
export function familiarRules(definition: RulesSource = "course"): Rules {
  const ready = readyRules(definition);
  if (ready) return ready;
  const { base, options, layout } = read((setupSchema ??= outlineSchema()), definition);
  const { board = base.board, decks = base.decks, places, extraCards } = layout;
  const known = places || extraCards ? undefined : checkedLayout({ board, decks } as Rules);
  if (known) return changed(base, { ...options, board: known.board, decks: known.decks });
  const isOwn = (part: unknown) => part !== undefined && !PRESETS.some((preset) => preset.board === part);
  const path = Object.entries(layout).find(([, part]) => isOwn(part))?.[0] ?? "board";
  throw new InputError("rules", [{ path, message: "places or cards of your own must go through defineRules first" }]);
}

/** The same board and decks, if they are known to be sound. */
function checkedLayout(given: Pick<Rules, "board" | "decks">): Pick<Rules, "board" | "decks"> | undefined {
  const { board, decks } = given;
  const isChecked = isRecord(decks) && Reflect.get(decks, FITS) === board;
  if (isChecked || PRESETS.some((preset) => preset.board === board && preset.decks === decks)) return given;
  const text = JSON.stringify([board, decks]);
  return PRESETS.find((preset) => JSON.stringify([preset.board, preset.decks]) === text);
}

function readyRules(definition: RulesSource): Rules | undefined {
  if (typeof definition === "string") return Object.hasOwn(presets, definition) ? presets[definition] : undefined;
  return checked.has(definition) ? (definition as Rules) : undefined;
}

function read(schema: ReturnType<typeof rulesSchema | typeof outlineSchema>, definition: RulesSource) {
  const parsed = parse(schema, typeof definition === "string" ? { extends: definition } : definition, "rules");
  delete parsed.$schema;
  delete parsed.description;
  const { extends: preset = "course", board, decks, places, extraCards, ...options } = parsed as RulesDefinition;
  return { base: presets[preset], options, layout: { places, extraCards, board, decks } };
}

/**
 * The same board and decks under other options.
 *
 * @throws {@link InputError} naming each bad option.
 */
export function withOptions(rules: Rules, options: Partial<Options>): Rules {
  // The whole schema runs only to word what is wrong.
  const isSound = ([name, value]: [string, unknown]) => value === undefined || isOption(name, value);
  if (!Object.entries(options).every(isSound)) parse(optionsSchema(), options, "rules");
  return changed(rules, options);
}

/** A field set to `undefined` counts as left out: it must neither hide a default nor vanish from a save. */
function changed(base: Rules, changes: Partial<Rules>): Rules {
  const news = Object.entries<unknown>(changes).filter(
    ([name, value]) => value !== undefined && value !== base[name as keyof Rules],
  );
  if (news.length === 0) return base;
  const rules = Object.freeze({ ...base, ...Object.fromEntries(news) });
  if (checked.has(base)) checked.add(rules);
  return rules;
}
