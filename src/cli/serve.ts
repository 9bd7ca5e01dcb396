import { networkInterfaces } from "node:os";
import { fileURLToPath } from "node:url";
import { type Command, InvalidArgumentError } from "commander";
import { printable } from "../kit/printable.js";
import { messageOf } from "../script/errors.js";
import { UsageError } from "../script/node/usage-error.js";
import { importFolder } from "../server/import-folder.js";
import { LAST_PORT, readOptions, type ServerOptions } from "../server/options.js";
import { serveWith } from "../server/server.js";
import { databaseName } from "../server/store/postgres/address.js";
import { rulesNamed } from "../variants/editions/index.js";
import { rangeOption, RepeatableOption } from "./options.js";
import { warn } from "./output.js";
import { pageVariant } from "../server/page-variant.js";
import { loadRulesOption } from "./rules-option.js";

interface ServeOptions {
  readonly port: number;
  readonly host: string;
  readonly data?: string;
  readonly database?: string;
  readonly import?: string;
  readonly rules?: string;
  readonly origin?: readonly string[];
  readonly trustProxy?: readonly string[];
  readonly limit?: Readonly<Record<string, number>>;
}

const DATABASE_VARIABLE = "MONOPOLY_DATABASE_URL";

const listOption = (flags: string, description: string) =>
  new RepeatableOption(flags, `${description}; can be repeated`).argParser((text, earlier?: readonly string[]) => [
    ...(earlier ?? []),
    text,
  ]);

export function define(command: Command): void {
  command
    .description("Serve the game to browsers, with rooms to share by link.")
    .option("--port <n>", "the port to listen on, or 0 for any free one", rangeOption(0, LAST_PORT), 8080)
    .option("--host <address>", "the address to listen on; 0.0.0.0 lets other machines in", textOption, "127.0.0.1")
    .option("--data <dir>", "keep rooms in this folder, so that they outlast a restart", textOption)
    .option("--database <url>", `keep rooms in PostgreSQL, which many servers can share; or set ${DATABASE_VARIABLE}`)
    .option("--import <dir>", "first copy the rooms of a --data folder into the database", textOption)
    .option(
      "--rules <rules>",
      "a preset, an edition, a rules file or a variant module to open the page with; its code is sent to every player",
      textOption,
    )
    .addOption(listOption("--origin <url>", "another address whose pages may connect, such as a proxy's"))
    .addOption(
      listOption("--trust-proxy <address>", "the address or subnet of a proxy whose X-Forwarded-For is believed"),
    )
    .addOption(
      new RepeatableOption("--limit <name=n>", "change a limit, as in rooms=5000; can be repeated").argParser(
        limitOption,
      ),
    )
    .action(serve);
}

async function serve(given: ServeOptions): Promise<void> {
  const { port, host, data, rules } = given;
  const fromVariable = process.env[DATABASE_VARIABLE]?.trim();
  const database = given.database ?? (data === undefined && fromVariable ? fromVariable : undefined);
  const page = fileURLToPath(new URL("../web", import.meta.url));
  const game = rules === undefined ? undefined : await loadRulesOption(rules);
  const scripts = rules && game ? { "/variant.js": await pageVariant(rules, game) } : {};
  const options = {
    port,
    host,
    data,
    database,
    origins: given.origin,
    trustedProxies: given.trustProxy,
    limits: given.limit,
    page,
    game,
    warn,
  };
  const report = given.import === undefined ? [] : [await importInto(options, given.import).catch(asUsageError)];
  const server = await serveWith(options, scripts).catch(asUsageError);
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => void server.close());

  const store = database === undefined ? data : databaseName(database);
  const lines = [
    `Play at ${server.url}`,
    ...(host === "0.0.0.0" || host === "::" ? outwardAddresses() : []).map(
      (address) => `From other machines: http://${address}:${server.port}/`,
    ),
    ...(rules === undefined
      ? []
      : [`It offers ${rules}.${rulesNamed(rules) ? "" : " Start it again to take in a change."}`]),
    ...report,
    store === undefined
      ? "Rooms end when the server stops. To keep them, give --data a folder."
      : `Rooms are kept in ${store}, which has ${server.countRooms()} now.`,
    "Press Ctrl+C to stop.",
  ];
  console.log(lines.map(printable).join("\n"));
}

/** Gives a line that says how it went. */
async function importInto(options: ServerOptions, folder: string): Promise<string> {
  const { database, offered } = readOptions(options);
  if (database === undefined) throw new Error(`--import needs --database or ${DATABASE_VARIABLE}.`);
  const { imported, alreadyThere, leftOut } = await importFolder(folder, database, offered, warn);
  return `Rooms of ${folder}: ${imported} imported, ${alreadyThere} there already, ${leftOut} left out.`;
}

function asUsageError(error: unknown): never {
  throw new UsageError(messageOf(error));
}

function limitOption(text: string, earlier?: ServeOptions["limit"]): ServeOptions["limit"] {
  const [, name, value] = /^(\w+)=(\d+)$/.exec(text) ?? [];
  if (!name) throw new InvalidArgumentError("It must be a name and a whole number, as in rooms=5000.");
  return { ...earlier, [name]: Number(value) };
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
