import { randomInt } from "node:crypto";
import { parseArgs } from "node:util";
import { createGame, reduce } from "./game.js";
import { STEPS, type Table } from "./model.js";
import { drawEvents, drawTable, explain, TITLES } from "./text.js";

const USAGE = "Usage: npm run seven-wonders -- [--players 3] [--seed N]";

function tableFromArguments(): Table {
  try {
    const { values } = parseArgs({
      options: {
        players: { type: "string", default: "3" },
        seed: { type: "string", default: String(randomInt(1_000_000)) },
        help: { type: "boolean", short: "h" },
      },
    });
    if (values.help) {
      console.log(USAGE);
      process.exit(0);
    }
    return createGame({ players: Number(values.players), seed: Number(values.seed) });
  } catch (error) {
    console.error(`${(error as Error).message}\n${USAGE}`);
    process.exit(2);
  }
}

let table = tableFromArguments();
console.log(`7 Wonders for ${table.players.length} players, from seed ${table.chance.seed}`);

for (const type of STEPS) {
  const outcome = reduce(table, { type });
  if (!outcome.ok) throw new Error(explain(outcome.error));
  table = outcome.state;
  console.log(["", TITLES[type], ...drawEvents(outcome.events), ...drawTable(table)].join("\n"));
}
