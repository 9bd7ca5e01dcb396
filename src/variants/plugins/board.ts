// Looking along the board from a player's token.
import type { GameView, PluginView } from "../../plugin/index.js";

type Game = PluginView<unknown, unknown>;

export const positionOf = ({ view, player }: Game) => view.players[player]?.position ?? 0;
export const cashOf = ({ view, player }: Game) => view.players[player]?.cash ?? 0;

/** The printed price, or 0 for a place that has none. */
export function priceAt({ rules }: GameView, place: number): number {
  const spot = rules.board[place];
  return spot && "price" in spot ? spot.price : 0;
}

/** Once round the board, to the place where the token stands. */
export function stepsTo(game: Game, place: number): number {
  const { length } = game.view.deeds;
  return (place - positionOf(game) + length) % length || length;
}

export function nextWhere(game: Game, isWanted: (place: number) => boolean): number | undefined {
  const from = positionOf(game);
  const { length } = game.view.deeds;
  for (let steps = 1; steps < length; steps++) if (isWanted((from + steps) % length)) return (from + steps) % length;
  return undefined;
}

export function placesWhere({ view }: Game, isWanted: (place: number) => boolean): number[] {
  return [...view.deeds.keys()].filter(isWanted);
}

/** Roughly what a move of so many places would bring. */
export function appealOf(game: Game, steps: number): number {
  const { rules, players } = game.view;
  const { position = 0, cash = 0 } = players[game.player] ?? {};
  const place = (position + steps) % rules.board.length;
  const price = game.priceFor(place);
  const kind = rules.board[place]?.kind;
  const setback = kind === "tax" || kind === "goToJail" ? rules.salary / 2 : 0;
  const salary = place <= position ? rules.salary : 0;
  return salary + (price !== null && price <= cash ? price : 0) - game.rentFor(place) - setback;
}
