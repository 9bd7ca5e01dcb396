/** What keeps one submission from being marked in full. Its first line must make sense alone. */
export class Problem extends Error {
  override name = "Problem";
}

const MOST_LISTED = 4;

/** A few names in a sentence. */
export function listed(names: readonly string[]): string {
  const rest = names.length - MOST_LISTED;
  return names.slice(0, MOST_LISTED).join(", ") + (rest > 0 ? ` and ${rest} more` : "");
}
