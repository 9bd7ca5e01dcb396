// Follows a tutorial as its reader would, block by block, in a project that has this package installed.
//
// - A block whose fence names a file (```js file=main.js) is saved under that name. A `diff` is applied to the file.
// - An `sh` block is run, unless its fence says `no-run`. The next `text` block is what it prints, where `…` is any text.
import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { expect } from "vitest";
import { BIN, project } from "../cli/workspace.js";

const FENCE = /^```(\w+)(.*)\n([^]*?)^```$/gm;

const squeezed = (text) => text.replace(/\s+/g, " ").trim();
const linesAfter = (sign, diff) =>
  diff
    .split("\n")
    .flatMap((line) => (line[0] === sign ? line.slice(1) : []))
    .join("\n");

function expectPrinted(printed, shown) {
  const parts = shown.split("…").map((part) => squeezed(part).replace(/[^\w ]/g, "\\$&"));
  expect(squeezed(printed), `It printed:\n${printed}`).toMatch(new RegExp(`^${parts.join(".*")}$`));
}

/** Gives the reader's folder, and how many outputs were compared. */
export function follow(page) {
  const { cwd } = project({ "package.json": "{}" });
  mkdirSync(join(cwd, "node_modules/.bin"));
  symlinkSync(BIN, join(cwd, "node_modules/.bin/monopoly-accept"));
  let printed;
  let compared = 0;
  for (const [, language, info, body] of readFileSync(resolve(page), "utf8").matchAll(FENCE)) {
    const name = /\bfile=(\S+)/.exec(info)?.[1];
    if (name) {
      const path = join(cwd, name);
      mkdirSync(dirname(path), { recursive: true });
      const before = language === "diff" ? readFileSync(path, "utf8") : "";
      if (before) expect(before).toContain(linesAfter("-", body));
      writeFileSync(path, before ? before.replace(linesAfter("-", body), linesAfter("+", body)) : body);
    } else if (language === "sh" && !info.includes("no-run")) {
      const env = { ...process.env, NO_COLOR: "1" };
      const { stdout, stderr } = spawnSync("sh", ["-e", "-c", body], { cwd, env, encoding: "utf8" });
      printed = stdout + stderr;
    } else if (language === "text") {
      expectPrinted(printed, body);
      compared++;
    }
  }
  return { cwd, compared };
}
