import { InputError } from "../../src/index.js";

/** The problems of the `InputError` that a call must throw, each as `path: message`. */
export function problemsOf(call) {
  try {
    call();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return error.problems.map(({ path, message }) => (path ? `${path}: ${message}` : message));
  }
  throw new Error("Nothing was refused");
}
