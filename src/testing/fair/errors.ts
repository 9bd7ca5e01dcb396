import { deedAt, groupOf, placeAt, playerAt, streetAt } from "../../engine/core/lookup.js";
import { currentPlayer } from "../../engine/seats.js";
import type { GameState } from "../../engine/state.js";
import { UNAVAILABLE } from "../../facade/messages.js";
import { isProperty } from "../../rules/board.js";
import type { Case, Rule } from "./memory.js";

export const TWO_ERRORS = "two errors apply, and the course does not show which comes first";
export const DEED_MOVES = ["build", "sell", "mortgage", "unmortgage"] as const;
export const isDeedMove = (command: string) => DEED_MOVES.some((move) => move === command);

const HOTEL = 5;

function levelAt(state: GameState, place: number): number {
  const { hotel, houses } = deedAt(state, place);
  return hotel ? HOTEL : houses;
}

/** The index of the place that a script numbers so, if there is one. */
export function placeIn({ deeds }: GameState, number: string | undefined): number | undefined {
  return Number(number) >= 1 && Number(number) <= deeds.length ? Number(number) % deeds.length : undefined;
}

/** All that keeps a street's owner from building on it. */
function barsToBuilding(state: GameState, place: number): string[] {
  const seat = currentPlayer(state);
  const group = groupOf(state, place);
  const level = levelAt(state, place);
  const bars = {
    group: group.some((member) => deedAt(state, member).owner !== seat),
    mortgage: group.some((member) => deedAt(state, member).mortgaged),
    // The course shows that a hotel beside four houses is "fully built", not "uneven".
    level: level === HOTEL || group.some((member) => levelAt(state, member) < level),
    stock: (level < HOTEL - 1 ? state.bank.houses : state.bank.hotels) === 0,
    cash: playerAt(state, seat).cash < streetAt(state, place).houseCost,
  };
  return Object.entries(bars).flatMap(([bar, holds]) => (holds ? [bar] : []));
}

function barsToSelling(state: GameState, place: number): boolean[] {
  const level = levelAt(state, place);
  return [
    level === 0,
    groupOf(state, place).some((member) => levelAt(state, member) > level),
    level === HOTEL && (state.bank.houses ?? Infinity) < HOTEL - 1,
  ].filter(Boolean);
}

/** A program may well offer `build` here, and then refuse it for the shortage. */
export function lacksOnlyStock(state: GameState): boolean {
  return playerAt(state, currentPlayer(state)).deeds.some(
    (place) => placeAt(state, place).kind === "street" && barsToBuilding(state, place).join() === "stock",
  );
}

function hasTwoErrors({ command, args, error, before }: Case): boolean {
  const place = placeIn(before, args[0]);
  const spot = place === undefined ? undefined : placeAt(before, place);
  const isOnStreets = command === "build" || command === "sell";
  const fits = spot !== undefined && (isOnStreets ? spot.kind === "street" : isProperty(spot));
  // The course shows "Unavailable command" ahead of what is wrong with a deed, but never for a place of the wrong kind.
  if (error === UNAVAILABLE) return !fits || (command === "build" && lacksOnlyStock(before));
  if (place === undefined || !fits) return false;
  const { owner, mortgaged } = deedAt(before, place);
  if (owner !== currentPlayer(before)) return mortgaged || (command !== "sell" && levelAt(before, place) > 0);
  if (!isOnStreets) return false;
  return (command === "build" ? barsToBuilding : barsToSelling)(before, place).length > 1;
}

/** The order in which errors are checked is our own, beyond the pairs that the course shows. */
export const oneErrorAtATime: Rule = (given) => {
  const { command, error, before } = given;
  if (error === undefined) return false;
  if (isDeedMove(command)) return hasTwoErrors(given) && TWO_ERRORS;
  const isInDebt = before.phase.type === "debt";
  return isInDebt && (error === "Invalid die result" || command === "pay" || command === "useCard") && TWO_ERRORS;
};
