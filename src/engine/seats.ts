import { playerAt } from "./core/lookup.js";
import type { GameView, Party, PhaseOf, Seat, Situation } from "./state.js";

/** The game without its secrets. */
export function viewOf({ rules, players, deeds, bank, turn, phase, agenda, memo, plugins }: Situation): GameView {
  return plugins
    ? { rules, players, deeds, bank, turn, phase, agenda, memo, plugins }
    : { rules, players, deeds, bank, turn, phase, agenda, memo };
}

/** Whether the game waits for a referee to tell the dice, a card or the outcome of a plug-in's chance. */
export function awaitsChance({ phase }: Situation): boolean {
  return phase.type === "dice" || phase.type === "card" || (phase.type === "plugin" && phase.byChance === true);
}

/** The seats that the game waits for. Empty when it is over, and while it waits for a referee to tell what chance brings. */
export function waitingFor(game: Situation): readonly Seat[] {
  const { phase } = game;
  if (phase.type === "auction") return phase.waiting;
  return phase.type === "over" || awaitsChance(game) ? [] : [phase.player];
}

/** The first seat that the game waits for; else the player whose dice or card it waits for; at the end, the winner. */
export function currentPlayer({ phase, turn }: Situation): Seat {
  const { type } = phase;
  if (type === "auction") return phase.waiting[0] ?? turn.player;
  return type === "over" ? (phase.winners[0] ?? turn.player) : phase.player;
}

/** Those still in the game, in order of play from the seat `first`. */
export function playersIn({ players }: Situation, first: Seat = 0): Seat[] {
  const seats: Seat[] = [];
  for (let step = 0; step < players.length; step++) {
    const seat = (first + step) % players.length;
    if (players[seat]?.out === false) seats.push(seat);
  }
  return seats;
}

/** The others still in the game, in order of play from the next. */
export function opponentsOf(game: Situation, seat: Seat): Seat[] {
  return playersIn(game, seat).filter((other) => other !== seat);
}

export function isOut(game: Situation, party: Party): boolean {
  return typeof party === "number" && playerAt(game, party).out;
}

/** A player's unpaid debt, whether the game waits on it or has put it aside for a trade. */
export function debtOf(game: Situation, seat: Seat): PhaseOf<"debt"> | undefined {
  if (game.phase.type === "debt" && game.phase.player === seat) return game.phase;
  for (const task of game.agenda) {
    if (task.type !== "open" || task.phase.type !== "debt") continue;
    if (task.phase.player === seat && !isOut(game, task.phase.payment.to)) return task.phase;
  }
  return undefined;
}
