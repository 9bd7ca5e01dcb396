import type { Board } from "../../index.js";

/** What tells a street's group from the others without its colour. Empty for any other place. */
export function groupLetter(board: Board, place: number): string {
  const spot = board[place];
  if (spot?.kind !== "street") return "";
  const groups = [...new Set(board.flatMap((each) => (each.kind === "street" ? each.group : [])))];
  const index = groups.indexOf(spot.group);
  return String.fromCharCode(65 + (index % 26)) + (index < 26 ? "" : String(Math.floor(index / 26) + 1));
}
