import { type Board, groupName, isProperty } from "./board.js";

/** What follows from a board and is asked for on most moves. */
export interface Layout {
  /** For each place, the places of its group, itself included. Empty for one that cannot be owned. */
  readonly groups: readonly (readonly number[])[];
  readonly jail: number | undefined;
  /** The first place of each name. */
  readonly named: ReadonlyMap<string, number>;
}

const layouts = new WeakMap<Board, Layout>();
let latest: { readonly board: Board; readonly layout: Layout } | undefined;

export function layoutOf(board: Board): Layout {
  // One comparison is much quicker than the map, and a game asks about the same board again and again.
  if (latest?.board !== board) {
    const layout = layouts.get(board) ?? survey(board);
    layouts.set(board, layout);
    latest = { board, layout };
  }
  return latest.layout;
}

function survey(board: Board): Layout {
  const members = new Map<string, number[]>();
  const named = new Map<string, number>();
  const groups = board.map((place, index) => {
    if (!named.has(place.name)) named.set(place.name, index);
    if (!isProperty(place)) return [];
    const key = `${place.kind} ${groupName(place)}`;
    const group = members.get(key) ?? [];
    members.set(key, group);
    group.push(index);
    return group;
  });
  const jail = board.findIndex((place) => place.kind === "jail");
  return { groups, jail: jail < 0 ? undefined : jail, named };
}
