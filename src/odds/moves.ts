// How a token moves, with the rest of the game left out. A property test holds each step to the engine's.
import { missing } from "../engine/core/lookup.js";
import type { Throw } from "../engine/state.js";
import { diceUsed, nthThrow } from "../engine/turn/dice.js";
import { type Card, isMoveCard, usualEffect } from "../rules/cards.js";
import { compile } from "../rules/compile.js";
import type { Rules } from "../rules/rules.js";
import { placeAfter, stepsOf } from "../rules/steps.js";

/** What a prisoner does: pays to leave as soon as the rules allow, or stays and throws for doubles for as long as they do. */
export type JailPolicy = "leave" | "stay";

/** Where a token is between two steps of the chain. */
export interface Spot {
  readonly place: number;
  /** Doubles thrown in this turn, where they count towards jail. */
  readonly doubles: number;
  /** A card is yet to be drawn here. Otherwise a throw has ended, and the next step is another. */
  readonly drawing?: readonly Card[];
  /** For a prisoner, the throws missed so far. */
  readonly misses?: number;
}

export type Step = readonly [to: Spot, chance: number];

/** A longer run of doubles comes less than once in ten billion turns, so a limit above this is taken as none. */
const LONGEST_RUN = 12;

export function throwFrom(rules: Rules, policy: JailPolicy, { place, doubles, misses }: Spot): Step[] {
  const beganInJail = misses !== undefined && rules.leavingJail === "throwOrPay";
  const hasLimit =
    rules.doublesThrowAgain &&
    rules.doublesToJail > 0 &&
    rules.doublesToJail <= LONGEST_RUN &&
    compile(rules).jail !== undefined;

  const after = ([first, second]: Throw): Spot => {
    const to = placeAfter(rules.board, place, first + second);
    if (beganInJail && !paysFirst(rules, policy, misses)) {
      const leaves = first === second || misses + 1 >= rules.maxJailTurns;
      return leaves ? arrival(rules, to, 0) : { place, doubles: 0, misses: misses + 1 };
    }
    const counts = first === second && hasLimit && (rules.doublesAfterJail || !beganInJail);
    if (!counts) return arrival(rules, to, 0);
    return doubles + 1 < rules.doublesToJail ? arrival(rules, to, doubles + 1) : sentToJail(rules);
  };
  return Array.from({ length: 36 }, (_, index) => [after(diceUsed(rules, nthThrow(index))), 1 / 36]);
}

/** Whether a prisoner who has missed so many throws pays before the next. */
function paysFirst({ payingFine, maxJailTurns }: Rules, policy: JailPolicy, misses: number): boolean {
  const isLastTurn = misses + 1 >= maxJailTurns;
  if (payingFine === "onLastTurn") return isLastTurn;
  return policy === "leave" && !(payingFine === "beforeLastTurn" && isLastTurn);
}

export function drawFrom(rules: Rules, spot: Spot): Step[] {
  return (spot.drawing ?? []).map((card, _, deck) => [afterCard(rules, spot, card), 1 / deck.length]);
}

export function afterCard(rules: Rules, { place, doubles }: Spot, drawn: Card): Spot {
  const card = usualEffect(drawn);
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

export function deckAt({ board, decks, chancePlaces, chestPlaces }: Rules, place: number): readonly Card[] | undefined {
  const kind = board[place]?.kind;
  const draws = (kind === "chance" && chancePlaces) || (kind === "chest" && chestPlaces);
  return draws && decks[kind].length > 0 ? decks[kind] : undefined;
}
