import type { Action } from "../../engine/actions.js";
import type { GameEvent } from "../../engine/events.js";
import { viewOf } from "../../engine/seats.js";
import type { GameState, GameView } from "../../engine/state.js";
import type { MonopolyGame } from "../../engine/variant.js";
import type { GameRecord } from "../../save/record.js";
import { describeError } from "../../text/describe.js";
import { isDraw, publicRecord } from "./public-record.js";

/** One game of a room, as far as its journal has it. */
export class Match {
  readonly setup: GameRecord["setup"];
  state: GameState;
  view: GameView;
  readonly #game: MonopolyGame;
  readonly #actions: Action[] = [];
  readonly #draws: GameEvent[] = [];

  constructor(game: MonopolyGame, setup: GameRecord["setup"]) {
    this.#game = game;
    this.setup = setup;
    this.state = game.createGame(setup);
    this.view = viewOf(this.state);
  }

  get isOver(): boolean {
    return this.state.phase.type === "over";
  }

  /** @throws If the game refuses one of them. */
  apply(actions: readonly Action[]): GameEvent[] {
    const events = actions.flatMap((action) => {
      const result = this.#game.reduce(this.state, action);
      if (!result.ok) {
        const reason = describeError(result.error, this.state, { plugins: this.#game.plugins });
        throw new Error(`${JSON.stringify(action.type)} is refused: ${reason}`);
      }
      this.state = result.state;
      this.#actions.push(action);
      return result.events;
    });
    this.#draws.push(...events.filter(isDraw));
    this.view = viewOf(this.state);
    return events;
  }

  publicRecord(): GameRecord {
    return publicRecord({ setup: this.setup, actions: this.#actions }, this.#draws, this.state.turn.start);
  }
}
