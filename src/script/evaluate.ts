import { closest } from "../kit/suggest.js";
import { BUILT_INS, type BuiltIn } from "./built-ins.js";
import { fail, UNKNOWN_COMMAND } from "./errors.js";
import { type Eventually, isThenable } from "./eventually.js";
import type { Argument, Facade } from "./facade.js";
import { enforce } from "./limits.js";
import type { Scope, Services, Word } from "./scope.js";
import type { Item, Template } from "./syntax.js";
import { resultText } from "./values.js";

function isPlain(item: Item): item is Item & Word {
  return typeof item.name !== "object" && (typeof item.value === "string" || item.value === null);
}

/** Substitutes the variables of a line, and adds a warning for each that is undefined. */
export function substitute(items: readonly Item[], { variables }: Scope, warnings: string[]): readonly Word[] {
  if (items.every(isPlain)) return items;
  let length = 0;
  const valueOf = (name: string) => {
    if (!variables.has(name)) warnings.push(`The variable \${${name}} is not defined, and gives empty text`);
    const text = variables.get(name) ?? "";
    enforce("variableLength", (length += text.length));
    return text;
  };
  const textOf = (template: Template) =>
    typeof template === "string"
      ? template
      : template.map((part) => (typeof part === "string" ? part : valueOf(part.variable))).join("");
  return items.map(({ name, value }) => ({
    name: name === undefined ? name : textOf(name),
    value: value === null ? value : textOf(value),
  }));
}

/** Gives the function that finds the facade's command for a name as a script spells it. */
export function commandFinder(facade: Facade): (name: string) => string {
  const names = facade.commands.map(({ name }) => name);
  const exact = new Set(names);
  return (name) => {
    if (exact.has(name)) return name;
    const lower = name.normalize().toLowerCase();
    const [match, rival] = names.filter((each) => each.normalize().toLowerCase() === lower);
    if (match !== undefined && facade.strict) {
      const hint = `The facade has "${match}", which differs only in letter case. Names are case-sensitive, as in Java`;
      return fail({ message: `${UNKNOWN_COMMAND} "${name}": the facade has none of that name`, hint });
    }
    if (match !== undefined && rival === undefined) return match;
    const near = rival
      ? `${match ?? ""}" or "${rival}`
      : closest(name, [...names, ...Array.from(BUILT_INS.values(), (builtIn) => builtIn.name)]);
    const guess = near ? `. Did you mean "${near}"?` : "";
    return fail({ message: `${UNKNOWN_COMMAND} "${name}": the facade has none of that name${guess}` });
  };
}

/** Checks the number of a built-in's arguments, and returns how many are its own. */
function ownArguments({ name, params, wraps }: BuiltIn, given: number): number {
  if (params === "any") return given;
  if (wraps ? given > params.length : given === params.length) return params.length;
  const usage = [name, ...params, ...(wraps ? ["COMMAND..."] : [])].join(" ");
  return fail({ message: `${given > params.length ? "Too many" : "Too few"} arguments. Usage: ${usage}` });
}

/** Runs the command that starts at `words[at]`, and stores its result if it is written `name=command`. */
export function evaluate(
  words: readonly Word[],
  scope: Scope,
  services: Services,
  at = 0,
  depth = 0,
): Eventually<Argument> {
  enforce("nesting", depth);
  const { name: variable, value: command } = words[at] ?? {};
  if (!command) fail({ message: `A command is missing${variable ? ` right after ${variable}=` : ""}` });
  const builtIn = services.hasOwnPrint && command === "print" ? undefined : BUILT_INS.get(command.toLowerCase());
  let result: unknown;
  if (builtIn) {
    const next = at + 1 + ownArguments(builtIn, words.length - at - 1);
    const args = words.slice(at + 1, next).map(({ value }) => value ?? "null");
    result = builtIn.run({ args, scope, services, inner: () => evaluate(words, scope, services, next, depth + 1) });
  } else {
    const args = words.slice(at + 1).map(({ value }) => value);
    result = services.call(command, args);
  }
  if (!isThenable(result)) return store(result, variable, scope);
  return Promise.resolve(result).then((value) => store(value, variable, scope));
}

function store(result: unknown, variable: string | undefined, scope: Scope): Argument {
  const text = resultText(result);
  if (variable !== undefined) {
    enforce("variableLength", text?.length ?? 0);
    scope.variables.set(variable, text);
  }
  return text;
}
