/** A run of the course's user stories. A student who is at the last has all those before it too. */
export interface Stories {
  readonly first: number;
  readonly last: number;
}

export const ALL_STORIES: Stories = { first: 1, last: 12 };

/** Reads `5-7`, or `7` for `1-7`. */
export function readStories(text: string): Stories | undefined {
  const [, from = "1", to = "0"] = /^(?:(\d+)\s*[-–]\s*)?(\d+)$/.exec(text.trim()) ?? [];
  const [first, last] = [Number(from), Number(to)];
  return first >= 1 && first <= last && last <= ALL_STORIES.last ? { first, last } : undefined;
}
