// Installs the package as its users do, from the tarball and from a git URL, and uses it from an empty folder.
// The git URL gives the last commit, not the working tree.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

const root = fileURLToPath(new URL("..", import.meta.url));
const scratch = mkdtempSync(join(tmpdir(), "monopoly-accept-"));
const run = (cwd, command, ...args) =>
  execFileSync(command, args, { cwd, encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] }).trim();

const PLAY = `
  const state = createGame({ players: [{ name: "Ana" }, { name: "Bia" }], dice: [[1, 3]] });
  console.log(String(reduce(state, { type: "roll", player: 0 }).state.players[0].cash));`;

function tryOut(name, source) {
  const folder = join(scratch, name);
  mkdirSync(folder);
  writeFileSync(join(folder, "package.json"), "{}");
  run(folder, "npm", "install", "--no-audit", "--no-fund", source);

  assert.match(run(folder, "npx", "--no", "monopoly-accept", "us5.txt"), /\n[1-9]\d* passed, 0 failed$/);
  writeFileSync(join(folder, "play.mjs"), `import { createGame, reduce } from "monopoly-accept";${PLAY}`);
  writeFileSync(join(folder, "play.cjs"), `const { createGame, reduce } = require("monopoly-accept");${PLAY}`);
  for (const file of ["play.mjs", "play.cjs"]) assert.equal(run(folder, process.execPath, file), "1300");
  console.log(`Installed from the ${name}: the executable, import and require all work.`);
}

try {
  const tarball = run(root, "npm", "pack", "--silent", "--pack-destination", scratch).split("\n").at(-1);
  tryOut("tarball", join(scratch, tarball));
  tryOut("repository", `git+${pathToFileURL(root).href.replace(/\/$/, "")}`);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
