import { Chance } from "../kit/chance.js";
import type { Arena, Plan } from "./plan.js";
import { type GamePlan, playGame } from "./play-game.js";
import { sampleState } from "./sample-state.js";
import type { NamedBot } from "./study.js";
import { Tally } from "./tally.js";
import { addGame, type Score, type Side, type Totals } from "./totals.js";

/** Follows the games as they are played. */
interface Watcher {
  readonly onGame?: (seed: number, side: Side) => void;
  readonly onAction?: GamePlan["onAction"];
}

/** Every number of seats divides this, so the first game of a study has the bots in the order given. */
const SEED_SPACING = 840_000;

/** A study's games have consecutive seeds, from a start that lies far from that of any other study. */
function firstSeedOf({ outline }: Plan): number {
  return new Chance(outline.seed).below(2 ** 32) * SEED_SPACING;
}

/** Who sits where follows from the game's seed, so that seed alone replays the game. */
export function seatingOf({ bots, outline }: Plan, seed: number): readonly NamedBot[] {
  const moved = outline.players ? 0 : bots.length - (seed % bots.length);
  return [...bots.slice(moved), ...bots.slice(0, moved)];
}

export function gamePlanOf(plan: Plan, { game, from }: Arena, seed: number): GamePlan {
  const bots = seatingOf(plan, seed).map(({ bot }) => bot);
  return { bots, game, seed, from: from && sampleState(from, seed), maxRounds: plan.outline.maxRounds };
}

/** Plays a study's games from `first` up to, but not, `end`. */
export function playGames(plan: Plan, first: number, end: number, { onGame, onAction }: Watcher = {}): Totals {
  const names = [...new Set(plan.outline.bots)];
  const scoreOf = (side: Side, arena: Arena, seed: number): Score => {
    onGame?.(seed, side);
    const tally = new Tally(arena.rules.board);
    const { bots, game, from, maxRounds } = gamePlanOf(plan, arena, seed);
    const { winners, rounds } = playGame({ bots, game, seed, from, maxRounds, tally, onAction });
    const winner = winners.length === 1 ? (winners[0] ?? -1) : -1;
    const winningBot = seatingOf(plan, seed)[winner]?.name;
    return {
      seatWins: plan.bots.map((_, seat) => Number(seat === winner)),
      botWins: names.map((name) => Number(name === winningBot)),
      shared: [Number(winners.length > 1)],
      capped: [Number(winners.length === 0)],
      rounds: [rounds],
      throws: [tally.throws],
      rent: [tally.rent.reduce((sum, rent) => sum + rent, 0)],
      deedRent: tally.rent,
      landings: tally.landings,
    };
  };

  const totals: Totals = {};
  const firstSeed = firstSeedOf(plan);
  for (let seed = firstSeed + first; seed < firstSeed + end; seed++) {
    addGame(totals, scoreOf("rules", plan.rules, seed), plan.compare && scoreOf("compare", plan.compare, seed));
  }
  return totals;
}
