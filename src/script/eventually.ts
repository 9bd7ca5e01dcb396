/**
 * A value now, or later. Most facades answer at once, and promises would double the cost of their commands, so the
 * commonest paths wait only when they must.
 */
export type Eventually<Value> = Value | Promise<Value>;

export function isThenable(value: unknown): value is PromiseLike<unknown> {
  return typeof value === "object" && value !== null && "then" in value && typeof value.then === "function";
}

/** `then` with both its handlers, for something that may return or throw at once. */
export function settle<Value, Result>(
  run: () => Eventually<Value>,
  onValue: (value: Value) => Result,
  onError: (thrown: unknown) => Result,
): Eventually<Result> {
  let value: Eventually<Value>;
  try {
    value = run();
  } catch (thrown) {
    return onError(thrown);
  }
  return value instanceof Promise ? value.then(onValue, onError) : onValue(value);
}
