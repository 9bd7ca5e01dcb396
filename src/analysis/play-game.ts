import { type Bot, bots as ourBots } from "../bots/index.js";
import type { PlayerAction } from "../engine/actions.js";
import { missing } from "../engine/core/lookup.js";
import type { GameEvent } from "../engine/events.js";
import { usableHooks } from "../engine/plugins/naming.js";
import { currentPlayer } from "../engine/seats.js";
import { layOut } from "../engine/setup.js";
import type { GameState, Seat } from "../engine/state.js";
import { type GameSource, isGame, isUnwrapped, type MonopolyGame } from "../engine/variant.js";
import { Chance } from "../kit/chance.js";
import { isRecord } from "../kit/json.js";
import { InputError } from "../rules/input-error.js";
import { isThenable } from "../script/eventually.js";
import { gameFor, gameForState } from "../variants/game-for.js";
import { BotError } from "./bot-error.js";
import { type Run, RunByReduce, RunInPlace } from "./runs.js";
import type { Tally } from "./tally.js";

/** One game for bots to play. */
export interface GamePlan {
  /** One for each seat, of which there are two to eight. */
  readonly bots: readonly Bot[];
  /** Rules, or a game of its own. Our bots play faster without the three hooks, or a wrapped `reduce`. */
  readonly game?: GameSource;
  /** Settles the dice, the decks and the bots' luck. With `from`, which has its own dice and decks, only the last. */
  readonly seed: number;
  /** A state to go on from, under its own rules, instead of a new game. It is left unchanged. */
  readonly from?: GameState;
  /** The game is stopped after this many rounds of play. 500 if left out. */
  readonly maxRounds?: number;
  /** Counts what happens in this game. */
  readonly tally?: Tally;
  readonly onEvent?: (event: GameEvent) => void;
  /** Told that a bot has chosen its move, before that is played. */
  readonly onChoice?: () => void;
  /** Told of each move, after its events. */
  readonly onAction?: (action: PlayerAction) => void;
}

/** How a game came out. */
export interface PlayedGame {
  readonly state: GameState;
  /** Empty if the game was stopped at `maxRounds`. */
  readonly winners: readonly Seat[];
  /** The rounds played, the last perhaps in part. */
  readonly rounds: number;
}

/** Room for a bankrupt's whole estate to be auctioned a dollar at a time. */
const MOST_MOVES_IN_A_TURN = 100_000;

const OUR_BOTS = Object.values(ourBots);

/**
 * Plays one game to its end, or to the cap on rounds. The same plan always gives the same game.
 *
 * @throws {@link BotError} if a bot throws, moves illegally or never ends its turn.
 * @throws {@link InputError} if the plan is bad.
 */
export function playGame(plan: GamePlan): PlayedGame {
  const { maxRounds = 500 } = plan;
  const run = startRun(plan);
  const firstRound = run.state.turn.round;
  playUntil(firstRound + maxRounds, run, plan);
  plan.tally?.finish();
  const { state } = run;
  return state.phase.type === "over"
    ? { state, winners: state.phase.winners, rounds: state.turn.round - firstRound + 1 }
    : { state, winners: [], rounds: maxRounds };
}

function playUntil(round: number, run: Run, { bots, seed, tally, onChoice, onAction }: GamePlan): void {
  const chances = bots.map((_, seat) => chanceOf(seed, seat));
  const isTrusted = run instanceof RunInPlace;
  const fault = (seat: Seat, what: string, options?: ErrorOptions) =>
    new BotError(what, { seed, seat, round: run.state.turn.round }, options);

  for (let moves = 0, turnOf = -1, started = run.state.turn.round - 1; ; moves++) {
    const { phase, turn } = run.state;
    const { type } = phase;
    if (type === "over" || turn.round >= round) return;
    // A whole round can pass in one move, if everybody sits it out in jail.
    for (; started < turn.round; started++) tally?.standings.startRound(run.state);
    if (turn.player !== turnOf) {
      turnOf = turn.player;
      moves = 0;
    }

    // The usual case is spelled out, since each look into a phase is slow: they come in many shapes.
    const seat = type === "roll" || type === "endTurn" ? turnOf : currentPlayer(run.state);
    if (moves >= MOST_MOVES_IN_A_TURN) throw fault(seat, `never ends the turn: it has gone on for ${moves} moves`);
    let action: PlayerAction;
    try {
      action = (bots[seat] ?? missing("bot"))(run.view(), seat, chances[seat] ?? missing("bot"), run.engine);
    } catch (cause) {
      throw fault(seat, `threw ${cause instanceof Error ? String(cause) : quoted(cause)}`, { cause });
    }
    // This also shuts out the referee's actions, which have no player.
    if (!isTrusted && (!isRecord(action) || action.player !== seat)) {
      if (isThenable(action)) {
        // Nobody will wait for it, and its rejection would end the process before this error was seen.
        action.then(undefined, () => undefined);
        throw fault(
          seat,
          "gave a promise, but a simulation needs each move at once: only a table waits for an asynchronous bot",
        );
      }
      throw fault(seat, `gave ${quoted(action)}, which is not a move with "player": ${seat}`);
    }
    onChoice?.();
    const refusal = run.play(action);
    if (refusal) throw fault(seat, `made the illegal move ${quoted(action)}: ${quoted(refusal)}`);
    onAction?.(action);
  }
}

function startRun(plan: GamePlan): Run {
  const { bots, game: source, seed, from } = plan;
  const players = bots.map((_, seat) => ({ name: `Player ${seat + 1}` }));
  if (from) checkStart(from, bots);
  const game = from ? gameForState(from.rules, source) : gameFor(source);
  if (bots.every((bot) => OUR_BOTS.includes(bot)) && playsInPlace(game, source, from)) {
    const start =
      from ?? (game.plugins ? game.createGame({ players, seed }) : layOut({ players, seed, rules: game.rules }));
    return new RunInPlace(game, start, plan);
  }
  return new RunByReduce(game, from ?? game.createGame({ players, seed }), plan);
}

/** A wrapped `reduce` must be called, and the hooks of a variant may keep the views that they are given. */
function playsInPlace(game: MonopolyGame, source: GameSource | undefined, from: GameState | undefined): boolean {
  if (!isGame(source)) return true;
  const hooks = isUnwrapped(game) ? usableHooks(game, from?.rules ?? game.rules) : undefined;
  return hooks?.plugins.every(({ definition }) => !definition.isHooks) ?? false;
}

function checkStart({ players, secrets }: GameState, bots: readonly Bot[]): void {
  const problems = [];
  if (bots.length !== players.length) {
    problems.push({ path: "bots", message: `must be ${players.length}, one for each seat, not ${bots.length}` });
  }
  if (secrets.manualDice || secrets.manualCards) {
    problems.push({ path: "from", message: "has manual dice or decks, and bots have no referee to tell them" });
  }
  if (problems.length > 0) throw new InputError("game for bots", problems);
}

/** A generator for one seat, seeded from far beyond any number that the game's dice will draw. */
function chanceOf(seed: number, seat: Seat): Chance {
  return new Chance(new Chance({ seed, drawn: 2 ** 30 + seat }).below(2 ** 32));
}

function quoted(value: unknown): string {
  try {
    return value === undefined || typeof value === "function" ? typeof value : JSON.stringify(value);
  } catch {
    return "something that is not JSON";
  }
}
