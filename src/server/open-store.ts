import type { MonopolyGame } from "../engine/variant.js";
import { NewerFormat } from "../save/formats.js";
import { reasonOf } from "../script/node/files.js";
import { readRoom, type StoredRoom } from "./room/entries.js";
import { RoomState } from "./room/state.js";
import { DataFolder } from "./store/folder/folder.js";
import { type FoundRoom, journalsInMemory, LocalStore } from "./store/local.js";
import type { RoomStore } from "./store/store.js";

type Warn = (message: string) => void;

interface StoreOptions {
  readonly data?: string;
  readonly database?: string;
  readonly offered: MonopolyGame | undefined;
  readonly warn: Warn;
}

/** The store that the options ask for. `lockLost` resolves if a folder is no longer this server's. */
export async function openStore({
  data,
  database,
  offered,
  warn,
}: StoreOptions): Promise<{ store: RoomStore; lockLost?: Promise<void> }> {
  if (database !== undefined) return { store: await openDatabase(database, warn) };
  if (data === undefined) return { store: new LocalStore(journalsInMemory()) };
  const folder = await DataFolder.open(data, warn).catch((cause: unknown) => {
    const isFile = (cause as NodeJS.ErrnoException).code === "EEXIST";
    throw new Error(`Cannot keep rooms in ${data}: ${isFile ? "it is a file" : reasonOf(cause)}`, { cause });
  });
  const found: FoundRoom[] = [];
  for (const code of folder.codes()) found.push(...(await inspect(folder, code, offered, warn)));
  return { store: new LocalStore(folder, found), lockLost: folder.lock.lost };
}

/** Only this loads the driver. */
export async function openDatabase(url: string, warn: Warn) {
  const { PostgresStore } = await import("./store/postgres/postgres.js");
  return PostgresStore.open(url, warn);
}

/** Plays a journal through, so that damage is reported as the server starts, and not when the players come back. */
async function inspect(
  folder: DataFolder,
  code: string,
  offered: MonopolyGame | undefined,
  warn: Warn,
): Promise<FoundRoom[]> {
  let stored: StoredRoom | undefined;
  try {
    const values = folder.peek(code);
    stored = values.length > 0 ? readRoom(values) : undefined;
    if (stored?.entries.length) return [{ code, isUnderWay: RoomState.of(stored, offered).isUnderWay }];
    // Its very first write was cut short.
    await folder.remove(code);
  } catch (error) {
    // A file is not damaged because the system will not open it, or its plug-ins are missing or have changed.
    const isSound =
      Boolean(stored?.settings.rules.plugins) ||
      error instanceof NewerFormat ||
      (error instanceof Error && "syscall" in error);
    const aside = isSound ? undefined : folder.setAside(code);
    const fate = aside ? `set aside as ${aside}` : `left as it is in ${folder.pathOf(code)}`;
    warn(`Room ${code} cannot be opened, and is ${fate}: ${reasonOf(error)}`);
  }
  return [];
}
