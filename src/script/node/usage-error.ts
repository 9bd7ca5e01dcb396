/** Bad usage or input. The executable prints the message, without a stack trace, and exits with 2. */
export class UsageError extends Error {
  override name = "UsageError";
}

/** This machine lacks a program, such as the JDK. That is no fault of any one facade. */
export class MissingTool extends UsageError {}
