import { randomUUID } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import lockfile from "proper-lockfile";

const LOCK = "server.lock";
const OWNER = "server.owner";
const RENEWED_EVERY = 1000;
const STALE_AFTER = 5000;
const LOOK_EVERY = 100;

/** A 1.0.0 server locks a folder with such a file, which it renews every five seconds. */
const OLD_LOCK = /^server-[0-9a-f-]{36}\.lock$/;
const OLD_STALE_AFTER = 15_000;

const IN_USE = "another server is using it";

export interface FolderLock {
  /**
   * To be called before each change to the folder.
   *
   * @throws If the lock is no longer this server's.
   */
  readonly confirm: () => void;
  /** Resolves if the lock is found to have been removed or taken over. */
  readonly lost: Promise<void>;
  readonly release: () => Promise<void>;
}

/**
 * Locks a folder, after waiting out the lock of a server that was killed. A running server is known only by its
 * renewals, because a process id means nothing in another container.
 *
 * @throws If another server holds the folder.
 */
export async function lockFolder(folder: string, warn: (message: string) => void): Promise<FolderLock> {
  const lockfilePath = join(folder, LOCK);
  for (const name of readdirSync(folder).filter((name) => OLD_LOCK.test(name))) {
    await outwait(join(folder, name), OLD_STALE_AFTER, warn);
  }
  await outwait(lockfilePath, STALE_AFTER, warn);

  let isHeld = true;
  let isRenewing = true;
  let tellLost: () => void;
  const lost = new Promise<void>((resolve) => (tellLost = resolve));
  function lose(): void {
    if (isHeld) tellLost();
    isHeld = false;
  }
  function onCompromised(): void {
    isRenewing = false;
    lose();
  }
  const unlock = await lockfile
    .lock(folder, { lockfilePath, stale: STALE_AFTER, update: RENEWED_EVERY, onCompromised })
    .catch((error: unknown) => {
      throw (error as NodeJS.ErrnoException).code === "ELOCKED" ? new Error(IN_USE) : error;
    });

  // The library learns of a takeover only at its next renewal, and a server that wakes from a pause may write before
  // that. So each server also signs the folder, and looks for its signature before it writes.
  const owner = join(folder, OWNER);
  const signature = randomUUID();
  const signed = () => (existsSync(owner) ? readFileSync(owner, "utf8") : undefined);
  try {
    writeFileSync(owner, signature);
  } catch (error) {
    await unlock();
    throw error;
  }

  // Node ignores this signal, so that a write past `ulimit -f` merely fails. The library's exit hook would die of it.
  const ignore = () => undefined;
  process.on("SIGXFSZ", ignore);

  return {
    lost,
    confirm() {
      if (signed() !== signature) lose();
      if (!isHeld) throw new Error("the folder's lock is lost");
    },
    async release() {
      process.off("SIGXFSZ", ignore);
      isHeld = false;
      // The library would remove the lock whoever holds it.
      if (!isRenewing || (signed() ?? signature) !== signature) return;
      rmSync(owner, { force: true });
      await unlock();
    },
  };
}

/**
 * Removes a lock once it is stale.
 *
 * @throws If it is renewed meanwhile.
 */
async function outwait(path: string, staleAfter: number, warn: (message: string) => void): Promise<void> {
  const renewedAt = () => statSync(path, { throwIfNoEntry: false })?.mtimeMs;
  const first = renewedAt();
  if (first === undefined) return;
  // A lock from before the clock was put back is dated in the future.
  const wait = Math.min(first - Date.now(), 0) + staleAfter;
  if (wait > 0)
    warn(`${dirname(path)} is locked. Waiting up to ${Math.ceil(wait / 1000)} s to see if its server still runs.`);
  for (const end = performance.now() + wait; performance.now() < end;) {
    await sleep(LOOK_EVERY);
    const latest = renewedAt();
    if (latest === undefined) return;
    if (latest !== first) throw new Error(IN_USE);
  }
  rmSync(path, { recursive: true, force: true });
}
