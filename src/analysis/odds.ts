import { nthThrow } from "../engine/dice.js";
import { missing } from "../engine/lookup.js";
import type { Throw } from "../engine/state.js";
import { type Card, isMoveCard, type MoveCard } from "../rules/cards.js";
import { placeAfter, stepsOf } from "../rules/steps.js";
import { defineRules, type RulesSource } from "../rules/define.js";
import { compile } from "../rules/compile.js";
import type { Rules } from "../rules/rules.js";
import { longRunVisits } from "./markov.js";

/** What a prisoner does: pays to leave at once, or stays and throws for doubles for as long as the rules allow. */
export type JailPolicy = "leave" | "stay";

/** Where throws end in the long run, once any cards are played out. `places` and `jail` add up to 1. */
export interface LandingOdds {
  /** For each place of the board, its share of all throws. The jail's place counts visitors only. */
  readonly places: readonly number[];
  /** The share of throws that end with the thrower in jail. */
  readonly jail: number;
  /** The part of `places` that each card brings there, since a card can change the rent. */
  readonly byCard: readonly { readonly card: MoveCard; readonly place: number; readonly share: number }[];
}

/** Where a token is between two steps of the chain. */
interface Spot {
  readonly place: number;
  /** Doubles thrown in this turn, where they count towards jail. */
  readonly doubles: number;
  /** A card is yet to be drawn here. Otherwise a throw has ended, and the next step is another. */
  readonly drawing?: readonly Card[];
  /** For a prisoner, the throws missed so far. */
  readonly misses?: number;
}

type Step = readonly [to: Spot, chance: number];

/** A longer run of doubles comes less than once in ten billion turns, so a limit above this is taken as none. */
const LONGEST_RUN = 12;

/**
 * The exact long-run odds of a rule set, by Markov chain. Each draw is taken to be from the whole deck, and jail cards
 * play no part. Where prisoners only wait, the policy makes no difference.
 *
 * @throws {@link InputError} if the rules are bad.
 */
export function landingOdds(source?: RulesSource, policy: JailPolicy = "leave"): LandingOdds {
  return oddsAndPips(defineRules(source), policy).odds;
}

/** The odds, and the same with each landing weighted by the throw that led to it, for rents that depend on the throw. */
export function oddsAndPips(rules: Rules, policy: JailPolicy): { odds: LandingOdds; pips: LandingOdds } {
  const visited = visitsOf((spot) => (spot.drawing ? drawFrom(rules, spot) : throwFrom(rules, policy, spot)));
  const throwers = visited.filter(([{ drawing }]) => !drawing);
  const throws = throwers.reduce((sum, [, visits]) => sum + visits, 0);

  let pips: Step[] = [];
  let moving = throwers.flatMap(([spot, visits]) =>
    throwFrom(rules, policy, spot).map(([to, chance], index): Step => {
      const [first, second] = nthThrow(index);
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
    (deckAt(rules, from) ?? []).flatMap((card, _, deck) => {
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

function throwFrom(rules: Rules, policy: JailPolicy, { place, doubles, misses }: Spot): Step[] {
  const beganInJail = misses !== undefined && rules.leavingJail === "throwOrPay";
  const hasLimit =
    rules.doublesThrowAgain &&
    rules.doublesToJail > 0 &&
    rules.doublesToJail <= LONGEST_RUN &&
    compile(rules).jail !== undefined;

  const after = ([first, second]: Throw): Spot => {
    const to = placeAfter(rules.board, place, first + second);
    if (beganInJail && policy === "stay") {
      const leaves = first === second || misses + 1 >= rules.maxJailTurns;
      return leaves ? arrival(rules, to, 0) : { place, doubles: 0, misses: misses + 1 };
    }
    const counts = first === second && hasLimit && (rules.doublesAfterJail || !beganInJail);
    if (!counts) return arrival(rules, to, 0);
    return doubles + 1 < rules.doublesToJail ? arrival(rules, to, doubles + 1) : sentToJail(rules);
  };
  return Array.from({ length: 36 }, (_, index) => [after(nthThrow(index)), 1 / 36]);
}

function drawFrom(rules: Rules, spot: Spot): Step[] {
  return (spot.drawing ?? []).map((card, _, deck) => [afterCard(rules, spot, card), 1 / deck.length]);
}

function afterCard(rules: Rules, { place, doubles }: Spot, card: Card): Spot {
  if (card.effect === "goToJail") return sentToJail(rules);
  if (!isMoveCard(card)) return { place, doubles };
  const steps = stepsOf(rules, card, place) ?? missing("place for the card");
  return arrival(rules, placeAfter(rules.board, place, steps), doubles);
}

function arrival(rules: Rules, place: number, doubles: number): Spot {
  if (rules.jail && rules.board[place]?.kind === "goToJail") return sentToJail(rules);
  return { place, doubles, drawing: deckAt(rules, place) };
}

function sentToJail(rules: Rules): Spot {
  return { place: compile(rules).jail ?? missing("jail"), doubles: 0, misses: rules.jail ? 0 : undefined };
}

function deckAt({ board, decks, chancePlaces, chestPlaces }: Rules, place: number): readonly Card[] | undefined {
  const kind = board[place]?.kind;
  const draws = (kind === "chance" && chancePlaces) || (kind === "chest" && chestPlaces);
  return draws && decks[kind].length > 0 ? decks[kind] : undefined;
}
