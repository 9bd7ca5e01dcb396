import { deedAt, ownedWith, placeAt, playerAt } from "../../engine/core/lookup.js";
import type { GameEvent } from "../../engine/events.js";
import type { MonopolyStep } from "../../engine/invariants/index.js";
import type { GameState } from "../../engine/state.js";

/** What a set of scripts has shown so far, so that play can turn to what it has not. */
export class Novelty {
  readonly #counts = new Map<string, number>();

  /** 1 for each situation that is new, and less for each that has been shown. */
  of(situations: readonly string[]): number {
    return situations.reduce((sum, situation) => sum + 1 / (1 + (this.#counts.get(situation) ?? 0)) ** 2, 0);
  }

  note(situations: readonly string[]): void {
    for (const situation of situations) this.#counts.set(situation, (this.#counts.get(situation) ?? 0) + 1);
  }
}

/** The situations that a move shows, told apart as finely as an implementation could get one wrong and another right. */
export function situationsOf(steps: readonly MonopolyStep[]): string[] {
  return steps.flatMap((step) =>
    step.events.map((event) =>
      [step.action.type, event.type, "reason" in event && event.reason, ...detailsOf(event, step)].join(),
    ),
  );
}

/** What a sum that is paid over a place depends on. */
function priceOf(state: GameState, place: number): unknown[] {
  const { kind } = placeAt(state, place);
  return kind === "railroad" || kind === "utility" ? [kind, ownedWith(state, place).length] : [place];
}

function detailsOf(event: GameEvent, { before, after }: MonopolyStep): unknown[] {
  switch (event.type) {
    case "cardDrawn":
      return [event.deck, event.card];
    case "deedOffered":
      return [Math.sign(playerAt(after, event.player).cash - event.price)];
    case "paid": {
      const isBroke = typeof event.from === "number" && playerAt(after, event.from).cash === 0;
      const toPrisoner = typeof event.to === "number" && playerAt(before, event.to).inJail;
      return isBroke || toPrisoner ? [isBroke, toPrisoner] : event.place === null ? [] : priceOf(before, event.place);
    }
    case "stayedInJail":
      return [event.turns];
    case "debtOpened":
      return [event.payment.reason, event.player === before.turn.player];
    case "playerOut":
      return [event.creditor === null];
    case "buildingsChanged":
      return [event.houses, event.hotel];
    case "moved": {
      const { owner, mortgaged, houses, hotel } = deedAt(before, event.to);
      const visit = owner === null ? "bank" : owner === event.player ? "own" : [mortgaged, houses, hotel];
      return [placeAt(before, event.to).kind, visit, event.reason === "card" && event.from];
    }
    default:
      return [];
  }
}
