import { type FileHandle, open, rm, truncate } from "node:fs/promises";
import { dirname } from "node:path";
import { lineOf } from "./lines.js";

/** Where a room writes its changes. */
export interface Journal {
  append(value: object): void;
  /** Runs the work once all that has been appended is safe, in the order of the calls. Never, if a write fails. */
  whenSafe(work: () => void): void;
  /** Finishes the writes under way. */
  close(): Promise<void>;
  remove(): Promise<void>;
}

/** For a server with no folder. */
export const NO_JOURNAL: Journal = {
  append: () => undefined,
  whenSafe: (work) => work(),
  close: () => Promise.resolve(),
  remove: () => Promise.resolve(),
};

/** A room's file. Whatever is appended while one write is under way shares the next write, and its flush to the disk. */
export class FileJournal implements Journal {
  readonly #path: string;
  readonly #onFailure: (error: unknown) => void;
  readonly #confirmLock: () => void;
  #lines: number;
  #unwritten = "";
  #waiting: (() => void)[] = [];
  #file: FileHandle | undefined;
  #safeBytes = 0;
  /** It stays set after a failure, which holds back all later work. */
  #writing: Promise<void> | undefined;

  /** @param confirmLock Throws if the folder is no longer this server's to change. */
  constructor(path: string, lines: number, onFailure: (error: unknown) => void, confirmLock: () => void) {
    this.#path = path;
    this.#lines = lines;
    this.#onFailure = onFailure;
    this.#confirmLock = confirmLock;
  }

  append(value: object): void {
    this.#unwritten += lineOf(++this.#lines, value);
    this.#writing ??= Promise.resolve().then(() => this.#drain());
  }

  whenSafe(work: () => void): void {
    if (this.#writing) this.#waiting.push(work);
    else work();
  }

  async close(): Promise<void> {
    await this.#writing;
    await this.#file?.close();
  }

  async remove(): Promise<void> {
    await this.close();
    this.#confirmLock();
    await rm(this.#path, { force: true });
  }

  async #drain(): Promise<void> {
    try {
      while (this.#unwritten !== "" || this.#waiting.length > 0) {
        const bytes = Buffer.from(this.#unwritten);
        const waiting = this.#waiting.splice(0);
        this.#unwritten = "";
        if (bytes.length > 0) await this.#write(bytes);
        for (const work of waiting) work();
      }
      this.#writing = undefined;
    } catch (error) {
      await this.#dropUnsafeBytes().catch(() => undefined);
      this.#onFailure(error);
    }
  }

  /** What a failed flush left in the cache may never reach the disk, and must not be read back as if it had. */
  async #dropUnsafeBytes(): Promise<void> {
    this.#confirmLock();
    // By its path, because Windows does not truncate through a handle that appends.
    if (this.#file) await truncate(this.#path, this.#safeBytes);
  }

  async #write(bytes: Buffer): Promise<void> {
    this.#confirmLock();
    const file = (this.#file ??= await this.#open());
    await file.appendFile(bytes);
    await file.datasync();
    if (this.#safeBytes === 0) await syncFolder(dirname(this.#path));
    // A server that took over meanwhile may have read the file without these lines, so they are not acknowledged.
    this.#confirmLock();
    this.#safeBytes += bytes.length;
  }

  async #open(): Promise<FileHandle> {
    // It holds the order of the decks, so it is for the server's account alone.
    const file = await open(this.#path, "a", 0o600);
    this.#safeBytes = (await file.stat()).size;
    return file;
  }
}

/** A new file is safe only once its folder is. Windows cannot flush a folder, and does not need to. */
async function syncFolder(path: string): Promise<void> {
  if (process.platform === "win32") return;
  const folder = await open(path, "r");
  await folder.sync().finally(() => folder.close());
}
