import { type Call, call } from "../../facade/writing/lines.js";
import { placeNumber } from "../../rules/board.js";
import type { Judge, Ruling } from "../fair/judge.js";
import { isQuery } from "../fair/memory.js";
import { changesGame, type Difference, differenceOf, isHarmless, showsAlike } from "./difference.js";
import type { Program } from "./program.js";

/** A fair script, and the difference that its last line shows. */
export interface Showing {
  readonly script: readonly Ruling[];
  readonly difference: Difference;
}

/** The queries to put after a command that has changed the game. */
export type Probes = (move: Ruling) => Call[];

/** A query as it was put, and also about each player, or about each place that the move touched. */
export function probesLike(query: Call): Probes {
  const { command, args } = query;
  return ({ events, next: { game } }) => {
    if (!game || !isQuery(command)) return [];
    const { players, rules } = game.state;
    if ("playerName" in args) return players.map(({ name: playerName }) => call(command, { playerName }));
    const places = "placeID" in args ? events.flatMap((event) => ("place" in event ? (event.place ?? []) : [])) : [];
    return [query, ...[...new Set(places)].map((place) => call(command, { placeID: placeNumber(rules.board, place) }))];
  };
}

export const callsOf = (script: readonly Ruling[]): Call[] => script.map((ruling) => ruling.call);

/** What our facade makes of these commands, if all of them are fair. */
export function judged(start: Judge, calls: readonly Call[]): Ruling[] | undefined {
  const script: Ruling[] = [];
  for (const each of calls) {
    const ruling = (script.at(-1)?.next ?? start).rule(each);
    if (ruling.objection !== undefined) return undefined;
    script.push(ruling);
  }
  return script;
}

/**
 * Plays a script on a program that has no game, and gives each difference as it comes, until the two have parted ways.
 * The script that comes with it leaves out the probes that passed, and the lines that differed before.
 */
export async function* differences(
  program: Program,
  script: readonly Ruling[],
  probes: Probes = () => [],
): AsyncGenerator<Showing, void> {
  const passed: Ruling[] = [];
  let lastMove: Ruling | undefined;
  for (const line of script) {
    const asked = changesGame(line) ? probes(line).map((probe) => line.next.rule(probe)) : [];
    for (const ruling of [line, ...asked.filter(({ objection }) => objection === undefined)]) {
      const difference = differenceOf(ruling, await program.ask(ruling.call), lastMove);
      if (changesGame(ruling)) lastMove = ruling;
      if (difference) {
        yield { script: [...passed, ruling], difference };
        if (!isHarmless(difference)) return;
      } else if (ruling === line) passed.push(line);
    }
  }
}

/** The first difference that shows like a wanted one, or else the one at which the two programs part ways. */
export async function firstDifference(
  program: Program,
  script: readonly Ruling[],
  wanted: Difference,
  probes?: Probes,
): Promise<Showing | undefined> {
  for await (const showing of differences(program, script, probes)) {
    if (showsAlike(showing.difference, wanted) || !isHarmless(showing.difference)) return showing;
  }
  return undefined;
}
