/** What the work gives, or nothing if it throws. For where the cause is of no use to anybody. */
export function attempt<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
