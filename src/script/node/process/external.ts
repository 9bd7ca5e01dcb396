import { DEEPEST_JSON, nestsDeeperThan } from "../../../kit/json.js";
import { fail, FacadeStopped, messageOf, UNKNOWN_COMMAND } from "../../errors.js";
import type { Facade } from "../../facade.js";
import { withOrigin } from "../../trace.js";
import { resultText } from "../../values.js";
import type { FacadeSource } from "../facade-source.js";
import { UsageError } from "../usage-error.js";
import { Connection, type Reply } from "./connection.js";
import { Prints } from "./prints.js";
import type { FacadeRequest, Program } from "./program.js";

const PROTOCOL = 1;
/** Seconds that a facade gets for starting, beyond those for a command. */
const START_SECONDS = 5;

/** A reply that cannot be read is no error of the command's, so `expectError` must not take it for one. */
function resultOf({ result, error, trace, exception, origin, unwritable }: Reply): unknown {
  if (typeof unwritable === "string") {
    throw new FacadeStopped(`The facade's result cannot be written as text: ${unwritable}`);
  }
  if (nestsDeeperThan(error ?? result, DEEPEST_JSON)) {
    throw new FacadeStopped(`The facade's reply nests more than ${DEEPEST_JSON} deep`);
  }
  if (error === undefined || error === null) return result;
  const message = resultText(error) ?? "";
  throw Object.assign(new Error(message), {
    stack: typeof trace === "string" ? trace : message,
    thrownBy: { exception, origin },
  });
}

/** Opens the dialogue. A facade that answers wrongly is closed. */
async function greet(connection: Connection, seconds: number): Promise<{ names: string[]; explains: boolean }> {
  try {
    const reply = await connection.request({ protocol: PROTOCOL }, seconds + START_SECONDS);
    resultOf(reply);
    const names = Array.isArray(reply.commands) ? reply.commands.filter((name) => typeof name === "string") : [];
    if (names.length === 0) throw new Error('The facade must list its "commands" in its first reply');
    return { names, explains: reply.explains === true };
  } catch (error) {
    await connection.close();
    throw error;
  }
}

/** A user's facade, in a process of its own. */
export async function externalSource(
  name: string,
  program: Program,
  request: FacadeRequest,
  show: (line: string) => void,
): Promise<FacadeSource> {
  const { timeout: seconds } = request;
  const prints = new Prints(show);
  let connection = new Connection(program, request, prints.add);
  const { names, explains } = await greet(connection, seconds).catch((error: unknown) => {
    const message = withOrigin(messageOf(error), error);
    throw new UsageError(message.startsWith(name) ? message : `${name}: ${message}`);
  });
  let restartError: string | undefined;

  const facade: Facade = {
    commands: names.map((command) => ({ name: command })),
    call(command, args) {
      if (restartError !== undefined) throw new FacadeStopped(`The facade could not be started again: ${restartError}`);
      return connection.request({ command, args }, seconds).then((reply) => {
        if (typeof reply.unknown !== "string") return resultOf(reply);
        const count = `${args.length} argument${args.length === 1 ? "" : "s"}`;
        return fail({ message: `${UNKNOWN_COMMAND} "${command}" with ${count}: ${reply.unknown}` });
      });
    },
    strict: program.isHosted ?? request.strict,
    takePrints: program.isHosted ? prints.take : undefined,
    async explain() {
      if (!explains || connection.stopReason !== undefined) return [];
      const lines = resultOf(await connection.request({ explain: true }, seconds));
      return Array.isArray(lines) ? lines.map(String) : [];
    },
  };

  return {
    name,
    facade,
    get stopReason() {
      return restartError ?? connection.stopReason;
    },
    async prepare(fresh) {
      if (!fresh && !connection.told && restartError === undefined) return;
      await connection.close();
      connection = new Connection(program, request, prints.add);
      restartError = await greet(connection, seconds).then(() => undefined, messageOf);
    },
    close: () => connection.close(),
  };
}
