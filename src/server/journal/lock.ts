import { randomUUID } from "node:crypto";
import { readdirSync, readFileSync, rmSync, statSync, utimes, writeFileSync } from "node:fs";
import { hostname } from "node:os";
import { join } from "node:path";
import * as z from "zod/mini";
import { jsonIn } from "../messages.js";

const CLAIM = /^server-[0-9a-f-]{36}\.lock$/;
const RENEWED_EVERY = 5000;
const STALE_AFTER = 3 * RENEWED_EVERY;

const claimSchema = z.object({ host: z.string(), pid: z.int().check(z.gte(1)), began: z.string() });

/**
 * Claims a folder until the function that it returns is called, or the process ends in any way. Each server writes a
 * claim of its own before it looks for others', so of two that start together at least one sees the other.
 *
 * @throws If another server holds the folder.
 */
export function lockFolder(folder: string): () => void {
  const own = join(folder, `server-${randomUUID()}.lock`);
  writeFileSync(own, JSON.stringify({ host: hostname(), pid: process.pid, began: beginningOf(process.pid) }));
  const renewal = setInterval(() => utimes(own, new Date(), new Date(), () => undefined), RENEWED_EVERY).unref();
  const release = () => {
    clearInterval(renewal);
    rmSync(own, { force: true });
  };
  try {
    const claims = readdirSync(folder).filter((name) => CLAIM.test(name));
    for (const path of claims.map((name) => join(folder, name))) if (path !== own) clearAway(path);
  } catch (error) {
    release();
    throw error;
  }
  return release;
}

function clearAway(path: string): void {
  const renewed = statSync(path, { throwIfNoEntry: false })?.mtimeMs;
  if (renewed === undefined) return;
  const { data: claim } = z.safeParse(claimSchema, jsonIn(readFileSync(path, "utf8")));
  // A process on another machine, or in another container, can be known only by its renewals.
  const isHeld =
    claim?.host === hostname() ? beginningOf(claim.pid) === claim.began : Date.now() - renewed < STALE_AFTER;
  if (claim && isHeld) throw new Error(`another server is using it (process ${claim.pid} on ${claim.host})`);
  rmSync(path, { force: true });
}

/** What tells a running process from an earlier one with its id, where the system says. `undefined` if none runs. */
function beginningOf(pid: number): string | undefined {
  try {
    if (process.platform !== "linux") {
      process.kill(pid, 0);
      return "";
    }
    const status = readFileSync(`/proc/${pid}/stat`, "utf8");
    const [state, ...figures] = status.slice(status.lastIndexOf(")") + 2).split(" ");
    return state === "Z" ? undefined : figures[18];
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM" ? "" : undefined;
  }
}
