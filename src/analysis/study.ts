import type { Bot, BotName } from "../bots/index.js";
import type { Situation } from "../engine/state.js";
import type { GameSource } from "../engine/variant.js";
import type { Measure } from "./measures.js";
import type { RulesOutline } from "./outline.js";

/** A bot of your own, with the name that results show. Seats that share a name count as one bot. */
export interface NamedBot {
  readonly name: string;
  readonly bot: Bot;
}

/** Part `index` of a study that is shared out in `count` parts. The first is 1. */
export interface Shard {
  readonly index: number;
  readonly count: number;
}

/** Which games to play. The same study always gives the same results. */
export interface Study {
  /** Rules, or a variant. If left out, those of `from`, or else `course`. */
  readonly rules?: GameSource;
  /** One for each seat, or one for all seats. Four `normal` if left out. They move one seat on with each game. */
  readonly bots?: readonly (BotName | NamedBot)[];
  /** How many to play; 1,000 if left out, or with `until` at most 100,000. */
  readonly games?: number;
  /** Different seeds give unrelated games. It is 0 if left out. */
  readonly seed?: number;
  /** A game is stopped after this many rounds, and nobody wins it. 500 if left out. */
  readonly maxRounds?: number;
  /** A position to play out, each time with fresh dice and decks. The bots keep their seats. */
  readonly from?: Situation;
  /** Other rules, under which each game is played again with the same seed. */
  readonly compare?: GameSource;
  /**
   * The values to try for options, as `{ salary: [100, 200] }`, or for plug-ins' settings, named as
   * `"plugins.loans.interest"`. Each game is played under every combination, of which there may be 100.
   */
  readonly sweep?: Readonly<Record<string, readonly (string | number | boolean)[]>>;
  /** Measures of your own. One that gives a single value is called by its name here. */
  readonly measures?: Readonly<Record<string, Measure>>;
  /**
   * Stops once this measure's interval reaches no further than `within` either side of it, with `games` as the most.
   * `"1%"` is a hundredth of a mean, or one point of a share of games.
   */
  readonly until?: { readonly measure: string; readonly within: number | `${number}%` };
  /** Plays only this part of the games, for `mergeSimulations` to join with the others. */
  readonly shard?: Shard;
}

/** How the two rule sets of a comparison differ. */
export interface RuleChanges {
  /** Each option that differs, with its value under `rules` and under `compare`. */
  readonly options: readonly {
    readonly name: string;
    readonly before: string | number | boolean;
    readonly after: string | number | boolean;
  }[];
  /** Whether any place differs. */
  readonly board: boolean;
  /** Whether any card differs. */
  readonly decks: boolean;
  /** Whether either is a variant, whose code may make differences of its own. */
  readonly code: boolean;
}

/** One of the rule sets that a study plays side by side, on the same seeds. */
export interface ArmOutline {
  /** Its rules' name, what a sweep sets in them, or both: "pot.json salary=100". */
  readonly name: string;
  /** The value of each thing that is swept. */
  readonly settings: Readonly<Record<string, string | number | boolean>>;
  readonly rules: RulesOutline;
  /** How it differs from the first arm. */
  readonly changes: RuleChanges | null;
}

/** What was asked for, as plain JSON. It tells one study from another. */
export interface StudyOutline {
  /** The version of this package, whose bots may play otherwise in the next. */
  readonly release: string;
  /** The games of the whole study, in all its shards. */
  readonly games: number;
  readonly seed: number;
  readonly maxRounds: number;
  /** The name of each seat's bot in the first game. */
  readonly bots: readonly string[];
  /** The players' names, if the games start from a position. */
  readonly players: readonly string[] | null;
  readonly rules: RulesOutline;
  /** The rules that `rules` are compared with, if any. Of several, the last. */
  readonly compare: RulesOutline | null;
  /** How `compare` differs from `rules`. */
  readonly changes: RuleChanges | null;
  /** Left out unless there is a sweep, or more than one comparison. */
  readonly arms?: readonly ArmOutline[];
  /** What was to be narrow, and whether it came to be. If it did, `games` is how many that took. */
  readonly until?: NonNullable<Study["until"]> & { readonly reached: boolean };
  /** A hash of the whole rules, the position, and on the command line the text of each module. */
  readonly fingerprint: string;
}
