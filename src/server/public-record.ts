import type { GameEvent } from "../engine/events.js";
import { type GameRecord, replaySteps } from "../save/record.js";

export const isDraw = (event: GameEvent) => event.type === "cardDrawn";

/** The events of a record that draw a card. It replays the whole game. */
export function drawsIn(record: GameRecord): GameEvent[] {
  const draws: GameEvent[] = [];
  for (const { events } of replaySteps(record)) draws.push(...events.filter(isDraw));
  return draws;
}

/**
 * A server's record as anybody at the table could have written it down. The seed is left out, and of each deck only
 * the cards that have been drawn are named. The throws become queued dice, so that the game can go on anywhere.
 */
export function publicRecord(record: GameRecord, draws: readonly GameEvent[]): GameRecord {
  const seen = { chance: new Set<number>(), chest: new Set<number>() };
  for (const event of draws) if (isDraw(event)) seen[event.deck].add(event.card);
  return {
    setup: {
      players: record.setup.players,
      dice: record.actions.flatMap((action) => (action.type === "supplyDice" ? [action.dice] : [])),
      decks: { chance: [...seen.chance], chest: [...seen.chest] },
    },
    actions: record.actions.filter(({ type }) => type !== "supplyDice"),
  };
}
