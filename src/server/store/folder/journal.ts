import { type FileHandle, open, truncate } from "node:fs/promises";
import { dirname } from "node:path";

/** A room's file, open for appending. */
export class JournalFile {
  readonly #path: string;
  readonly #confirmLock: () => void;
  #file: FileHandle | undefined;
  #safeBytes = 0;

  /** @param confirmLock Throws if the folder is no longer this server's to change. */
  constructor(path: string, confirmLock: () => void) {
    this.#path = path;
    this.#confirmLock = confirmLock;
  }

  /** Resolves once the text is flushed to the disk. */
  async append(text: string): Promise<void> {
    try {
      await this.#write(Buffer.from(text));
    } catch (error) {
      await this.#dropUnsafeBytes().catch(() => undefined);
      throw error;
    }
  }

  async close(): Promise<void> {
    await this.#file?.close();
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
