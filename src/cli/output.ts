import { closeSync, fstatSync, mkdirSync, openSync, writeSync } from "node:fs";
import { dirname } from "node:path";
import { isPluginError } from "../engine/plugins/guards.js";
import { printableLines } from "../kit/printable.js";
import type { Output } from "../report/output.js";
import { reasonOf } from "../script/node/files.js";
import { UsageError } from "../script/node/usage-error.js";
import { withOrigin } from "../script/trace.js";

/** The exit code after Ctrl+C. */
export const INTERRUPTED = 130;

const BUFFERED = 32_768;

/** The reader has left, as `head` does. That is no fault, and the exit code still tells the result. */
const READER_LEFT = new Set<unknown>(["EPIPE", "ECONNRESET", "EOF"]);

export function writeAll(descriptor: number, name: string, text: string): void {
  const bytes = Buffer.from(text);
  for (let written = 0; written < bytes.length;) {
    try {
      written += writeSync(descriptor, bytes, written);
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (READER_LEFT.has(code)) return;
      if (code !== "EAGAIN") throw new UsageError(`Cannot write ${name}: ${reasonOf(error)}`);
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
    }
  }
}

function buffered(send: (text: string) => void, isTerminal: boolean, release?: () => void): Output {
  let pending = "";
  const flush = () => {
    const text = pending;
    pending = "";
    if (text !== "") send(text);
  };
  return {
    isTerminal,
    write(text) {
      pending += text;
      if (pending.length > BUFFERED) flush();
    },
    flush,
    close() {
      flush();
      release?.();
    },
  };
}

export function standardOutput(): Output {
  // Touching process.stdout loads Node's streams, which a pipe or a file can do without.
  if (fstatSync(1).isCharacterDevice() && process.stdout.isTTY) {
    return buffered((text) => process.stdout.write(text), true);
  }
  return buffered((text) => writeAll(1, "the output", text), false);
}

/** Runs work on the user's files or streams. If it throws, the error is `failure` with the cause. */
export function orUsageError<Value>(failure: string, work: () => Value): Value {
  try {
    return work();
  } catch (error) {
    throw new UsageError(`${failure}: ${reasonOf(error)}`);
  }
}

export function writing<Value>(path: string, work: (path: string) => Value): Value {
  return orUsageError(`Cannot write ${path}`, () => work(path));
}

export function fileOutput(path: string): Output {
  const descriptor = writing(path, () => {
    mkdirSync(dirname(path), { recursive: true });
    return openSync(path, "w");
  });
  const send = (text: string) => writeAll(descriptor, path, text);
  return buffered(send, false, () => closeSync(descriptor));
}

export function writeFile(path: string, text: string): void {
  const file = fileOutput(path);
  file.write(text);
  file.close();
}

/** A message may quote a database's URL that was given in the wrong place. */
export function withoutPasswords(text: string): string {
  return text.replace(/(postgres(?:ql)?:\/\/?)[^\s']+/gi, (url, scheme: string) =>
    /@|password/i.test(url) ? `${scheme}…` : url,
  );
}

/** Writes to standard error. The text may be a user's. */
export function complain(text: string): void {
  console.error(printableLines(withoutPasswords(text)));
}

export function warn(text: string): void {
  complain(`warning: ${text}`);
}

/** For whatever writes to Node's own streams: help, the console game, and users' modules. */
export function handleStreamErrors(): void {
  process.stderr.on("error", () => undefined);
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    // A terminal fails when its window is closed.
    if (READER_LEFT.has(error.code) || process.stdout.isTTY || process.exitCode === 2) return;
    complain(`error: Cannot write the output: ${reasonOf(error)}`);
    process.exitCode = 2;
  });
}

/** Does a command's work. A `UsageError`, or a fault of a plug-in, becomes its message and exit code 2. */
export async function reportingUsageErrors(work: () => Promise<void>): Promise<void> {
  try {
    await work();
  } catch (error) {
    const isPlugins = isPluginError(error);
    if (!isPlugins && !(error instanceof UsageError)) throw error;
    complain(`error: ${isPlugins ? withOrigin(error.message, error.cause) : error.message}`);
    process.exitCode = 2;
  }
}
