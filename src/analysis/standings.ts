import { worthOf } from "../engine/property/values.js";
import type { GameState, Seat, Situation } from "../engine/state.js";

/** In place of the cash of a player who is out. */
const OUT = -1;

/**
 * What each player had at the start of each round. Only the end of a game tells which round was its middle, and to work
 * out worth in every round would slow it by much. So this keeps the cash, and the list of deeds, which is never changed.
 */
export class Standings {
  private readonly cash: number[] = [];
  private readonly deeds: Situation["deeds"][] = [];

  startRound({ players, deeds }: Situation): void {
    this.deeds.push(deeds);
    for (let seat = 0, player; (player = players[seat]); seat++) this.cash.push(player.out ? OUT : player.cash);
  }

  /** The round in which each player went out, the earliest first. The first round played is 1. */
  exits({ players }: Situation): number[] {
    const lastRoundOf = (seat: Seat) =>
      this.deeds.findLastIndex((_, round) => this.cash[round * players.length + seat] !== OUT) + 1;
    // Whoever was out before the first round has none.
    return players.flatMap(({ out }, seat) => (out && lastRoundOf(seat)) || []).sort((one, other) => one - other);
  }

  /** Who was worth most after so many rounds of the game that came to `end`. Nobody, in a tie. */
  leaderAfter(rounds: number, end: GameState): Seat | undefined {
    const deeds = this.deeds[rounds];
    if (!deeds) return undefined;
    const players = end.players.map(({ name, token, position, inJail, jailTurns, jailCards, out }, seat) => {
      const cash = this.cash[rounds * end.players.length + seat] ?? 0;
      return { name, token, cash, position, inJail, jailTurns, deeds: [] as number[], jailCards, out };
    });
    deeds.forEach(({ owner }, place) => owner !== null && players[owner]?.deeds.push(place));
    // In the shape of a state: one more shape would slow every look-up in the engine.
    const { rules, bank, turn, phase, agenda, memo, secrets } = end;
    const then = { rules, players, deeds, bank, turn, phase, agenda, memo, secrets };
    const worths = players.map((_, seat) => worthOf(then, seat));
    const most = Math.max(...worths);
    return worths.indexOf(most) === worths.lastIndexOf(most) ? worths.indexOf(most) : undefined;
  }
}
