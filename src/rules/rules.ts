import type { Board } from "./board.js";
import type { Decks } from "./cards.js";
import type { Options } from "./options.js";

/** A plug-in, as rules name it. */
export interface NamedPlugin {
  readonly id: string;
  /** Left out until a game has taken the rules. It then fills in the settings, and makes the plug-in's changes to the rules. */
  readonly version?: number;
  readonly settings: PluginSettings;
}

/** A plug-in's settings, by their names. */
export type PluginSettings = Readonly<Record<string, boolean | number | string>>;

/** A whole rule set. It is frozen, and shared by all the states of a game. */
export interface Rules extends Options {
  readonly board: Board;
  readonly decks: Decks;
  /** The colour of each group of streets that has been given one, as `"#8b4513"`. */
  readonly colours?: Readonly<Record<string, string>>;
  /** In the order in which they are asked. Left out if there are none. */
  readonly plugins?: readonly NamedPlugin[];
}
