import { statSync } from "node:fs";
import type { MonopolyGame } from "../engine/variant.js";
import { isEqual } from "../kit/json.js";
import { reasonOf } from "../script/node/files.js";
import { openDatabase } from "./open-store.js";
import { readRoom } from "./room/entries.js";
import { RoomState } from "./room/state.js";
import { DataFolder } from "./store/folder/folder.js";

export interface ImportCounts {
  imported: number;
  alreadyThere: number;
  leftOut: number;
}

/**
 * Copies a data folder's rooms into a database, each whole or not at all. No journal is changed, and it can be run again.
 *
 * @throws With the cause, if the folder is missing or has a server, or the database cannot be used.
 */
export async function importFolder(
  path: string,
  url: string,
  offered: MonopolyGame | undefined,
  warn: (message: string) => void,
): Promise<ImportCounts> {
  const folder = await openFolder(path, warn);
  const counts = { imported: 0, alreadyThere: 0, leftOut: 0 };
  function leaveOut(code: string, reason: string): void {
    counts.leftOut++;
    warn(`${folder.pathOf(code)} was not imported: ${reason}`);
  }
  function read(code: string) {
    try {
      const values = folder.peek(code);
      // With no more than a heading, its first write was cut short, and nobody was ever given its link.
      return values.length > 1 ? { values, isUnderWay: RoomState.of(readRoom(values), offered).isUnderWay } : undefined;
    } catch (error) {
      leaveOut(code, reasonOf(error));
      return undefined;
    }
  }

  const store = await openDatabase(url, warn).catch(async (error: unknown) => {
    await folder.close();
    throw error;
  });
  try {
    for (const code of folder.codes()) {
      const room = read(code);
      if (!room) continue;
      if (await store.adopt(code, room.values, room.isUnderWay)) counts.imported++;
      else {
        const kept = (await store.read(code, 0))?.lines.map(({ value }) => value);
        if (isEqual(kept?.slice(0, room.values.length), room.values)) counts.alreadyThere++;
        else leaveOut(code, "the database has a room with this code, and its game went another way");
      }
    }
    return counts;
  } finally {
    await Promise.all([folder.close(), store.close()]);
  }
}

async function openFolder(path: string, warn: (message: string) => void): Promise<DataFolder> {
  try {
    if (!statSync(path).isDirectory()) throw new Error("it is a file");
    return await DataFolder.open(path, warn);
  } catch (cause) {
    throw new Error(`Cannot import ${path}: ${reasonOf(cause)}`, { cause });
  }
}
