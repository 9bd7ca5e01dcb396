import { chmod, copyFile, lstat, mkdir, readdir, realpath, rm, stat, symlink } from "node:fs/promises";
import { dirname, join, relative, sep } from "node:path";
import { reasonOf } from "../script/node/files.js";
import type { Allowance } from "./allowance.js";
import { isLitter } from "./file-kinds.js";
import { isWithin, nameFrom } from "./paths.js";
import { Problem } from "./problem.js";

/**
 * Copies a file, or what a folder holds, in place of anything that is in the way. A link to somewhere in the folder
 * leads to the same place in the copy. Any other link is left out, as pipes and devices are, so that nothing that is
 * written in the copy reaches an original.
 */
export async function copyInto(source: string, target: string, allowance: Allowance): Promise<void> {
  const root = await realpath(source).catch((error: unknown) => {
    throw new Problem(`It cannot be read: ${reasonOf(error)}`);
  });

  // An original is known by the bytes of its name, which need not be UTF-8 if it was unzipped from Windows.
  async function copy(from: Buffer, to: string): Promise<void> {
    try {
      const found = await lstat(from);
      const old = await lstat(to).catch(() => undefined);
      allowance.spend(found.isFile() ? found.size : 0);
      if (old && !(old.isDirectory() && found.isDirectory())) await rm(to, { recursive: true });
      if (found.isDirectory()) {
        await mkdir(to, { recursive: true });
        for (const bytes of await readdir(from, "buffer")) {
          const name = bytes.toString().normalize();
          if (!isLitter(name)) await copy(Buffer.concat([from, Buffer.from(sep), bytes]), join(to, name));
        }
      } else if (found.isFile()) {
        await copyFile(from, to);
        await chmod(to, 0o644 | (found.mode & 0o111));
      } else if (found.isSymbolicLink() && (await stat(from).catch(() => undefined))) {
        const end = await realpath(from);
        if (isWithin(root, end)) await symlink(relative(dirname(from.toString()), end).normalize() || ".", to);
      }
    } catch (error) {
      if (error instanceof Problem) throw error;
      const reason = reasonOf(error).replaceAll(root, ".");
      throw new Problem(`${nameFrom(root, from.toString()) || "It"} cannot be copied: ${reason}`);
    }
  }

  await copy(Buffer.from(root), target);
}
