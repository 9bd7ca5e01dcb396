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
  writeSync,
} from "node:fs";
import { rm } from "node:fs/promises";
import { join } from "node:path";
import { attempt } from "../../../kit/attempt.js";
import { freePath } from "../../../script/node/files.js";
import { roomCodeIn } from "../../../wire/address.js";
import type { Journals } from "../local.js";
import { JournalFile } from "./journal.js";
import { lineOf, readLines } from "./lines.js";
import { type FolderLock, lockFolder } from "./lock.js";

const EXTENSION = ".journal";

/** The folder of `--data`: one journal for each room, so that damage to one is no harm to the others. */
export class DataFolder implements Journals {
  readonly lock: FolderLock;
  readonly #path: string;
  readonly #open = new Map<string, JournalFile>();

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

  has(code: string): boolean {
    return existsSync(this.pathOf(code));
  }

  /** The whole lines of a journal, which is left as it is. */
  peek(code: string): unknown[] {
    return readLines(readFileSync(this.pathOf(code))).values;
  }

  /** Reads a journal, and readies it for more lines. */
  read(code: string): unknown[] | undefined {
    if (!this.has(code)) return undefined;
    const path = this.pathOf(code);
    const bytes = readFileSync(path);
    const { values, length } = readLines(bytes);
    this.lock.confirm();
    const file = openSync(path, "r+");
    try {
      if (length < bytes.length) ftruncateSync(file, length);
      if (length > 0 && bytes.toString("latin1", length - 1, length) !== "\n") writeSync(file, "\n", length);
      // A server that was killed before its flush leaves lines that this one is about to acknowledge.
      fdatasyncSync(file);
    } finally {
      closeSync(file);
    }
    return values;
  }

  async append(code: string, length: number, values: readonly object[]): Promise<void> {
    const file = this.#open.get(code) ?? new JournalFile(this.pathOf(code), this.lock.confirm);
    this.#open.set(code, file);
    try {
      await file.append(values.map((value, index) => lineOf(length + index + 1, value)).join(""));
    } catch (error) {
      await this.closeFile(code).catch(() => undefined);
      throw error;
    }
  }

  async closeFile(code: string): Promise<void> {
    const file = this.#open.get(code);
    this.#open.delete(code);
    await file?.close();
  }

  async remove(code: string): Promise<void> {
    await this.closeFile(code);
    this.lock.confirm();
    await rm(this.pathOf(code), { force: true });
  }

  async close(): Promise<void> {
    await Promise.allSettled([...this.#open.keys()].map((code) => this.closeFile(code)));
    await this.lock.release();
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
