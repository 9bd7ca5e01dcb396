/** One thing that is wrong with a set-up, a rule set or a save. */
export interface Problem {
  /** The field, as `players[1].name`. Empty when the whole input is at fault. */
  readonly path: string;
  readonly message: string;
}

/** Checking stops at this many problems, so that a refusal costs little however bad the input is. */
export const MOST_PROBLEMS = 200;
const MOST_LINES = 20;

/** Thrown for a bad set-up, rule set or save. Its message and its `problems` name each bad field, up to 200. */
export class InputError extends Error {
  override readonly name = "InputError";
  readonly problems: readonly Problem[];

  constructor(subject: string, problems: readonly Problem[]) {
    const lines = linesOf(problems);
    super([`Invalid ${subject}:`, ...lines].join(lines.length === 1 ? " " : "\n  "));
    this.problems = problems;
  }
}

/** A line for each mistake. One that is made in many items of a list, or in many `places`, is told once. */
export function linesOf(problems: readonly Problem[]): string[] {
  const mistakes = new Map<string, Problem[]>();
  for (const problem of problems) {
    const key = `${problem.path.replace(/\[\d+\]|(?<=^places).+(?=\.\w+$)/g, "")} ${problem.message}`;
    mistakes.set(key, [...(mistakes.get(key) ?? []), problem]);
  }
  const lines = [...mistakes.values()].flatMap((alike) => {
    const told = alike.map(({ path, message }) => (path ? `${path}: ${message}` : message));
    return alike.length < 3
      ? told
      : `${told[0] ?? ""} (and ${alike.length - 1} more like it, to ${alike.at(-1)?.path ?? ""})`;
  });
  const hidden = lines.splice(MOST_LINES).length;
  if (problems.length >= MOST_PROBLEMS) lines.push(`checking stopped after ${MOST_PROBLEMS} problems`);
  else if (hidden > 0) lines.push(`and ${hidden} more`);
  return lines;
}
