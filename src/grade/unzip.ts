import { isUtf8 } from "node:buffer";
import { constants, createWriteStream } from "node:fs";
import { mkdir } from "node:fs/promises";
import { basename, extname, join } from "node:path";
import { pipeline } from "node:stream/promises";
import yauzl, { type Entry } from "yauzl";
import { messageOf } from "../script/errors.js";
import type { Allowance } from "./allowance.js";
import { isLitter, isZip } from "./file-kinds.js";
import { Problem } from "./problem.js";

const UTF8_FLAG = 0x800;

/** macOS and Linux write UTF-8 without setting its flag, and macOS writes each accent apart from its letter. */
function nameOf({ generalPurposeBitFlag, fileNameRaw, extraFields }: Entry): string {
  const flags = isUtf8(fileNameRaw) ? generalPurposeBitFlag | UTF8_FLAG : generalPurposeBitFlag;
  return yauzl.getFileNameLowLevel(flags, fileNameRaw, extraFields, false).normalize();
}

async function extract(path: string, target: string, allowance: Allowance): Promise<void> {
  const zip = await yauzl.openPromise(path, { lazyEntries: true, decodeStrings: false });
  const folders = new Set<string>();
  for await (const entry of zip.eachEntry()) {
    const name = nameOf(entry);
    const parts = name.split("/");
    const mode = entry.externalFileAttributes >>> 16;
    if (name === "/") continue;
    if (yauzl.validateFileName(name)) throw new Problem(`The zip names a file outside its own folder: ${name}`);
    // With no links in the copy, no later entry can be written through one.
    if (parts.some(isLitter) || (mode & constants.S_IFMT) === constants.S_IFLNK) continue;
    if (entry.isEncrypted()) throw new Problem("The zip needs a password");
    let folder = target;
    for (const part of parts.slice(0, -1)) {
      if (folders.has((folder = join(folder, part)))) continue;
      allowance.spend(0);
      folders.add(folder);
      await mkdir(folder, { recursive: true });
    }
    if (name.endsWith("/")) continue;
    // yauzl fails an entry that turns out larger than it says.
    allowance.spend(entry.uncompressedSize);
    const content = await zip.openReadStreamPromise(entry);
    await pipeline(content, createWriteStream(join(target, name), { mode: 0o644 | (mode & 0o111) }));
  }
}

/** Unpacks an archive into a new folder, and never outside it. Throws a `Problem` for any but a sound zip. */
export async function unzip(path: string, target: string, allowance: Allowance): Promise<void> {
  const name = basename(path);
  if (!isZip(name)) throw new Problem(`${name} is a ${extname(name)} archive. Only zips and folders can be read`);
  await mkdir(target);
  await extract(path, target, allowance).catch((error: unknown) => {
    if (error instanceof Problem) throw error;
    throw new Problem(`${name} cannot be unzipped: ${messageOf(error).replaceAll(path, name)}`);
  });
}
