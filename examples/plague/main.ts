import { randomInt } from "node:crypto";
import { createInterface } from "node:readline";
import { isatty } from "node:tty";
import { parseArgs } from "node:util";
import { createGame } from "./game.js";
import type { World } from "./model.js";
import { play } from "./play.js";

const USAGE = "Usage: npm run plague -- [--width 9] [--height 5] [--seed N] [--extended]";

function worldFromArguments(): World {
  try {
    const { values } = parseArgs({
      options: {
        width: { type: "string", default: "9" },
        height: { type: "string", default: "5" },
        seed: { type: "string", default: String(randomInt(1_000_000)) },
        extended: { type: "boolean" },
        help: { type: "boolean", short: "h" },
      },
    });
    if (values.help) {
      console.log(USAGE);
      process.exit(0);
    }
    const edition = values.extended ? "extended" : "classic";
    return createGame({
      width: Number(values.width),
      height: Number(values.height),
      seed: Number(values.seed),
      edition,
    });
  } catch (error) {
    console.error(`${(error as Error).message}\n${USAGE}`);
    process.exit(2);
  }
}

const world = worldFromArguments();
// Nobody is left to play for, as after `| head`.
process.stdout.on("error", () => process.exit(0));

const terminal = isatty(0) && isatty(1);
// Ctrl-C and Ctrl-D both close the reader. Its iterator, unlike `question`, keeps the lines that come early from a pipe.
const reader = createInterface({ input: process.stdin, output: process.stdout, terminal });
const lines = reader[Symbol.asyncIterator]();
let open = true;
reader.on("close", () => (open = false));

await play(world, {
  say: console.log,
  async ask(prompt) {
    reader.setPrompt(prompt);
    if (open) reader.prompt();
    else process.stdout.write(prompt);
    const line = await lines.next();
    if (line.done || !terminal) console.log();
    return line.done ? undefined : line.value;
  },
});
reader.close();
