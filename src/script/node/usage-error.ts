/** Bad usage or input. The executable prints the message, without a stack trace, and exits with 2. */
export class UsageError extends Error {
  override name = "UsageError";
}
