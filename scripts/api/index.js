// Writes a report of each entry point's types under api/. With --check it writes nothing, and fails where one differs.
import { cpSync, rmSync } from "node:fs";
import { spawnSync } from "node:child_process";
import entryPoints from "../entry-points.json" with { type: "json" };
import { gapsIn } from "./gaps.js";
import { writeReports } from "./reports.js";

const FRESH = "build/api";
const checking = process.argv.includes("--check");
const entries = entryPoints.map((entry) => ({
  ...entry,
  declarations: entry.source.replace(/^src(.*)\.ts$/, "build/declarations$1.d.ts"),
}));

rmSync(FRESH, { recursive: true, force: true });
writeReports(entries, FRESH);

if (!checking) {
  rmSync("api", { recursive: true, force: true });
  cpSync(FRESH, "api", { recursive: true });
} else if (spawnSync("git", ["--no-pager", "diff", "--no-index", "api", FRESH], { stdio: "inherit" }).status !== 0) {
  console.error("\nerror: The API differs from its reports. If that is meant, run `npm run api` and commit api/.");
  process.exitCode = 1;
}

for (const [title, gaps] of Object.entries(gapsIn(entries))) {
  if (gaps.length === 0) continue;
  console.error(`\nerror: ${title} (${gaps.length})\n  ${gaps.sort().join("\n  ")}`);
  process.exitCode = 1;
}
