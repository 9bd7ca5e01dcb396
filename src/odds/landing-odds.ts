import { missing } from "../engine/core/lookup.js";
import { diceUsed, nthThrow } from "../engine/turn/dice.js";
import { isMoveCard, type MoveCard, usualEffect } from "../rules/cards.js";
import type { EditionSource, RulesSource } from "../rules/define.js";
import type { Rules } from "../rules/rules.js";
import { rulesOf } from "../variants/editions/index.js";
import { longRunVisits } from "./markov.js";
import { afterCard, deckAt, drawFrom, type JailPolicy, type Spot, type Step, throwFrom } from "./moves.js";

/** Where throws end in the long run, once any cards are played out. `places` and `jail` add up to 1. */
export interface LandingOdds {
  /** For each place of the board, its share of all throws. The jail's place counts visitors only. */
  readonly places: readonly number[];
  /** The share of throws that end with the thrower in jail. */
  readonly jail: number;
  /** The part of `places` that each card brings there, since a card can change the rent. */
  readonly byCard: readonly { readonly card: MoveCard; readonly place: number; readonly share: number }[];
}

/**
 * The exact long-run odds of a rule set, by Markov chain. Each draw is taken to be from the whole deck, and jail cards
 * play no part. Of a choice, the first option that draws no other card is taken. Where prisoners only wait, the policy makes no difference.
 *
 * @throws {@link InputError} if the rules are bad.
 */
export function landingOdds(source?: RulesSource | EditionSource, policy: JailPolicy = "leave"): LandingOdds {
  const rules = rulesOf(source);
  const { visited, throws } = chainOf(rules, policy);
  return sharesOf(rules, visited, throws);
}

/** Each spot with its weight, those of them that the dice are thrown from, and the sum of their weights. */
function chainOf(rules: Rules, policy: JailPolicy) {
  const visited = visitsOf((spot) => (spot.drawing ? drawFrom(rules, spot) : throwFrom(rules, policy, spot)));
  const throwers = visited.filter(([{ drawing }]) => !drawing);
  return { visited, throwers, throws: throwers.reduce((sum, [, visits]) => sum + visits, 0) };
}

/** The odds, and the same with each landing weighted by the throw that led to it, for rents that depend on the throw. */
export function oddsAndPips(rules: Rules, policy: JailPolicy): { odds: LandingOdds; pips: LandingOdds } {
  const { visited, throwers, throws } = chainOf(rules, policy);
  let pips: Step[] = [];
  let moving = throwers.flatMap(([spot, visits]) =>
    throwFrom(rules, policy, spot).map(([to, chance], index): Step => {
      const [first, second] = diceUsed(rules, nthThrow(index));
      return [to, visits * chance * (first + second)];
    }),
  );
  // A card can lead to another card, so the weights are passed on until nothing that could show is left.
  while (moving.length > 0) {
    const arrived = new Map<string, Step>();
    for (const [to, weight] of moving) arrived.set(keyOf(to), [to, weight + (arrived.get(keyOf(to))?.[1] ?? 0)]);
    pips = pips.concat([...arrived.values()]);
    moving = [...arrived.values()]
      .filter(([, weight]) => weight > throws * Number.EPSILON)
      .flatMap(([spot, weight]) => drawFrom(rules, spot).map(([to, chance]): Step => [to, weight * chance]));
  }
  return { odds: sharesOf(rules, visited, throws), pips: sharesOf(rules, pips, throws) };
}

function sharesOf(rules: Rules, visited: readonly Step[], throws: number): LandingOdds {
  const places = rules.board.map(() => 0);
  const draws = rules.board.map(() => 0);
  let jail = 0;
  for (const [{ place, drawing, misses }, visits] of visited) {
    const shares = drawing ? draws : places;
    if (misses === undefined) shares[place] = (shares[place] ?? 0) + visits / throws;
    else jail += visits / throws;
  }
  const byCard = draws.flatMap((drawn, from) =>
    (deckAt(rules, from) ?? []).map(usualEffect).flatMap((card, _, deck) => {
      if (!isMoveCard(card)) return [];
      const { place, drawing, misses } = afterCard(rules, { place: from, doubles: 0 }, card);
      return drawing || misses !== undefined ? [] : [{ card, place, share: drawn / deck.length }];
    }),
  );
  return { places, jail, byCard };
}

/** Each spot that can be reached from Go, with its weight in the long run. */
function visitsOf(stepsFrom: (spot: Spot) => Step[]): (readonly [Spot, number])[] {
  const start = { place: 0, doubles: 0 };
  const found = new Map<string, Spot>([[keyOf(start), start]]);
  // The map grows as it is walked.
  for (const spot of found.values()) for (const [to] of stepsFrom(spot)) found.set(keyOf(to), to);

  // The last are solved first, and the work stays small if those are the ones deepest in a run of doubles.
  const spots = [...found.values()].sort((some, other) => some.doubles - other.doubles);
  const numbers = new Map(spots.map((spot, index) => [keyOf(spot), index]));
  const numberOf = (spot: Spot) => numbers.get(keyOf(spot)) ?? missing("such spot");
  const visits = longRunVisits(spots.map((spot) => stepsFrom(spot).map(([to, chance]) => [numberOf(to), chance])));
  return spots.map((spot, index) => [spot, visits[index] ?? 0]);
}

function keyOf({ place, doubles, misses, drawing }: Spot): string {
  return `${place} ${doubles} ${misses ?? (drawing ? "drawing" : "free")}`;
}
