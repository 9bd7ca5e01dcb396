/** One thing that is wrong with a set-up, a rule set or a save. */
export interface Problem {
  /** The field, as `players[1].name`. Empty when the whole input is at fault. */
  readonly path: string;
  readonly message: string;
}

const MOST_LISTED = 20;

/** Thrown for a bad set-up, rule set or save. Its message and its `problems` name each bad field. */
export class InputError extends Error {
  override readonly name = "InputError";
  readonly problems: readonly Problem[];

  constructor(subject: string, problems: readonly Problem[]) {
    const lines = problems.slice(0, MOST_LISTED).map(({ path, message }) => (path ? `${path}: ${message}` : message));
    if (problems.length > MOST_LISTED) lines.push(`and ${problems.length - MOST_LISTED} more`);
    super([`Invalid ${subject}:`, ...lines].join(lines.length === 1 ? " " : "\n  "));
    this.problems = problems;
  }
}
