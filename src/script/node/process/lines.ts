import type { Readable } from "node:stream";

/** A program that prints without ever ending its line must not fill the memory. */
const LONGEST_LINE = 32 * 1024 * 1024;

/** Hands over each line of a stream. Unlike `readline`, it bounds their length. */
export function onLines(stream: Readable, onLine: (line: string) => void): void {
  let partial = "";
  const flush = () => {
    if (partial !== "") onLine(partial);
    partial = "";
  };
  stream.setEncoding("utf8").on("end", flush);
  stream.on("data", (chunk: string) => {
    let start = 0;
    for (let end; (end = chunk.indexOf("\n", start)) >= 0; start = end + 1) {
      const line = partial + chunk.slice(start, end);
      partial = "";
      onLine(line.endsWith("\r") ? line.slice(0, -1) : line);
    }
    partial += chunk.slice(start);
    if (partial.length > LONGEST_LINE) flush();
  });
}
