import { type Argument, FACADE, type Facade } from "./facade.js";
import type { Param } from "./param.js";

type Values<Params extends readonly Param[]> = {
  -readonly [Index in keyof Params]: Params[Index] extends Param<infer Value> ? Value : never;
};

/** A documented command that works on a `Session`. Make one with `commandFor`. */
export interface CommandDefinition<Session> {
  readonly doc: string;
  readonly params: readonly Param[];
  readonly run: (session: Session, values: readonly unknown[]) => unknown;
}

/** What `defineFacade` takes. */
export interface FacadeDefinition<Session> {
  /** What this facade remembers between commands. Each command receives it first. */
  readonly session: Session;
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
    readonly doc: string;
    readonly params?: Params;
    readonly run: (session: Session, ...values: Values<Params>) => unknown;
  }): CommandDefinition<Session> => {
    const params: readonly Param[] = definition.params ?? [];
    const misplaced = params.find((each, index) => !each.optional && params[index - 1]?.optional);
    if (misplaced) throw new TypeError(`The required parameter ${misplaced.name} follows an optional one`);
    return {
      doc: definition.doc,
      params,
      run: (session, values) => definition.run(session, ...(values as Values<Params>)),
    };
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
    throw new Error(`${(error as Error).message}. Usage: ${[name, ...usage].join(" ")}`, { cause: error });
  }
}

/** Makes a facade whose commands are documented and receive converted arguments. A returned array reads as `{a,b}`. */
export function defineFacade<Session>({ session, commands, explain }: FacadeDefinition<Session>): Facade {
  const table = new Map(Object.entries(commands));
  return {
    [FACADE]: true,
    commands: Array.from(table, ([name, { doc, params }]) => ({ name, doc, params })),
    call(name, args) {
      const command = table.get(name);
      if (!command) throw new Error(`Unknown command "${name}"`);
      return command.run(session, convert(name, command.params, args));
    },
    explain: () => explain?.(session) ?? [],
  };
}
