import type { PlayerAction } from "../engine/actions.js";
import { isPlayerAction } from "../engine/core/dispatch.js";
import type { GameEvent } from "../engine/events.js";
import { viewOf } from "../engine/seats.js";
import { PLAYER_COUNT, type Setup } from "../engine/setup.js";
import type { GameState, GameView, Seat, Secrets } from "../engine/state.js";
import type { GameSource, MonopolyGame } from "../engine/variant.js";
import { DEEPEST_JSON, isRecord, nestsDeeperThan } from "../kit/json.js";
import { InputError } from "../rules/input-error.js";
import { upgraded, versionOf } from "../save/formats.js";
import { replay } from "../save/record.js";
import { Timeline } from "../table/timeline.js";
import { gameFor } from "../variants/game-for.js";
import { SECURE_CHANCE, secureKey, secureStart } from "../wire/secure-chance.js";

/** boardgame.io's `G`. */
export interface MatchState {
  /** The version of this format, which is stored in boardgame.io's database. It is 1. */
  readonly version: number;
  /** The game without its secrets, for the engine's selectors or a `UserInterfaceConnector`. */
  readonly view: GameView;
  /** The events of the last move. */
  readonly events: readonly GameEvent[];
  /**
   * What a player passes to `act` to prove their seat. It is needed because boardgame.io checks who sends a move, but not
   * which player the move names. It is only in that player's view, and only after the first move.
   */
  readonly key?: string;
}

/** `G` as the server has it. */
interface StoredMatch extends MatchState {
  /** It is made at the first move, because boardgame.io sends the initial state out unfiltered. */
  readonly hidden?: { readonly secrets: Secrets; readonly keys: readonly string[] };
}

/** What may be given as `setupData` when a match is created. */
export interface MatchSetup {
  /** One for each seat. They are "Player 1" and so on if left out. */
  readonly players?: Setup["players"];
}

/** How a game is offered to boardgame.io. */
export interface BoardgameIoOptions {
  /** What its lobby calls the game: `monopoly` if left out. */
  readonly name?: string;
}

/** It fits boardgame.io's `Game`, which describes these fields. This package does not depend on its types. */
export interface BoardgameIoGame {
  name: string;
  minPlayers: number;
  maxPlayers: number;
  disableUndo: boolean;
  validateSetupData: (data: MatchSetup | undefined, numPlayers: number) => string | undefined;
  setup: (context: { ctx: { numPlayers: number } }, data?: MatchSetup) => MatchState;
  moves: {
    /** The one move. A client calls it as `moves.act(action, G.key)`. */
    act: {
      client: false;
      redact: true;
      move: (
        context: { G: MatchState; playerID: string; events: { setActivePlayers: (players: { all: string }) => void } },
        action: PlayerAction,
        key?: string,
      ) => MatchState | "INVALID_MOVE";
    };
  };
  turn?: { order: Record<"first" | "next", (context: { G: MatchState }) => number> };
  endIf: (context: { G: MatchState }) => { winners: readonly Seat[] } | undefined;
  playerView: (context: { G: MatchState; playerID: string | null }) => MatchState;
  plugins: { name: string; isInvalid: (context: { G: MatchState; ctx: object }) => string | false }[];
}

type MoveContext = Parameters<BoardgameIoGame["moves"]["act"]["move"]>[0];

/** What is read of boardgame.io's `ctx`. */
interface Context {
  readonly numPlayers: number;
  readonly turn: number;
  readonly activePlayers: Readonly<Record<string, string>> | null;
  readonly gameover?: unknown;
  readonly _activePlayersMaxMoves?: unknown;
}

/** The stage that every seat is in after the first move. */
const STAGE = "seated";

/**
 * A boardgame.io game for a rule set or a variant: `official` if left out. Its one move is `act(action, G.key)`.
 * All the clients of a match must be connected to one server process, or simultaneous moves can be lost.
 *
 * @throws {@link InputError} if the rules are bad.
 */
export function toBoardgameIo(source: GameSource = "official", options: BoardgameIoOptions = {}): BoardgameIoGame {
  const { name = "monopoly" } = options;
  const game = gameFor(source);
  return {
    name,
    minPlayers: PLAYER_COUNT.least,
    maxPlayers: game.rules.maxPlayers ?? PLAYER_COUNT.most,
    disableUndo: true,
    validateSetupData: (data, count) => faultIn(game, data, count),
    setup({ ctx }, data) {
      const timeline = timelineAt(game, replay(secureStart(game, playersOf(data, ctx.numPlayers), game.rules), game));
      timeline.settle();
      return { version: versionOf("match"), view: viewOf(timeline.state), events: [] };
    },
    // The log would give the key away.
    moves: { act: { client: false, redact: true, move: (context, ...sent) => act(game, context, sent) } },
    // boardgame.io has one turn for the whole match, and it must be that of whoever moves first.
    turn: { order: { first: startingSeat, next: startingSeat } },
    endIf: ({ G: { view } }) => (view.phase.type === "over" ? { winners: view.phase.winners } : undefined),
    playerView({ G, playerID }) {
      const { hidden, ...open }: StoredMatch = G;
      const key = hidden?.keys.find((_, seat) => String(seat) === playerID);
      return key === undefined ? open : { ...open, key };
    },
    plugins: [
      { name: "monopoly-accept", isInvalid: ({ G, ctx }) => isMeddledWith(G, ctx as Context) && "only act is allowed" },
    ],
  };
}

const startingSeat = ({ G }: { G: MatchState }) => G.view.turn.player;

function playersOf(data: MatchSetup | undefined, count: number): Setup["players"] {
  return data?.players ?? Array.from({ length: count }, (_, seat) => ({ name: `Player ${seat + 1}` }));
}

function faultIn(game: MonopolyGame, data: MatchSetup | undefined, count: number): string | undefined {
  const { least, most } = PLAYER_COUNT;
  if (!Number.isInteger(count) || count < least || count > most) return `numPlayers must be from ${least} to ${most}`;
  if (isRecord(data) && Object.keys(data).some((field) => field !== "players")) return "setupData takes only players";
  try {
    const { players } = game.createGame({ players: playersOf(data, count) });
    return players.length === count ? undefined : `setupData must have ${count} players`;
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
}

/**
 * Everybody is active at once, for auctions and trades, and boardgame.io lets one active player move in the name of
 * another. Hence the keys. Until there are any, only the seat that starts is active.
 */
function act(game: MonopolyGame, context: MoveContext, sent: readonly unknown[]) {
  // boardgame.io stores all that came with a move in the match's log.
  if (nestsDeeperThan(sent, DEEPEST_JSON)) return "INVALID_MOVE";
  const [action, key] = sent;
  const { playerID, events } = context;
  const G: StoredMatch = context.G;
  // A server with a later release, on the same database, wrote it.
  if (G.version > versionOf("match")) return "INVALID_MOVE";
  if (!isPlayerAction(action) || String(action.player) !== playerID) return "INVALID_MOVE";
  if (G.hidden && key !== G.hidden.keys[action.player]) return "INVALID_MOVE";

  // `G` is an immer draft, which the engine must not keep parts of.
  const stored = JSON.parse(JSON.stringify(G)) as Record<string, unknown>;
  const { view, hidden = firstSecrets(game, view) } = upgraded("match", G.version, stored) as unknown as StoredMatch;
  const timeline = timelineAt(game, { ...view, secrets: hidden.secrets });
  if (timeline.play(action)) return "INVALID_MOVE";

  if (!G.hidden) events.setActivePlayers({ all: STAGE });
  return {
    version: versionOf("match"),
    view: viewOf(timeline.state),
    events: timeline.takeEvents(),
    hidden: { secrets: timeline.state.secrets, keys: hidden.keys },
  } as const;
}

function timelineAt(game: MonopolyGame, state: GameState): Timeline {
  return new Timeline(game, { state, setup: undefined, actions: [], newDice: undefined }, SECURE_CHANCE);
}

function firstSecrets(game: MonopolyGame, { players, rules }: GameView): NonNullable<StoredMatch["hidden"]> {
  const seats = players.map(({ name, token }) => ({ name, token }));
  return { secrets: game.createGame(secureStart(game, seats, rules).setup).secrets, keys: players.map(secureKey) };
}

/** boardgame.io's server obeys a client's `endGame`, `endTurn` and the like, even where a game has turned them off. */
function isMeddledWith({ view, hidden }: StoredMatch, ctx: Context): boolean {
  if (view.phase.type === "over") return false;
  const stages = Object.values(ctx.activePlayers ?? {});
  const areAsSet = stages.length === (hidden ? ctx.numPlayers : 0) && stages.every((stage) => stage === STAGE);
  const areSeats = Object.keys(ctx.activePlayers ?? {}).every((id, seat) => id === String(seat));
  return ctx.gameover !== undefined || ctx.turn !== 1 || !areAsSet || !areSeats || Boolean(ctx._activePlayersMaxMoves);
}
