import type { Invariant, Verdict } from "../../kit/contract.js";
import type { Json } from "../../kit/json.js";
import type { RulesDefinition } from "../../rules/define.js";
import type { PluginSettings, Rules } from "../../rules/rules.js";
import type { Action, ActionOf, PlayerAction } from "../actions.js";
import type { EventOf, GameEvent } from "../events.js";
import type { GameView, Payment, Seat, Throw, Trade } from "../state.js";
import type { DataOf, PluginGame, PluginView } from "./game.js";

export const CHARGES = ["salary", "rent", "tax", "card", "jackpot", "mortgageFee", "plugin"] as const;

/** A payment that falls due, as opposed to a price that a player chooses to pay. */
export interface Charge extends Payment {
  readonly reason: (typeof CHARGES)[number];
}

/** How a game's players, places and sums are written. */
export interface PluginNames {
  readonly player: (seat: Seat) => string;
  readonly place: (place: number) => string;
  readonly sum: (amount: number) => string;
  /** "a, b and c" */
  readonly list: (items: readonly string[]) => string;
}

/** Text in one language. `player` is the name of the player whom it is about, if there is one. */
export type Sentence<Data = Json, Settings = PluginSettings> =
  | string
  | {
      say(
        about: { readonly player: string; readonly data: Data; readonly settings: Settings; readonly rules: Rules },
        names: PluginNames,
      ): string;
    }["say"];

/** Text in English; or in several languages by their tags, with English for any other. */
export type Wording<Data = Json, Settings = PluginSettings> =
  | Sentence<Data, Settings>
  | { readonly en: Sentence<Data, Settings>; readonly [language: string]: Sentence<Data, Settings> };

/** What a plug-in's action and its decision have in common. The choice of an action that takes none is `null`. */
export interface PluginMove<Settings = PluginSettings, State = Json, Data = object, Choice = Json> {
  /** The button for a choice. */
  readonly label?: Wording<Choice, Settings>;
  /** The choices are places. Scripts then give them by number or name, and they can be picked on the board. */
  readonly choosesPlace?: boolean;
  /** As the plug-in's own `allow`, for one choice. */
  allow?(game: PluginView<Settings, State>, choice: Choice): Verdict;
  play(game: PluginGame<Settings, State, Data>, choice: Choice): void;
  /** Advice for bots, who take the choice with the highest score. They make an action only if that is above 0. */
  score?(game: PluginView<Settings, State>, choice: Choice): number;
}

/** Something that a plug-in adds to trades. Its data has one value for each field: 0, or no deeds, if it is left out. */
export interface PluginGood<Settings = PluginSettings, State = Json, Data = object, Terms = Json> {
  /** What a form calls it, as "Loan". */
  readonly label?: Wording<null, Settings>;
  /** What an offer calls it, as "a loan of $100". */
  readonly text?: Wording<Terms, Settings>;
  /** In the order in which forms ask for them and scripts give them. */
  readonly fields: Readonly<
    Record<string, { readonly kind: "sum" | "count" | "deeds"; readonly label?: Wording<null, Settings> }>
  >;
  /**
   * Cash that the giver pays with it. They must have it, and it counts towards a debt. A bot in debt asks for such a good,
   * with the sum that it lacks in the first field.
   */
  cash?(terms: Terms): number;
  /** As the plug-in's own `allow`. `game.player` is the giver. */
  allow?(game: PluginView<Settings, State>, terms: Terms, trade: Trade): Verdict;
  /** Run once the trade's cash, deeds and cards have changed hands. `game.player` is the giver. */
  give(game: PluginGame<Settings, State, Data>, terms: Terms, to: Seat): void;
  /** Advice for bots: what it is worth to `game.player`, who would receive it, its cash included. Without it they refuse. */
  worth?(game: PluginView<Settings, State>, terms: Terms): number;
}

/** An event; that the game has begun; or that a token has stopped on a place, and what that brought is over. */
export type Happening =
  | GameEvent
  | { readonly type: "gameStarted" }
  | { readonly type: "landed"; readonly player: Seat; readonly place: number };

/** What `definePlugin` takes. Every function must be pure. */
export interface PluginDefinition<
  Settings = PluginSettings,
  State = Json,
  Data = object,
  Name extends string = string,
> {
  /** Its name in rules files and saves: letters, digits and hyphens. */
  readonly id: string;
  /** The default of each setting: a switch, a whole number from 0, or text. */
  readonly settings?: Settings;
  /** Its state at the start of a game, as JSON. Every player can see it. */
  readonly state?: State;
  /** Only its type counts: the data of steps, choices, events and goods, by name. Write `{} as { bus: number }`. */
  readonly data?: Data;
  /** Checks the state in a save, and throws if it is bad. */
  parse?(stored: Json): NoInfer<State>;
  /** Each turns the state of one version into that of the next. The plug-in's version is one more than their number. */
  readonly upgrades?: readonly ((state: Json) => Json)[];
  /** What it changes in the rules, such as a place or a card of its own. This is done once, when a game first takes them. */
  rules?(rules: Rules, settings: NoInfer<Settings>): RulesDefinition;

  /** What a place, a card, `next` or `countThrow` can run. */
  readonly steps?: {
    readonly [Step in Name]?: {
      run(game: PluginGame<NoInfer<Settings>, NoInfer<State>, NoInfer<Data>>, data: DataOf<NoInfer<Data>, Step>): void;
    }["run"];
  };
  /** Moves that a player may make in their own turn, before a throw or at its end; or, with `when: "debt"`, while in debt. */
  readonly actions?: {
    readonly [Move in Name]?: PluginMove<
      NoInfer<Settings>,
      NoInfer<State>,
      NoInfer<Data>,
      DataOf<NoInfer<Data>, Move>
    > & {
      readonly when?: "turn" | "debt";
      choices?(game: PluginView<NoInfer<Settings>, NoInfer<State>>): readonly DataOf<NoInfer<Data>, Move>[];
    };
  };
  /** Questions that `ask` can put. The game waits for the answer. */
  readonly decisions?: {
    readonly [Move in Name]?: PluginMove<
      NoInfer<Settings>,
      NoInfer<State>,
      NoInfer<Data>,
      DataOf<NoInfer<Data>, Move>
    > & {
      readonly title?: Wording<readonly DataOf<NoInfer<Data>, Move>[], NoInfer<Settings>>;
    };
  };
  /** What `chance` can take. Each outcome is as likely as the others, so name one twice to double its odds. */
  readonly chances?: Readonly<
    Record<
      string,
      {
        readonly outcomes: readonly string[];
        readonly text?: Wording<string, NoInfer<Settings>>;
        play(game: PluginGame<NoInfer<Settings>, NoInfer<State>, NoInfer<Data>>, outcome: string): void;
      }
    >
  >;
  readonly goods?: {
    readonly [Good in Name]?: PluginGood<NoInfer<Settings>, NoInfer<State>, NoInfer<Data>, DataOf<NoInfer<Data>, Good>>;
  };

  /** What `build` can put up. `text` is what a sentence calls it, as "a skyscraper", and `symbol` marks it on a board. */
  readonly buildings?: Readonly<
    Record<string, { readonly text?: Wording<null, NoInfer<Settings>>; readonly symbol?: string }>
  >;

  /** Told of a throw to move, by a player who is not in jail. `true` takes it over: call `countThrow`, and move the token. */
  throw?(game: PluginGame<NoInfer<Settings>, NoInfer<State>, NoInfer<Data>>, dice: Throw): boolean;
  /** Told of a landing. `true` takes it over, and the place does not do what it usually does. */
  land?(game: PluginGame<NoInfer<Settings>, NoInfer<State>, NoInfer<Data>>, place: number): boolean;
  /** Told of a payment that `game.player` lacks the cash for. `true` takes it over: nothing is paid or owed, and nobody is out. */
  shortfall?(game: PluginGame<NoInfer<Settings>, NoInfer<State>, NoInfer<Data>>, payment: Payment): boolean;
  /** The rent of a place, before any card multiplies it. */
  rent?(game: PluginView<NoInfer<Settings>, NoInfer<State>>, rent: number, place: number): number;
  /** What the bank asks for a deed, or `null` if it is not for sale. */
  price?(game: PluginView<NoInfer<Settings>, NoInfer<State>>, price: number, place: number): number | null;
  /** The sum to pay instead, by the payment's reason. It is rounded to a whole number. */
  readonly amount?: {
    readonly [Reason in Charge["reason"]]?: (
      game: PluginView<NoInfer<Settings>, NoInfer<State>>,
      payment: Charge,
    ) => number;
  };
  /** Asked of each action that the rules allow. `false`, the name of one of its `refusals`, or a sentence forbids it. */
  readonly allow?: {
    readonly [Type in PlayerAction["type"]]?: (
      game: PluginView<NoInfer<Settings>, NoInfer<State>>,
      action: ActionOf<Type>,
    ) => Verdict;
  };
  /** Gives its new state, at the very moment of an event. */
  readonly remember?: {
    readonly [Type in GameEvent["type"]]?: (
      game: PluginView<NoInfer<Settings>, NoInfer<State>>,
      event: EventOf<Type>,
    ) => NoInfer<State>;
  };
  /** Reacts with verbs, as soon as the rules have finished their step. An open debt, auction, offer or question is settled first. */
  readonly on?: {
    readonly [Type in Happening["type"]]?: (
      game: PluginGame<NoInfer<Settings>, NoInfer<State>, NoInfer<Data>>,
      event: Extract<Happening, { readonly type: Type }>,
    ) => void;
  };

  /** What `tell` can tell. */
  readonly events?: { readonly [Event in Name]?: Wording<DataOf<NoInfer<Data>, Event>, NoInfer<Settings>> };
  /** What `end` can end with. Each is a sentence that goes before "Ana wins.", and its `player` names the winners. */
  readonly endings?: Readonly<Record<string, Wording<null, NoInfer<Settings>>>>;
  readonly refusals?: Readonly<Record<string, Wording<Json, NoInfer<Settings>>>>;
  /** A line about its state, for all to see beside every prompt. An empty one is not shown. */
  readonly status?: Wording<NoInfer<State>, NoInfer<Settings>>;
  /** Checked beside the engine's own. Those of a state are also checked when a save is opened. */
  readonly invariants?: readonly Invariant<PluginView<NoInfer<Settings>, NoInfer<State>>, Action, GameEvent>[];
  /** For `simulate`: each gives a finished game a number, `true` or `false`; or `undefined`, to leave it out. */
  readonly measures?: Readonly<
    Record<
      string,
      {
        measure(
          events: readonly GameEvent[],
          end: GameView,
          own: Pick<PluginView<NoInfer<Settings>, NoInfer<State>>, "settings" | "state">,
        ): number | boolean | null | undefined;
      }["measure"]
    >
  >;
  /**
   * `false` skips the guards against changing a view and keeping what is not JSON, for speed. `check` still finds such faults.
   * The plug-ins that ship skip them, so say `true` in a copy that you change.
   */
  readonly guarded?: boolean;
}

/** A plug-in, for `defineVariant`. Call it for one with other settings. Spread it into `definePlugin` to make a changed copy. */
export interface Plugin<
  Settings = PluginSettings,
  State = Json,
  Data = object,
  Name extends string = string,
> extends PluginDefinition<Settings, State, Data, Name> {
  (settings: Partial<Settings>): Plugin<Settings, State, Data, Name>;
}

/** Any plug-in, whatever its types. */
export interface AnyPlugin {
  readonly id: string;
}

/** A plug-in as the engine runs it. The hooks of `defineVariant` make one too, whose state is the `memo`. */
export interface Definition extends PluginDefinition {
  readonly isHooks?: true;
}

/** The hooks of a variant with no `id` are not named in the rules. */
export const NO_ID = "";

export const versionOf = ({ upgrades = [] }: Definition) => upgrades.length + 1;

/** A name may come from outside, and be "constructor". */
export function partOf<Part>(
  parts: Readonly<Partial<Record<string, Part>>> | undefined,
  name: string,
): Part | undefined {
  return parts && Object.hasOwn(parts, name) ? parts[name] : undefined;
}
