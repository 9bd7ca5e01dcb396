import type { Action } from "../../engine/actions.js";
import { isPlayerAction } from "../../engine/core/dispatch.js";
import type { GameEvent } from "../../engine/events.js";
import type { StartingThrows } from "../../engine/state.js";
import type { GameRecord } from "../../save/record.js";

export const isDraw = (event: GameEvent) => event.type === "cardDrawn";

/**
 * A server's record as anybody at the table could have written it down. The seed is left out, and of each deck only
 * the cards that have been drawn are named. The throws become queued dice, so that the game can go on anywhere.
 */
export function publicRecord(
  record: GameRecord,
  draws: readonly GameEvent[],
  start: StartingThrows | undefined,
): GameRecord {
  const seen = { chance: new Set<number>(), chest: new Set<number>() };
  for (const event of draws) if (isDraw(event)) seen[event.deck].add(event.card);
  const seating = { players: record.setup.players, ...(start && { first: start.player }) };
  const decks = { chance: [...seen.chance], chest: [...seen.chest] };
  const actions = withChanceQueued(record.actions);
  if (!actions) return { setup: { ...seating, dice: "manual", decks }, actions: record.actions };
  const dice = record.actions.flatMap((action) => (action.type === "supplyDice" ? [action.dice] : []));
  return { setup: { ...seating, dice, decks }, actions };
}

/**
 * The actions less the throws, with each outcome of a plug-in's chance queued before the move that took it. Nothing, if
 * one was taken as the game began, when only a game with manual dice waits to be told.
 */
function withChanceQueued(played: readonly Action[]): Action[] | undefined {
  const actions: Action[] = [];
  let lastMove = -1;
  for (const action of played) {
    if (action.type === "supplyDice") continue;
    if (isPlayerAction(action)) lastMove = actions.length;
    if (action.type !== "forceChance") actions.push(action);
    else if (lastMove < 0) return undefined;
    else actions.splice(lastMove++, 0, action);
  }
  return actions;
}
