import type { EventOf, GameView, Seat } from "../../plugin/index.js";

/** The players who have reached or passed Go, once a token has made this move. */
export function lappedAfter(lapped: readonly Seat[], { player, from, to, steps }: EventOf<"moved">): readonly Seat[] {
  const isFirstLap = steps !== null && from + steps > to && !lapped.includes(player);
  return isFirstLap ? [...lapped, player] : lapped;
}

export function areSeats(seats: readonly Seat[], view: GameView): boolean {
  return seats.every((seat, index) => Number.isInteger(seat) && view.players[seat] && seats.indexOf(seat) === index);
}
