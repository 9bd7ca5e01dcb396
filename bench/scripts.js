// Times whole processes of the built executable, beside an empty Node start.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const RUNS = Number(process.env.RUNS ?? 5);
export const BIN = fileURLToPath(new URL("../bin/monopoly-accept.js", import.meta.url));
const REPORT_PEAK = 'process.on("exit", () => require("fs").writeSync(2, String(process.resourceUsage().maxRSS)));';

/** Ten commands that set up, move, query and fail. */
const SCENE = `createGame numPlayers=2 playerNames={Ana,Bia} tokenColors={red,blue}
rollDice firstDieResult=1 secondDieResult=2
buy
expect 1440 getPlayerMoney playerName="Ana"
expect "Ana" getPlaceOwner placeID=3
rollDice firstDieResult=2 secondDieResult=1
expect 1496 getPlayerMoney playerName="Bia"
expect 3 getPlayerPosition playerName="Bia"
expectError "Invalid die result" rollDice firstDieResult=7 secondDieResult=1
expect "Ana" getCurrentPlayer
`;

function timed([program, ...args]) {
  // Extra certificates slow every Node start, which would flatter the ratios.
  const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };
  const start = performance.now();
  const { status, stdout, stderr } = spawnSync(program, args, { env, encoding: "utf8" });
  if (status !== 0) throw new Error(`${args.join(" ")} failed:\n${stdout}${stderr}`);
  return { milliseconds: performance.now() - start, megabytes: (Number(stderr) * 1024) / 1e6 };
}

/** The median time and the highest peak of memory of each command line, over runs taken in turns. */
export function measure(subjects, runs) {
  const rounds = Array.from({ length: runs }, () => subjects.map(timed));
  return subjects.map((_, index) => ({
    milliseconds: rounds.map((round) => round[index].milliseconds).sort((a, b) => a - b)[runs >> 1],
    megabytes: Math.max(...rounds.map((round) => round[index].megabytes)),
  }));
}

const inNode = (args) => [process.execPath, ...args];

export default async function scripts() {
  const folder = mkdtempSync(join(tmpdir(), "monopoly-accept-bench-"));
  const file = (name, text) => (writeFileSync(join(folder, name), text), join(folder, name));
  const run = (commands) => [BIN, file(`${commands}.txt`, SCENE.repeat(commands / 10))];
  try {
    const facade = new URL("../dist/facade.js", import.meta.url).href;
    const module = file("facade.mjs", `export { createFacade as default } from "${facade}";`);
    const peak = ["--require", file("peak.cjs", REPORT_PEAK)];
    const starts = [[file("empty.cjs", "")], run(3000), [...run(3000), "--facade", module]];
    const sizes = [100_000, 1_000_000].map((commands) => [...peak, ...run(commands)]);
    const [empty, small, hosted] = measure(starts.map(inNode), RUNS * 3);
    const [large, huge] = measure(sizes.map(inNode), Math.min(RUNS, 3));
    const row = (name, { milliseconds, megabytes }, base, baseName) => {
      const ratio = base ? `${(milliseconds / base.milliseconds).toFixed(1)} times ${baseName}` : "";
      console.log(`| ${name} | ${Math.round(milliseconds)} | ${ratio} | ${megabytes ? Math.round(megabytes) : ""} |`);
    };
    console.log("| Whole process | ms | Ratio | Peak MB |\n|---|--:|---|--:|");
    row("An empty Node start", empty);
    row("3,000 commands", small, empty, "an empty start");
    row("3,000 commands through `--facade`", hosted, empty, "an empty start");
    row("100,000 commands", large);
    row("1,000,000 commands", huge, large, "100,000");
  } finally {
    rmSync(folder, { recursive: true });
  }
}
