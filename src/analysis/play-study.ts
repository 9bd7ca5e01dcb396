import type { GameEvent } from "../engine/events.js";
import { Chance } from "../kit/chance.js";
import type { ArmPlan } from "./arms.js";
import { builtInMeasures, type Score, type Value } from "./measures.js";
import { measuresOfPlugins, OwnMeasures } from "./own-measures.js";
import type { Plan } from "./plan.js";
import { type GamePlan, playGame } from "./play-game.js";
import { PluginUses } from "./plugin-uses.js";
import { sampleState } from "./sample-state.js";
import type { NamedBot } from "./study.js";
import { Tally } from "./tally.js";
import { addGame, armIn, type Totals } from "./totals.js";

/** One game of one arm, as a row of a table. */
export interface GameRow {
  /** Counted from 0, among the study's. */
  readonly game: number;
  readonly seed: number;
  readonly arm: number;
  readonly values: ReadonlyMap<string, Value>;
}

/** What a table of games has before the swept values and the measures. No measure may take one of these names. */
export const ROW_COLUMNS = ["game", "seed", "arm", "seating", "winner", "winningBot"] as const;

/** Follows the games as they are played. */
interface Watcher extends Pick<GamePlan, "onEvent" | "onAction"> {
  readonly onGame?: (seed: number, arm: number) => void;
  /** Told when a game is over, and users' measures are about to run. */
  readonly onMeasuring?: () => void;
  readonly onRow?: ((row: GameRow) => void) | undefined;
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

/** Makes the function that plays a study's games from `first` up to, but not, `end`, each in every arm. */
export function gamesOf(plan: Plan, watcher: Watcher = {}): (first: number, end: number) => Totals {
  const scorers = plan.arms.map((arm) => scorerOf(plan, arm, watcher));
  const firstSeed = firstSeedOf(plan);
  return (first, end) => {
    const totals: Totals = [];
    for (let game = first; game < end; game++) {
      const seed = firstSeed + game;
      let ofFirstArm: Score | undefined;
      scorers.forEach((scoreOf, arm) => {
        watcher.onGame?.(seed, arm);
        const score = scoreOf(seed);
        addGame(armIn(totals, arm), score, ofFirstArm);
        ofFirstArm ??= score;
        watcher.onRow?.({ game, seed, arm, values: score.values });
      });
    }
    return totals;
  };
}

/** Makes the function that plays one game of an arm, and measures it. */
export function scorerOf(plan: Plan, arm: ArmPlan, watcher: Watcher): (seed: number) => Score {
  const builtIn = builtInMeasures(plan.outline);
  const uses = PluginUses.of(arm);
  const measures = [...plan.measures, ...measuresOfPlugins(arm)];
  const taken = [...builtIn.map(([name]) => name), ...ROW_COLUMNS, ...Object.keys(arm.settings)];
  const own = measures.length > 0 ? new OwnMeasures(measures, taken) : undefined;
  const events: GameEvent[] = [];
  const onEvent = allOf(watcher.onEvent, uses?.onEvent, own && ((event) => events.push(event)));
  const onAction = allOf(watcher.onAction, uses?.onAction);
  const [game, onChoice, { maxRounds }] = [uses?.game ?? arm.game, uses?.onChoice, plan.outline];

  return (seed) => {
    const seating = seatingOf(plan, seed);
    const bots = seating.map(({ bot }) => bot);
    const tally = new Tally(arm.rules.board);
    const from = arm.from && sampleState(arm.from, seed);
    events.length = 0;
    const played = playGame({ bots, game, seed, from, maxRounds, tally, onEvent, onChoice, onAction });
    const { state, winners, rounds } = played;
    const winner = winners.length === 1 ? winners[0] : undefined;
    const winningBot = winner === undefined ? undefined : seating[winner]?.name;
    const summary = { state, winners, rounds, tally, winner, winningBot };

    const values = new Map<string, Value>();
    for (const [name, measure] of builtIn) values.set(name, measure(summary));
    uses?.moveTo(values);
    if (own) {
      watcher.onMeasuring?.();
      own.addTo(values, events, state, seed);
    }
    return { values, rents: tally.rent, landings: tally.landings, length: winners.length > 0 ? rounds : undefined };
  };
}

/** Nothing, if there are no listeners, so that a plain game pays for none. */
function allOf<Told>(...given: (((told: Told) => void) | undefined)[]): ((told: Told) => void) | undefined {
  const [first, ...others] = given.filter((listener) => listener !== undefined);
  const rest = others.length > 0 ? allOf(...others) : undefined;
  if (!first || !rest) return first;
  return (told) => {
    first(told);
    rest(told);
  };
}
