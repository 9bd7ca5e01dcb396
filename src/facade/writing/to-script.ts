import type { GameSource, MonopolyGame } from "../../engine/variant.js";
import { defineRules } from "../../rules/define.js";
import { type GameRecord, replay, replaySteps } from "../../save/record.js";
import { describeEvent } from "../../text/describe.js";
import { gameFor, gameForState } from "../../variants/game-for.js";
import { expecter } from "./expectations.js";
import { callLine, commentLine } from "./lines.js";
import { actionCalls, chanceCalls, type Move, movesOf } from "./moves.js";
import { createCalls, ruleCalls, scriptable } from "./opening.js";

/** What a move did, as comments. */
export function narration({ action, events, after }: Move, { plugins }: MonopolyGame): string[] {
  return "player" in action ? events.map((event) => commentLine(describeEvent(event, after, { plugins }))) : [];
}

/**
 * A recorded game as an acceptance script that plays it again and expects each change. The script names its own rules;
 * one for a variant with code must be run with `--rules`. Names that a script cannot hold become `player1` and so on.
 *
 * @param game The variant that it was played under, if any.
 * @throws {@link InputError} if the record does not replay.
 */
export function toScript(record: GameRecord, game?: GameSource): string {
  const given = ({ ...record.setup } as Partial<GameRecord["setup"]>).rules;
  const engine = given === undefined ? gameFor(game) : gameForState(defineRules(given), game);
  // A bad record is refused in its own terms, before its players are renamed.
  replay(record, engine);
  const setup = scriptable(record.setup);
  const start = engine.createGame(setup);
  const expectationsOf = expecter(start);
  const opening = [...ruleCalls(start.rules), ...createCalls(setup, start, engine)].map(callLine);
  const moves = movesOf(replaySteps({ setup, actions: record.actions }, engine)).map((move) => [
    ...narration(move, engine),
    ...[...chanceCalls(move), ...actionCalls(move, engine)].map(callLine),
    ...expectationsOf(move),
  ]);
  return paragraphs([opening, ...moves]);
}

export function paragraphs(blocks: readonly (readonly string[])[]): string {
  return blocks
    .filter((lines) => lines.length > 0)
    .map((lines) => `${lines.join("\n")}\n`)
    .join("\n");
}
