import { Console } from "node:console";
import { Writable } from "node:stream";
import { writeAll } from "../output.js";

/**
 * Sends what users' modules log to standard error, away from the results. It is written at once, because a worker's own
 * streams wait for the end of a batch, and lose what a bot said before it hung.
 */
export function divertConsole(): void {
  const stream = new Writable({
    write(chunk: Buffer, _, done) {
      writeAll(2, "a log", chunk.toString());
      done();
    },
  });
  globalThis.console = new Console(stream);
}
