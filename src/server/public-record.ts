import { type GameRecord, replaySteps } from "../save/record.js";

/**
 * A server's record as anybody at the table could have written it down. The seed is left out, and of each deck only
 * the cards that have been drawn are named. The throws become queued dice, so that the game can go on anywhere.
 */
export function publicRecord(record: GameRecord): GameRecord {
  const seen = { chance: new Set<number>(), chest: new Set<number>() };
  for (const { events } of replaySteps(record)) {
    for (const event of events) if (event.type === "cardDrawn") seen[event.deck].add(event.card);
  }
  return {
    setup: {
      players: record.setup.players,
      dice: record.actions.flatMap((action) => (action.type === "supplyDice" ? [action.dice] : [])),
      decks: { chance: [...seen.chance], chest: [...seen.chest] },
    },
    actions: record.actions.filter(({ type }) => type !== "supplyDice"),
  };
}
