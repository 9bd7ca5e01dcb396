import {
  closeSync,
  existsSync,
  fdatasyncSync,
  ftruncateSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeSync,
} from "node:fs";
import { join } from "node:path";
import { attempt } from "../../kit/attempt.js";
import { freePath } from "../../script/node/files.js";
import { roomCodeIn } from "../../wire/address.js";
import { readRoom, type StoredRoom } from "./entries.js";
import { FileJournal, type Journal } from "./journal.js";
import { readLines } from "./lines.js";
import { type FolderLock, lockFolder } from "./lock.js";

const EXTENSION = ".journal";

/** The folder of `--data`: one journal for each room, so that damage to one is no harm to the others. */
export class DataFolder {
  readonly lock: FolderLock;
  readonly #path: string;

  private constructor(path: string, lock: FolderLock) {
    this.#path = path;
    this.lock = lock;
  }

  static async open(path: string, warn: (message: string) => void): Promise<DataFolder> {
    mkdirSync(path, { recursive: true, mode: 0o700 });
    return new DataFolder(path, await lockFolder(path, warn));
  }

  codes(): string[] {
    const names = readdirSync(this.#path).filter((name) => name.endsWith(EXTENSION));
    return names.map((name) => name.slice(0, -EXTENSION.length)).filter((code) => roomCodeIn(code) === code);
  }

  pathOf(code: string): string {
    return join(this.#path, code + EXTENSION);
  }

  journalOf(code: string, lines: number, onFailure: (error: unknown) => void): Journal {
    return new FileJournal(this.pathOf(code), lines, onFailure, this.lock.confirm);
  }

  /** Reads a journal, and readies it for more lines. One whose very first write was cut short is removed. */
  read(code: string): StoredRoom | undefined {
    const path = this.pathOf(code);
    if (!existsSync(path)) return undefined;
    const bytes = readFileSync(path);
    const { values, length } = readLines(bytes);
    const room = values.length > 0 ? readRoom(values) : undefined;
    this.lock.confirm();
    if (!room?.entries.length) {
      rmSync(path);
      return undefined;
    }
    const file = openSync(path, "r+");
    try {
      if (length < bytes.length) ftruncateSync(file, length);
      if (bytes.toString("latin1", length - 1, length) !== "\n") writeSync(file, "\n", length);
      // A server that was killed before its flush leaves lines that this one is about to acknowledge.
      fdatasyncSync(file);
    } finally {
      closeSync(file);
    }
    return room;
  }

  /** Renames a journal so that it is not read again, and gives its new path, or nothing if it cannot be renamed. */
  setAside(code: string): string | undefined {
    const path = freePath(`${this.pathOf(code)}.damaged`, "");
    // Windows does not rename a file that another program has open.
    return attempt(() => {
      this.lock.confirm();
      renameSync(this.pathOf(code), path);
      return path;
    });
  }
}
