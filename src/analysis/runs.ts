import type { Engine } from "../bots/bot.js";
import type { Action, PlayerAction } from "../engine/actions.js";
import { playChecked, refusalOfMove } from "../engine/core/dispatch.js";
import { Draft, type Writable } from "../engine/core/draft.js";
import { playerAt } from "../engine/core/lookup.js";
import type { GameEvent } from "../engine/events.js";
import { usableHooks } from "../engine/plugins/naming.js";
import type { Check } from "../engine/refusals.js";
import { viewOf } from "../engine/seats.js";
import type { GameState, GameView, Player, Seat, Situation, Turn } from "../engine/state.js";
import type { MonopolyGame } from "../engine/variant.js";
import type { Tally } from "./tally.js";

interface Audience {
  readonly tally?: Tally | undefined;
  readonly onEvent?: ((event: GameEvent) => void) | undefined;
}

/** A game under way, in one of two ways of playing it that come to the same. */
export interface Run {
  readonly state: GameState;
  readonly engine: Engine;
  view(): GameView;
  play(action: PlayerAction): Check;
}

/**
 * The engine's own steps on one long-lived draft. Only for bots that keep nothing, change nothing and do not peek.
 * Its fields are `private`, since V8 reads `#` ones more slowly.
 */
export class RunInPlace extends Draft implements Run, Engine {
  readonly engine = this;
  readonly legalActions: Engine["legalActions"];
  readonly plugins: Engine["plugins"];
  readonly rentFor: Engine["rentFor"];
  private readonly tally: Audience["tally"];
  private readonly onEvent: Audience["onEvent"];
  /** The move that the bot last found legal, which need not be checked twice. */
  private approved: Action | undefined;

  constructor(game: MonopolyGame, start: GameState, { tally, onEvent }: Audience) {
    super(start, usableHooks(game, start.rules));
    this.legalActions = game.legalActions;
    this.plugins = game.plugins;
    this.rentFor = game.rentFor;
    this.tally = tally;
    const { hooks } = this;
    this.onEvent = hooks
      ? (event) => {
          onEvent?.(event);
          hooks.onEvent(this, event);
        }
      : onEvent;
    // Copied once here, these parts need not be asked each time whether they are still shared.
    for (const seat of start.players.keys()) super.player(seat);
    super.turn();
  }

  override player(seat: Seat): Writable<Player> {
    return playerAt(this.state, seat);
  }

  override turn(): Writable<Turn> {
    return this.state.turn;
  }

  override emit(event: GameEvent): void {
    this.tally?.count(event);
    this.onEvent?.(event);
  }

  view(): GameView {
    return this.state as Situation;
  }

  checkAction(game: Situation, move: Action): Check {
    const refusal = refusalOfMove(game, move as PlayerAction, this.hooks);
    if (!refusal && game === this.state) this.approved = move;
    return refusal;
  }

  play(move: PlayerAction): Check {
    const refusal = move === this.approved ? undefined : refusalOfMove(this.state, move, this.hooks);
    this.approved = undefined;
    if (!refusal) playChecked(this, move);
    return refusal;
  }
}

/** Any game and any bots: each move goes through the game's `reduce`, and a bot gets a view with no secrets. */
export class RunByReduce implements Run {
  state: GameState;
  readonly engine: Engine;
  private readonly game: MonopolyGame;
  private readonly audience: Audience;

  constructor(game: MonopolyGame, start: GameState, audience: Audience) {
    this.state = start;
    const { checkAction, legalActions, plugins, rentFor } = game;
    this.engine = { checkAction, legalActions, ...(plugins && { plugins, rentFor }) };
    this.game = game;
    this.audience = audience;
  }

  view(): GameView {
    return viewOf(this.state);
  }

  play(action: PlayerAction): Check {
    const result = this.game.reduce(this.state, action);
    if (!result.ok) return result.error;
    this.state = result.state;
    for (const event of result.events) {
      this.audience.tally?.count(event);
      this.audience.onEvent?.(event);
    }
    return undefined;
  }
}
