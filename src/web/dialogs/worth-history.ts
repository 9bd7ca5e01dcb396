import { type GameRecord, type GameState, type MonopolyGame, replaySteps, worthOf } from "../../index.js";

/** For each seat, its worth at the start and after each round. That of a player who went out ends there, at 0. */
export type WorthHistory = readonly (readonly number[])[];

/** `undefined` for a game in which nobody moved. */
export function worthHistory(record: GameRecord, game: MonopolyGame): WorthHistory | undefined {
  const moments: GameState[] = [];
  for (const { before, after } of replaySteps(record, game)) {
    if (moments.length === 0) moments.push(before);
    if (after.turn.round !== before.turn.round || after.phase.type === "over") moments.push(after);
  }
  return moments[0]?.players.map((_, seat) => {
    const stayed = moments.filter(({ players }) => !players[seat]?.out).map((state) => worthOf(state, seat));
    return stayed.length < moments.length ? [...stayed, 0] : stayed;
  });
}
