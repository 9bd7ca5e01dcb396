import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { readLines } from "../../src/server/store/folder/lines.js";
import { workspace } from "../cli/workspace.js";
import { act, gameOfTwo, serving, until } from "./support.js";

const { disk, refusal } = vi.hoisted(() => ({
  disk: { failsToFlush: false },
  refusal: (syscall) => Object.assign(new Error(`EPERM: ${syscall} is not permitted`), { code: "EPERM", syscall }),
}));

// Windows does not truncate through a handle that appends, or rename a file that another program holds open.
vi.mock("node:fs/promises", async (original) => {
  const fs = await original();
  async function open(path, flags, mode) {
    const file = await fs.open(path, flags, mode);
    const flush = file.datasync.bind(file);
    file.datasync = () => (disk.failsToFlush ? Promise.reject(new Error("the disk failed")) : flush());
    if (flags === "a") file.truncate = () => Promise.reject(refusal("ftruncate"));
    return file;
  }
  return { ...fs, open };
});
vi.mock("node:fs", async (original) => ({
  ...(await original()),
  renameSync() {
    throw refusal("rename");
  },
}));

test("a line that was not flushed is taken out of the journal", async () => {
  const data = workspace().cwd;
  const { url, warnings } = await serving({ data });
  const [ana] = await gameOfTwo(url);
  const lastLine = () => readLines(readFileSync(join(data, `${ana.code}.journal`))).values.at(-1);
  disk.failsToFlush = true;
  const rolling = act(ana, "roll");
  await until(() => warnings.length > 0);
  disk.failsToFlush = false;
  expect(lastLine().type).toBe("start");
  expect([await rolling, lastLine().type]).toEqual([undefined, "move"]);
});

test("a damaged journal that cannot be renamed is left, and the server starts", async () => {
  const { warnings } = await serving({ data: workspace({ "22222222.journal": "shopping list\n" }).cwd });
  expect(warnings).toEqual([expect.stringMatching(/is left as it is in .*: line 1 is damaged/)]);
});
