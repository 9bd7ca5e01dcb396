import type { AsyncBot, BotName } from "../bots/index.js";
import type { Action } from "../engine/actions.js";
import { isPlayerAction } from "../engine/core/dispatch.js";
import type { GameEvent } from "../engine/events.js";
import type { Refusal } from "../engine/refusals.js";
import { viewOf } from "../engine/seats.js";
import type { Setup } from "../engine/setup.js";
import type { GameState, Seat } from "../engine/state.js";
import type { GameRecord } from "../save/record.js";
import { gameForState } from "../variants/game-for.js";
import { BotRunner } from "./bot-runner.js";
import { occupantOf, type Seating } from "./computer.js";
import { checkOptions, type TableOptions } from "./options.js";
import type { TableClient, TableSnapshot } from "./snapshot.js";
import { progressOf } from "./start.js";
import { createStore } from "./store.js";
import { restoreTable, storeTable } from "./stored.js";
import { type Progress, Timeline } from "./timeline.js";

/** A running game, with its seats, its history and its computer players. The functions need no `this`. */
export interface Table extends TableClient {
  /** Makes a player's move or a referee's, or gives the refusal. It does not ask who is calling. */
  readonly act: (action: Action) => Refusal | undefined;
  /** Moves the bots on: by one move if they are stepped. `false` if no bot is awaited, or one is still thinking. */
  readonly step: () => boolean;
  /** Gives a seat to a bot, or with `null` back to a person. */
  readonly handOver: (seat: Seat, to: Seating) => void;
  /** Goes back to a person's last decision, with the same dice and cards unless told. `false` if there is none. */
  readonly undo: (options?: { readonly dice?: "same" | "new" }) => boolean;
  /** The whole state, with its secrets. */
  readonly getState: () => GameState;
  /** Every event so far, less what was undone, for a log: the same list until the table changes. */
  readonly getEvents: () => readonly GameEvent[];
  /** The game so far, less what was undone. `undefined` if the table was opened from a state with no past. */
  readonly getRecord: () => GameRecord | undefined;
  /** Versioned JSON text for `loadTable`: the state with its secrets, the record, and which seats are bots'. */
  readonly save: () => string;
}

/**
 * A `Table` whose bots may answer with a promise, as `createTable` and `loadTable` give it. One bot thinks at a time.
 *
 * If the game changes meanwhile, the bot's `signal` is aborted and its answer is dropped. A rival's pass does not count as
 * a change. The bot is then asked again, but gets at most three time limits for one move. If a plug-in or `onAction` throws
 * during its move, the seat goes to a person.
 */
export interface AsyncTable extends Table {
  /** Gives a seat to a bot, or with `null` back to a person. */
  readonly handOver: (seat: Seat, to: BotName | AsyncBot | null) => void;
  /** Resolves once no bot is thinking. It rejects if a plug-in, or a function among the options, throws in a bot's move meanwhile. */
  readonly waitForBots: () => Promise<void>;
}

/**
 * A table for a new game; or for one under way, from its state or from where its record ends.
 *
 * @throws {@link InputError} for a bad set-up, state, record or option.
 */
export function createTable(start: Setup | GameState | GameRecord, options: TableOptions = {}): AsyncTable {
  checkOptions(options);
  return runTable(progressOf(start, options.game), options);
}

/**
 * A table for the text of `table.save()`, `saveGame` or `saveRecord`. Seats are as they were saved unless `bots` is
 * given. No save holds the other options, or code: pass a variant again, and a bot of your own, whose seat otherwise goes to `normal`.
 *
 * @throws {@link InputError} with the cause, if the text is damaged, or is a newer release's.
 */
export function loadTable(text: string, options: TableOptions = {}): AsyncTable {
  checkOptions(options);
  const stored = restoreTable(text, options.game);
  const bots = options.bots ?? stored.bots.map((name) => (name === "custom" ? "normal" : name));
  return runTable(stored, { ...options, bots });
}

function runTable(progress: Progress, options: TableOptions): AsyncTable {
  const { setup, state: first } = progress;
  const game = gameForState(first.rules, options.game ?? first.rules);
  const timeline = new Timeline(game, progress, options);
  const runner = new BotRunner(game, timeline, options, () => set(capture("move", getSnapshot())));
  const { isPerson } = runner;

  function capture(change: TableSnapshot["change"], last?: TableSnapshot): TableSnapshot {
    const bots = runner.seatings.map(occupantOf);
    return {
      revision: last ? last.revision + 1 : 0,
      change,
      view: viewOf(timeline.state),
      events: timeline.takeEvents(),
      faults: runner.takeFaults(),
      bots: last?.bots.every((name, seat) => name === bots[seat]) ? last.bots : bots,
      botToMove: runner.botToMove(),
      canUndo: timeline.canRewind(isPerson),
    };
  }

  timeline.settle();
  runner.run();
  const { getSnapshot, subscribe, set, finishTelling } = createStore(capture("start"));
  function publish(change: TableSnapshot["change"]): void {
    runner.run();
    set(capture(change, getSnapshot()));
  }

  return {
    game,
    getSnapshot,
    subscribe,
    act(action) {
      finishTelling();
      const refusal = timeline.play(action, isPlayerAction(action) ? action.player : undefined);
      if (refusal) return refusal;
      runner.noteMove();
      publish("move");
      return undefined;
    },
    step() {
      finishTelling();
      const outcome = runner.step();
      if (outcome === "moved") publish("move");
      return outcome !== "idle";
    },
    waitForBots: () => runner.wait(),
    handOver(seat, to) {
      finishTelling();
      runner.handOver(seat, to);
      publish("handOver");
    },
    undo({ dice } = {}) {
      finishTelling();
      if (!timeline.rewind(isPerson)) return false;
      runner.cancel();
      if (dice === "new") timeline.redeal();
      publish("undo");
      return true;
    },
    getState: () => timeline.state,
    getEvents: () => timeline.story(),
    getRecord: () => setup && { setup, actions: [...timeline.actions] },
    save() {
      const { state, actions, newDice } = timeline;
      return storeTable({ bots: getSnapshot().bots, newDice, state, setup, actions });
    },
  };
}
