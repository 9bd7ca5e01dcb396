import { closeSync, mkdtempSync, openSync, readSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const IN_MEMORY = 1_000_000;

/** Text that must wait for its heading. All but the last of it waits in a temporary file. */
export class Spool {
  private tail = "";
  private descriptor: number | undefined;
  /** The sizes in bytes of the pieces in the file. */
  private readonly pieces: number[] = [];
  private folder: string | undefined;
  private readonly discard = () => {
    if (this.descriptor !== undefined) closeSync(this.descriptor);
    if (this.folder !== undefined) rmSync(this.folder, { recursive: true, force: true });
  };

  write(text: string): void {
    this.tail += text;
    if (this.tail.length < IN_MEMORY) return;
    if (this.descriptor === undefined) {
      this.folder = mkdtempSync(join(tmpdir(), "monopoly-accept-"));
      this.descriptor = openSync(join(this.folder, "spool"), "w+");
      process.once("exit", this.discard);
    }
    const bytes = Buffer.from(this.tail);
    writeFileSync(this.descriptor, bytes);
    this.pieces.push(bytes.length);
    this.tail = "";
  }

  /** Hands over all the text, in pieces that each end where a `write` did. The spool is then spent. */
  drain(take: (text: string) => void): void {
    let position = 0;
    for (const size of this.pieces) {
      const bytes = Buffer.allocUnsafe(size);
      position += readSync(this.descriptor ?? -1, bytes, 0, size, position);
      take(bytes.toString());
    }
    take(this.tail);
    process.off("exit", this.discard);
    this.discard();
  }
}
