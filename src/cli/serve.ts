import { networkInterfaces } from "node:os";
import { fileURLToPath } from "node:url";
import { type Command, InvalidArgumentError } from "commander";
import { printable } from "../kit/printable.js";
import { messageOf } from "../script/errors.js";
import { UsageError } from "../script/node/usage-error.js";
import { LAST_PORT } from "../server/options.js";
import { serveWith } from "../server/server.js";
import { rulesNamed } from "../variants/editions/index.js";
import { rangeOption, RepeatableOption } from "./options.js";
import { warn } from "./output.js";
import { pageVariant } from "./page-variant.js";
import { loadRulesOption } from "./rules-option.js";

interface ServeOptions {
  readonly port: number;
  readonly host: string;
  readonly data?: string;
  readonly rules?: string;
  readonly origin?: readonly string[];
}

export function define(command: Command): void {
  command
    .description("Serve the game to browsers, with rooms to share by link.")
    .option("--port <n>", "the port to listen on, or 0 for any free one", rangeOption(0, LAST_PORT), 8080)
    .option("--host <address>", "the address to listen on; 0.0.0.0 lets other machines in", textOption, "127.0.0.1")
    .option("--data <dir>", "keep rooms in this folder, so that they outlast a restart", textOption)
    .option(
      "--rules <rules>",
      "a preset, an edition, a rules file or a variant module to open the page with; its code is sent to every player",
      textOption,
    )
    .addOption(
      new RepeatableOption(
        "--origin <url>",
        "another address whose pages may connect, such as a proxy's; repeat it for more",
      ).argParser((text, earlier?: readonly string[]) => [...(earlier ?? []), text]),
    )
    .action(serve);
}

async function serve({ port, host, data, rules, origin: origins }: ServeOptions): Promise<void> {
  const page = fileURLToPath(new URL("../web", import.meta.url));
  const game = rules === undefined ? undefined : await loadRulesOption(rules);
  const scripts = rules && game ? { "/variant.js": await pageVariant(rules, game) } : {};
  const server = await serveWith({ port, host, data, origins, page, game, warn }, scripts).catch((error: unknown) => {
    throw new UsageError(messageOf(error));
  });
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => void server.close());

  const rooms = server.countRooms();
  const lines = [
    `Play at ${server.url}`,
    ...(host === "0.0.0.0" || host === "::" ? outwardAddresses() : []).map(
      (address) => `From other machines: http://${address}:${server.port}/`,
    ),
    ...(rules === undefined
      ? []
      : [`It offers ${rules}.${rulesNamed(rules) ? "" : " Start it again to take in a change."}`]),
    data === undefined
      ? "Rooms end when the server stops. To keep them, give --data a folder."
      : `Rooms are kept in ${data}, which has ${rooms} now.`,
    "Press Ctrl+C to stop.",
  ];
  console.log(lines.map(printable).join("\n"));
}

function outwardAddresses(): string[] {
  const all = Object.values(networkInterfaces()).flatMap((addresses) => addresses ?? []);
  return all.filter(({ family, internal }) => family === "IPv4" && !internal).map(({ address }) => address);
}

/** An unset shell variable gives empty text. */
function textOption(text: string): string {
  if (text.trim() === "") throw new InvalidArgumentError("It must not be empty.");
  return text;
}
