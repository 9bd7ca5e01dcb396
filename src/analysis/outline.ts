import { groupName, type Place, placeNumber } from "../rules/board.js";
import type { Rules } from "../rules/rules.js";
import type { ArmOutline, StudyOutline } from "./study.js";

/** As much of a rule set as a report shows. */
export interface RulesOutline {
  /** A preset's name, on the command line a file's, or else a few words such as "given rules". */
  readonly name: string;
  readonly currency: string;
  /** The colours that the rules give to groups. Left out if they give none. */
  readonly colours?: Rules["colours"];
  /** In the order of play, from Go. */
  readonly board: readonly {
    /** Counted as people and scripts count, with Go last: 40 on the classic board. */
    readonly place: number;
    readonly name: string;
    readonly kind: Place["kind"];
    /** A street's group, or else its kind. */
    readonly group: string;
  }[];
}

/** The share of all throws that end on a place, once any cards are played out. */
export interface Landing {
  /** Go is 40 on the classic board. `"jail"` is being in jail, and the jail's own place counts visitors only. */
  readonly place: number | "jail";
  readonly name: string;
  /** From 0 to 100. */
  readonly percent: number;
}

export function outlineOf({ currency, colours, board }: Rules, name: string): RulesOutline {
  const places = board.map((spot, index) => ({
    place: placeNumber(board, index),
    name: spot.name,
    kind: spot.kind,
    group: groupName(spot),
  }));
  return { name, currency, ...(colours && { colours }), board: places };
}

/** @param shareAt The share of a place by its index. One past the last is the jail. */
export function landingsOf({ board }: RulesOutline, shareAt: (index: number) => number): Landing[] {
  return [...board, { place: "jail", name: "In jail" } as const].map(({ place, name }, index) => ({
    place,
    name,
    percent: 100 * shareAt(index),
  }));
}

/** A study lists its arms only if `rules` and `compare` do not tell them, so one from 1.0.0 never does. */
export function armsOf({ arms, rules, compare, changes }: StudyOutline): readonly ArmOutline[] {
  const first = { name: rules.name, settings: {}, rules, changes: null };
  return arms ?? (compare ? [first, { name: compare.name, settings: {}, rules: compare, changes }] : [first]);
}
