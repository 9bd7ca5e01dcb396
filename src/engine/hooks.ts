import type { PluginStep } from "../rules/board.js";
import type { MoveCard } from "../rules/cards.js";
import type { ActionOf, PlayerAction } from "./actions.js";
import type { Draft } from "./core/draft.js";
import type { GameEvent } from "./events.js";
import type { Check } from "./refusals.js";
import type { Payment, PluginItem, Seat, Situation, Throw, Trade } from "./state.js";

/** All that the rules ask of a game's plug-ins. A plain game has no hooks, and bundles none of the code behind them. */
export interface Hooks {
  /** The sum of a payment that falls due. */
  amount(game: Situation, payment: Payment): number;
  rent(game: Situation, visitor: Seat, place: number, rent: number): number;
  /** `null` if the deed is not for sale. */
  price(game: Situation, buyer: Seat, place: number, price: number): number | null;
  /** Asked of each player action that the rules allow. */
  forbid(game: Situation, action: PlayerAction): Check;

  /** What `legalActions` puts to the check. */
  moves(game: Situation, player: Seat): ActionOf<"plugin">[];
  checkMove(game: Situation, move: ActionOf<"plugin">): Check;
  playMove(draft: Draft, move: ActionOf<"plugin">): void;
  checkOutcome(game: Situation, outcome: string): Check;
  forceOutcome(draft: Draft, outcome: string): void;

  checkGood(game: Situation, good: PluginItem, giver: Seat, trade: Trade): Check;
  /** The cash that goes with a good that has passed its check. */
  cashWith(good: PluginItem): number;
  giveGood(draft: Draft, good: PluginItem, from: Seat, to: Seat): void;

  /** Told of each event as it happens. */
  onEvent(draft: Draft, event: GameEvent): void;
  /** Whether a plug-in moves the token for this throw, and the rules are to do no more. */
  takesThrow(draft: Draft, player: Seat, dice: Throw): boolean;
  /** Likewise for a landing. */
  takesLanding(draft: Draft, player: Seat, card: MoveCard | undefined): boolean;
  /** Likewise for a payment that a player lacks the cash for. */
  takesShortfall(draft: Draft, player: Seat, payment: Payment): boolean;
  /** Runs the step of a plug-in's place or card. */
  runStep(draft: Draft, player: Seat, step: PluginStep): void;
  /** In place of the agenda's own `playOn`. */
  playOn(draft: Draft): void;
}
