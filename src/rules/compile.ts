import { deepFreeze, isEqual } from "../kit/json.js";
import { type Layout, layOutBoard } from "./layout.js";
import { DEFAULT_OPTIONS, type Options } from "./options.js";
import { presets } from "./presets/index.js";
import type { Rules } from "./rules.js";

/** A rule set with all that follows from it. */
export interface Compiled extends Layout {
  /** The one frozen object that stands for all equal rules. It has every option, even if they are older than one. */
  readonly rules: Rules & Required<Options>;
  /** The decks in plain lists, which V8 reads more quickly than frozen ones. */
  readonly cards: Rules["decks"];
  /** Whether they are known to make a game. Those in a state are taken on trust, as the rest of it is. */
  isChecked: boolean;
  /** What `perRules` has worked out so far. */
  readonly tables: unknown[];
}

/** How many rule sets, beside the presets, are found by their content. Any that is still held is found by identity. */
const MOST_RECENT = 64;

const PRESETS = Object.values(presets).map((rules) => compiledOf(rules, layOutBoard(rules.board), true));
const byIdentity = new WeakMap<object, Compiled>(PRESETS.map((compiled) => [compiled.rules, compiled]));
let recent: readonly Compiled[] = [];
let latest = PRESETS[0] as Compiled;

/** The only cache of what follows from rules. A copy that has been through JSON finds what its original did. */
export function compile(rules: Rules): Compiled {
  // One comparison is much quicker than the map, and a game asks about the same rules again and again.
  return rules === latest.rules ? latest : (latest = byIdentity.get(rules) ?? byContent(rules));
}

/** Whether this very object is a rule set that has passed its checks, and so cannot have changed since. */
export function isChecked(value: object): value is Rules {
  const compiled = byIdentity.get(value);
  return compiled?.rules === value && compiled.isChecked;
}

let tableCount = 0;

/** Makes a function of the rules remember its result, with the compiled rules. */
export function perRules<Table extends object>(make: (rules: Rules) => Table): (rules: Rules) => Table {
  const slot = tableCount++;
  return (rules) => {
    const compiled = compile(rules);
    return (compiled.tables[slot] ??= make(compiled.rules)) as Table;
  };
}

function byContent(given: Rules): Compiled {
  const rules = { ...DEFAULT_OPTIONS, ...given };
  const known = [...PRESETS, ...recent];
  const compiled = known.find((other) => isEqual(other.rules, rules)) ?? compileNew(rules, known);
  if (!PRESETS.includes(compiled)) {
    recent = [compiled, ...recent.filter((other) => other !== compiled)].slice(0, MOST_RECENT);
  }
  byIdentity.set(given, compiled).set(compiled.rules, compiled);
  return compiled;
}

/** Shares a board or decks that are known. Others are copied, so that the caller's stay the caller's. */
function compileNew(given: Rules, known: readonly Compiled[]): Compiled {
  const withSame = (part: "board" | "decks") => known.find(({ rules }) => isEqual(rules[part], given[part]));
  const copyOf = <Part>(part: Part) => JSON.parse(JSON.stringify(part)) as Part;
  const sameBoard = withSame("board");
  const board = sameBoard?.rules.board ?? copyOf(given.board);
  const decks = withSame("decks")?.rules.decks ?? copyOf(given.decks);
  const plugins = given.plugins && { plugins: copyOf(given.plugins) };
  const colours = given.colours && { colours: { ...given.colours } };
  return compiledOf(
    deepFreeze({ ...presets.course, ...given, board, decks, ...colours, ...plugins }),
    sameBoard ?? layOutBoard(board),
    false,
  );
}

function compiledOf(rules: Rules, { places, groups, jail, named }: Layout, isChecked: boolean): Compiled {
  const cards = { chance: [...rules.decks.chance], chest: [...rules.decks.chest] };
  return { rules: rules as Rules & Required<Options>, cards, places, groups, jail, named, isChecked, tables: [] };
}
