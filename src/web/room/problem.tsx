import { RoomError, type RoomErrorCode } from "../../table/index.js";
import { Problem } from "../parts/problem.js";
import { type RoomWords, useRoomWords } from "./words/index.js";

export function hasCode(error: unknown, ...codes: readonly RoomErrorCode[]): boolean {
  return error instanceof RoomError && codes.includes(error.code);
}

/** Codes that a person cannot cause, and those of later releases, share one sentence. */
export function wordRoomError({ errors }: RoomWords, code: string): string {
  return Object.hasOwn(errors, code) ? errors[code as keyof typeof errors] : errors.other;
}

interface Props {
  readonly error: unknown;
  /** The name that was asked for, if any. */
  readonly name?: string;
}

export function RoomProblem({ error, name = "" }: Props) {
  const words = useRoomWords();
  if (!error) return null;
  // The server has one code for a name that somebody has and for one that it keeps for bots.
  if (hasCode(error, "nameTaken") && /^bot\s+\d$/i.test(name)) return <Problem title={words.botsName} />;
  const title = wordRoomError(words, error instanceof RoomError ? error.code : "other");
  const vague = title === words.errors.other || title === words.errors.invalidRoom;
  return <Problem title={title} cause={vague ? error : undefined} />;
}
