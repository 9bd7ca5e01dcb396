// A measure gives each game a value under a name. All else is the same for every measure: sums, intervals, charts and CSV.
import type { GameEvent } from "../engine/events.js";
import type { GameView } from "../engine/state.js";
import type { PlayedGame } from "./play-game.js";
import type { StudyOutline } from "./study.js";
import type { Tally } from "./tally.js";

/**
 * Measures one game, from all its events and its last position. It gives a number, whose mean is reported; `true` or
 * `false`, for a share of games; `undefined` or `null`, to leave the game out; or an object of those, by name.
 */
export type Measure = (
  events: readonly GameEvent[],
  end: GameView,
) => number | boolean | null | undefined | Readonly<Record<string, number | boolean | null | undefined>>;

export type Value = number | boolean | undefined;

/** How one game came out. */
export interface Score {
  /** Each measure's, by its name. */
  readonly values: Map<string, Value>;
  /** For each place. */
  readonly rents: readonly number[];
  readonly landings: readonly number[];
  /** The round in which it ended, unless it was capped. */
  readonly length: number | undefined;
}

/** What the built-in measures are given, so that no game has to keep its events for them. */
export interface Summary extends PlayedGame {
  readonly tally: Tally;
  /** The seat that won alone, and the name of its bot. */
  readonly winner: number | undefined;
  readonly winningBot: string | undefined;
}

export const seatWins = (seat: number) => `wins.player${seat + 1}`;
export const seatEdge = (seat: number) => `edge.player${seat + 1}`;
export const botWins = (bot: string) => `botWins.${bot}`;
/** How the names of the counts of plug-ins' rules begin. */
export const USES = "uses.";

type BuiltIn = readonly [name: string, measure: (game: Summary) => Value];

/** In the order in which results list them. */
export function builtInMeasures({ bots, players }: Pick<StudyOutline, "bots" | "players">): BuiltIn[] {
  const seats = [...bots.keys()];
  return [
    ["rounds", ({ rounds }) => rounds],
    ["throws", ({ tally }) => tally.throws],
    ["rent", ({ tally }) => tally.rent.reduce((sum, rent) => sum + rent, 0)],
    ["shared", ({ winners }) => winners.length > 1],
    ["capped", ({ winners }) => winners.length === 0],
    ["leaderWins", leaderWins],
    ["waitWhenOut", waitWhenOut],
    ...seats.map((seat): BuiltIn => [seatWins(seat), ({ winner }) => winner === seat]),
    // This is a share of the wins, and results take an equal share from it. From a position, no share is the fair one.
    ...(players ? [] : seats).map((seat): BuiltIn => [
      seatEdge(seat),
      ({ winner }) => (winner === undefined ? undefined : winner === seat),
    ]),
    ...[...new Set(bots)].map((bot): BuiltIn => [botWins(bot), ({ winningBot }) => winningBot === bot]),
  ];
}

/** Of games that ended: whether the player who alone was worth most after half of the rounds went on to win alone. */
function leaderWins({ state, winners, winner, rounds, tally }: Summary): Value {
  const leader = winners.length > 0 ? tally.standings.leaderAfter(rounds >> 1, state) : undefined;
  return leader === undefined ? undefined : leader === winner;
}

/** The mean rounds from going out to the end. The player whose loss ends the game does not wait, and is not counted. */
function waitWhenOut({ state, rounds, tally }: Summary): Value {
  const { phase } = state;
  const endedByLoss = phase.type === "over" && (phase.reason === "lastPlayer" || phase.reason === "bankruptcyLimit");
  const exits = tally.standings.exits(state).slice(0, endedByLoss ? -1 : undefined);
  return exits.length === 0 ? undefined : exits.reduce((sum, round) => sum + rounds - round, 0) / exits.length;
}
