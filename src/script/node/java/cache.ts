import { createHash } from "node:crypto";
import { existsSync, mkdirSync, mkdtempSync, readdirSync, renameSync, rmSync, statSync, utimesSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { attempt } from "../../../kit/attempt.js";
import { reasonOf } from "../files.js";
import { MissingTool } from "../usage-error.js";

const MOST_ENTRIES = 50;

export function userCache(): string {
  const { XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  return join([XDG_CACHE_HOME, LOCALAPPDATA].find(Boolean) ?? join(homedir(), ".cache"), "monopoly-accept", "java");
}

/**
 * The folder that is made from some inputs, from the cache if it is there. It appears whole or not at all, so that runs
 * may share a cache.
 *
 * @param make Gets an empty folder to work in, and gives the one inside it to keep.
 */
export async function cached(cache: string, inputs: unknown, make: (work: string) => Promise<string>): Promise<string> {
  const folder = join(cache, createHash("sha256").update(JSON.stringify(inputs)).digest("hex").slice(0, 32));
  if (existsSync(folder)) {
    attempt(() => utimesSync(folder, new Date(), new Date()));
    return folder;
  }
  const work = workFolder(cache);
  try {
    const made = await make(work);
    // Another run may have got there first.
    attempt(() => renameSync(made, folder));
  } finally {
    rmSync(work, { recursive: true, force: true });
  }
  dropOldest(cache);
  return folder;
}

function workFolder(cache: string): string {
  try {
    mkdirSync(cache, { recursive: true });
    return mkdtempSync(join(cache, "work-"));
  } catch (error) {
    throw new MissingTool(
      `Cannot compile into ${cache}: ${reasonOf(error)}. Set XDG_CACHE_HOME to a folder that can be written`,
    );
  }
}

function dropOldest(cache: string): void {
  const lastUse = (name: string) => attempt(() => statSync(join(cache, name)).mtimeMs) ?? 0;
  const oldest = readdirSync(cache)
    .sort((one, other) => lastUse(other) - lastUse(one))
    .slice(MOST_ENTRIES);
  for (const name of oldest) attempt(() => rmSync(join(cache, name), { recursive: true }));
}
