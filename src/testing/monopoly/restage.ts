import type { Action, RefereeAction } from "../../engine/actions.js";
import { deedAt, playerAt } from "../../engine/core/lookup.js";
import { traitsOf } from "../../engine/core/rulebook.js";
import type { GameEvent } from "../../engine/events.js";
import type { Deed, GameState } from "../../engine/state.js";
import { cardsDrawn, outcomesIn } from "../../facade/writing/moves.js";
import { firstDifference } from "../../kit/json.js";
import { DECK_NAMES } from "../../rules/cards.js";

/** Whether an action does what neither a player nor luck could have done. */
export function isStaging(action: Action): boolean {
  return !("player" in action) && !traitsOf(action.type).setsChance;
}

/** An action with the dice and cards that it met set beforehand, so that it stays the same when others are dropped. */
export function pinned(action: Action, events: readonly GameEvent[]): Action[] {
  if (traitsOf(action.type).setsChance) return [];
  const throws = events.flatMap((event) => (event.type === "rolled" ? [event.dice] : []));
  const stacks = DECK_NAMES.flatMap((deck): Action[] => {
    const cards = cardsDrawn(events, deck);
    return cards.length > 0 ? [{ type: "stackDeck", deck, cards }] : [];
  });
  const outcomes = outcomesIn(events).map((outcome): Action => ({ type: "forceChance", outcome }));
  return [...(throws.length > 0 ? [{ type: "queueDice", throws } as const] : []), ...stacks, ...outcomes, action];
}

/** Whether referee actions could stage this state, near enough. */
export function isBetweenMoves({ phase }: GameState): boolean {
  return phase.type === "roll" || phase.type === "endTurn";
}

/** Actions that take a game from its start straight to a later state, less its doubles, its pot, its memo and its plug-ins' states and buildings. */
export function restaged(start: GameState, goal: GameState): Action[] {
  const changed = [...goal.deeds.keys()].filter((place) => firstDifference(start.deeds[place], goal.deeds[place]));
  const actions: Action[] = [null, ...goal.players.keys()].flatMap((owner): RefereeAction[] => {
    const deeds = changed
      .map((place) => ({ place, ...withoutExtra(deedAt(goal, place)) }))
      .filter((deed) => deed.owner === owner);
    return deeds.length > 0 ? [{ type: "setDeeds", deeds }] : [];
  });
  goal.players.forEach(({ cash, position, inJail, jailTurns, jailCards, out }, seat) => {
    if (out) return void actions.push({ type: "resign", player: seat });
    actions.push({ type: "giveCash", seat, amount: cash - playerAt(start, seat).cash });
    const turns = Math.min(jailTurns, goal.rules.maxJailTurns - 1);
    actions.push(inJail ? { type: "putInJail", seat, turns } : { type: "placeToken", seat, place: position });
    for (const { deck } of jailCards) actions.push({ type: "giveJailCard", seat, deck });
  });
  return [...actions, { type: "setTurn", seat: goal.turn.player }];
}

const withoutExtra = ({ owner, houses, hotel, mortgaged }: Deed): Deed => ({ owner, houses, hotel, mortgaged });
