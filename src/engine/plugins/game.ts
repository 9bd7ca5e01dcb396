// What a plug-in's code is handed.
import type { Json } from "../../kit/json.js";
import type { DeckName } from "../../rules/cards.js";
import type { PluginSettings } from "../../rules/rules.js";
import type { GameView, Party, Seat } from "../state.js";

/** The type that a plug-in's `data` gives a name, or else any JSON. */
export type DataOf<Data, Name> = Name extends keyof Data ? Data[Name] : Json;

/** The game as a plug-in may read it. It holds no secret, and is good only until the function that was given it returns. */
export interface PluginView<Settings = PluginSettings, State = Json> {
  readonly view: GameView;
  /** The player whom this is about. They are still in the game. */
  readonly player: Seat;
  readonly settings: Settings;
  /** The plug-in's own state. */
  readonly state: State;
  /** What `player` would pay for landing on a place now, with every plug-in's say. `thrown` is the last throw if left out. */
  rentFor(place: number, thrown?: number): number;
  /** What the bank would ask of `player` for a place now, or `null` if it has none to sell. */
  priceFor(place: number): number | null;
}

/** How a plug-in moves a token. */
export interface MoveOptions {
  readonly player?: Seat;
  /** `false` to pay no salary for passing Go. */
  readonly salary?: boolean;
  /** `false` for nothing to happen on the place. */
  readonly land?: boolean;
}

/**
 * The game as a plug-in may change it. `setState` counts at once. Every other verb is queued, and carried out in order
 * once the function has returned, however many debts and decisions come between. A verb is for `player` unless it names
 * another, and lapses if they have gone out by then.
 */
export interface PluginGame<Settings = PluginSettings, State = Json, Data = object> extends PluginView<
  Settings,
  State
> {
  setState(state: State): void;
  /** Makes a payment fall due: from `player` to the bank, unless told. Whoever cannot pay is in debt, as for any rent. */
  charge(payment: { readonly amount: number; readonly from?: Seat | "bank"; readonly to?: Party }): void;
  /** Moves a token so many places on, or back. A prisoner is freed first. */
  move(steps: number, options?: MoveOptions): void;
  /** Moves a token forward to a place. One that stands there goes once round the board. */
  moveTo(place: number, options?: MoveOptions): void;
  sendToJail(player?: Seat): void;
  /** Gives a deed to a player, or with `null` to the bank. It lapses if the deed's group has buildings by then. */
  moveDeed(place: number, to: Seat | null): void;
  /** Auctions a deed, if the bank still has it. A `seller` does not bid. */
  auction(place: number, seller?: Seat): void;
  /**
   * `player` pays for one of its `buildings`, and puts it up on a deed of theirs. It lapses if they lack the cash by then,
   * or if the deed is mortgaged or has such a building already.
   */
  build(building: string, place: number, cost: number): void;
  /** Uses up the throw that `player` has yet to make in this turn, for a move that replaces it. */
  skipThrow(): void;
  /** `player` throws afresh, and pays so many times the throw as the rent of the place where they stand. */
  throwForRent(timesThrow: number): void;
  draw(deck: DeckName, player?: Seat): void;
  /** Puts one of its `decisions` to a player. */
  ask<Name extends string>(decision: Name, choices: readonly DataOf<Data, Name>[], player?: Seat): void;
  /** Takes one of its `chances`. Give `outcomes` where only some of them can come up now. */
  chance(name: string, outcomes?: readonly string[]): void;
  /** Goes on with one of its `steps`, which sees what the verbs before it have done. */
  next<Name extends string>(step: Name, data?: DataOf<Data, Name>, player?: Seat): void;
  /**
   * For the plug-in that has taken a throw: applies the rules on doubles, and then goes on with one of its `steps`, unless
   * those rules have sent the player to jail.
   */
  countThrow<Name extends string>(isDoubles: boolean, step: Name, data?: DataOf<Data, Name>): void;
  /** Adds one of its `events` to the story. */
  tell<Name extends string>(event: Name, data?: DataOf<Data, Name>, player?: Seat): void;
  /** Ends the game with one of its `endings`. Winners who have gone out by then are dropped. */
  end(ending: string, winners: readonly Seat[]): void;
}
