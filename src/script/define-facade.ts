import { messageOf, UNKNOWN_COMMAND } from "./errors.js";
import type { Argument, Facade } from "./facade.js";
import type { Param } from "./param.js";

/** A documented command that works on a `Session`. Make one with `commandFor`. */
export interface CommandDefinition<Session> {
  readonly doc: string;
  readonly params: readonly Param[];
  /** Receives what each of `params` made of its argument, in order. */
  readonly run: (session: Session, values: readonly unknown[]) => unknown;
}

/** What `defineFacade` takes. */
export interface FacadeDefinition<Session> {
  /** What this facade remembers between commands. Each command receives it first. */
  readonly session: Session;
  /** By the names that scripts call them. */
  readonly commands: Readonly<Record<string, CommandDefinition<NoInfer<Session>>>>;
  /** Lines to show under a failure, such as what the last command did. */
  readonly explain?: (session: NoInfer<Session>) => readonly string[];
}

/**
 * Gives the function that defines commands over a `Session`. The arguments of `run` take their types from `params`.
 *
 * @example
 * const command = commandFor<{ total: number }>();
 * const add = command({
 *   doc: "Adds to the total, and returns it.",
 *   params: [param.integer("amount", "What to add.")],
 *   run: (session, amount) => (session.total += amount),
 * });
 */
export function commandFor<Session>() {
  return <const Params extends readonly Param[] = []>(definition: {
    /** What the command does, for the facade's reference. */
    readonly doc: string;
    /** In the order in which scripts give them, the optional ones last. */
    readonly params?: Params;
    /** Returns the result or a promise of it, and fails by throwing. */
    readonly run: (
      session: Session,
      ...values: { -readonly [Index in keyof Params]: Params[Index] extends Param<infer Value> ? Value : never }
    ) => unknown;
  }): CommandDefinition<Session> => {
    const params: readonly Param[] = definition.params ?? [];
    const misplaced = params.find((each, index) => !each.optional && params[index - 1]?.optional);
    if (misplaced) throw new TypeError(`The required parameter ${misplaced.name} follows an optional one`);
    const run = definition.run as (session: Session, ...values: unknown[]) => unknown;
    return { doc: definition.doc, params, run: (session, values) => run(session, ...values) };
  };
}

function convert(name: string, params: readonly Param[], args: readonly Argument[]): unknown[] {
  try {
    if (args.length > params.length) throw new Error("Too many arguments");
    return params.map((each, index) => {
      if (index >= args.length && !each.optional) throw new Error(`Missing argument ${each.name}`);
      return each.convert(args[index] ?? null);
    });
  } catch (error) {
    const usage = params.map(({ name, type, optional }) => (optional ? `[${name}=<${type}>]` : `${name}=<${type}>`));
    throw new Error(`${messageOf(error)}. Usage: ${[name, ...usage].join(" ")}`, { cause: error });
  }
}

/** Makes a facade whose commands are documented and receive converted arguments. A returned array reads as `{a,b}`. */
export function defineFacade<Session>({ session, commands, explain }: FacadeDefinition<Session>): Facade {
  const table = new Map(Object.entries(commands));
  return {
    commands: Array.from(table, ([name, { doc, params }]) => ({ name, doc, params })),
    call(name, args) {
      const command = table.get(name);
      if (!command) throw new Error(`${UNKNOWN_COMMAND} "${name}"`);
      return command.run(session, convert(name, command.params, args));
    },
    explain: () => explain?.(session) ?? [],
  };
}
