// The process in which a `--facade` module runs. It speaks the JSON-lines protocol on descriptor 3, so that standard
// output stays the module's own. A wrapper may not pass that on, and under one it uses standard input and output.
import { writeSync } from "node:fs";
import { Socket } from "node:net";
import { messageOf } from "../../errors.js";
import type { Argument, Facade } from "../../facade.js";
import { toFacade } from "../../plain-facade.js";
import { originOf, traceOf } from "../../trace.js";
import { resultText } from "../../values.js";
import { loadDefaultExport, unlessStuck } from "../load-module.js";
import { onLines } from "./lines.js";

interface Request {
  readonly id: string;
  readonly command?: string;
  readonly args?: Argument[];
  readonly explain?: boolean;
}

const [path = "", streams] = process.argv.slice(2);
const CHANNEL = streams === "standard" ? 1 : 3;
const channel = streams === "standard" ? process.stdin : new Socket({ fd: CHANNEL });
const write = streams === "standard" ? process.stdout.write.bind(process.stdout) : channel.write.bind(channel);
// Kept aside, since the module may replace it.
const exit = process.exit.bind(process);
let facade: Facade | undefined;
let lastId = "";

async function load(): Promise<Facade> {
  // Otherwise the open channel would hide that the module is stuck.
  channel.unref();
  try {
    return await unlessStuck(path, toFacade(await loadDefaultExport(path)));
  } finally {
    channel.ref();
  }
}

function replyWith(result: unknown): object {
  try {
    return { result: resultText(result) };
  } catch (error) {
    // The facade's own code may still throw here, as a generator does.
    if (originOf(error)) throw error;
    return { result: null, unwritable: messageOf(error) };
  }
}

async function answer({ command, args = [], explain }: Request): Promise<object> {
  if (!facade) {
    facade = await load();
    return { commands: facade.commands.map(({ name }) => name), explains: true };
  }
  if (explain) return { result: await facade.explain() };
  return replyWith(await facade.call(command ?? "", args));
}

onLines(channel, (line) => {
  const request = JSON.parse(line) as Request;
  const id = (lastId = request.id);
  const send = (reply: object) => write(`${JSON.stringify({ id, ...reply })}\n`);
  answer(request).then(
    // A rejection that the command left unhandled surfaces first, and so fails the command that caused it.
    (reply) => setImmediate(send, reply),
    (error: unknown) => setImmediate(send, { error: messageOf(error), trace: traceOf(error) }),
  );
});

channel.on("end", () => exit(0)).on("error", () => exit(0));

process.on("uncaughtException", (error) => {
  try {
    writeSync(2, `${traceOf(error) ?? messageOf(error)}\n`);
    writeSync(CHANNEL, `${JSON.stringify({ id: lastId, fatal: `The facade crashed: ${messageOf(error)}` })}\n`);
  } finally {
    exit(1);
  }
});
