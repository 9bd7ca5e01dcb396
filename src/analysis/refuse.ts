import { InputError } from "../rules/input-error.js";

/** The error for a study that cannot be played. */
export const refuse = (path: string, message: string) => new InputError("study", [{ path, message }]);
